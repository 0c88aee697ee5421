"""Copying an SQLite database while servers use it."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from ...game import ImperialError
from .database import parse_address


def back_up(address: str | Path, target: Path) -> None:
    """Writes one consistent moment of the database to `target`, which appears whole or not at all."""
    url = parse_address(address)
    if url.drivername != "sqlite":
        raise ImperialError("this command copies SQLite databases; for PostgreSQL use pg_dump")
    source = Path(url.database or "")
    if not source.is_file():
        raise ImperialError("there is no database at {path}", path=str(source))
    if target.exists():
        raise ImperialError("{path} exists already; choose another name", path=str(target))
    try:
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder, target.name)
            with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(draft)) as copy:
                live.backup(copy)
                copy.execute("PRAGMA journal_mode=DELETE")  # so that the copy is one file
            draft.chmod(0o600)  # It holds the hidden cards of deals in play.
            draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else str(error)
        raise ImperialError("{path} could not be written: {cause}", path=str(target), cause=cause) from error
