"""Copying an SQLite database while servers use it, and seeing that the copy would serve."""

import sqlite3
import tempfile
from contextlib import closing
from itertools import groupby
from pathlib import Path

from ...api.errors import DamagedTableError, decoding_a_log
from ...api.store import StoreError
from ...game import ImperialError
from ...table.transitions import replay
from .database import parse_address
from .errors import DAMAGED, store_error
from .sqlite_file import read_any_text, require_sound


def back_up(address: str | Path, target: Path) -> list[str]:
    """Writes one consistent moment of the database to `target`, which appears whole or not at all.

    Gives the ids of the tables in it that cannot be opened.
    """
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
            damaged = _copy(source, draft)
            draft.chmod(0o600)  # It holds the hidden cards of deals in play.
            draft.replace(target)
    except OSError as error:
        cause = error.strerror
        raise ImperialError("{path} could not be written: {cause}", path=str(target), cause=cause) from error
    return damaged


def _copy(source: Path, draft: Path) -> list[str]:
    try:
        with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(draft)) as copy:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")  # so that the copy is one file
            require_sound(copy)
            if not copy.execute("SELECT 1 FROM sqlite_master WHERE name = 'steps'").fetchall():
                raise StoreError(DAMAGED)
            return _damaged_tables(copy)
    except sqlite3.Error as error:
        raise store_error(error) from None


def _damaged_tables(copy: sqlite3.Connection) -> list[str]:
    read_any_text(copy)
    rows, damaged = copy.execute("SELECT table_id, number, step FROM steps ORDER BY table_id, number"), []
    for table_id, its_rows in groupby(rows, lambda row: row[0]):
        _, numbers, texts = zip(*its_rows, strict=True)
        try:
            with decoding_a_log():
                if replay(table_id, texts).number != numbers[-1]:
                    raise DamagedTableError
        except DamagedTableError:
            damaged.append(table_id)
    return damaged
