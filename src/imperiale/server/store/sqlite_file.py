"""An SQLite database as a file, to which things happen behind SQLite's back."""

import os
import sqlite3
import time
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from sqlalchemy import URL, Engine, create_engine, event

from ...api.store import StoreError
from .errors import DAMAGED, PATIENCE, READ_ONLY, REMOVED, store_error

#: It brought ON CONFLICT.
OLDEST = 3, 24
#: The write-ahead log is cut back to so many bytes, its usual size, after a large write.
_LOG_BYTES = 4 * 1024 * 1024
#: After a look at every page, the next comes no sooner than this many times as long as it took.
_REST = 100


def sqlite_engine(url: URL) -> Engine:
    if sqlite3.sqlite_version_info < OLDEST:
        raise StoreError(
            "this Python's SQLite is too old; use a newer Python, or PostgreSQL",
            f"{sqlite3.sqlite_version} < {OLDEST[0]}.{OLDEST[1]}",
        )
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": PATIENCE})
    event.listen(engine, "connect", _prepare)
    return engine


def require_sound(connection: sqlite3.Connection, check: str = "integrity_check") -> None:
    (finding,) = connection.execute(f"PRAGMA {check}(1)").fetchone()
    if finding != "ok":
        raise StoreError(DAMAGED, finding.splitlines()[-1])


class SqliteFile:
    """For a database that has been opened and migrated."""

    def __init__(self, engine: Engine) -> None:
        # While one connection is open, SQLite itself neither deletes nor replaces its two side files.
        self._anchor = engine.connect()
        self._path: str = self._anchor.exec_driver_sql("PRAGMA database_list").all()[0].file
        self._anchor.exec_driver_sql("SELECT count(*) FROM sqlite_master").all()
        self._files = [self._path + suffix for suffix in ("", "-wal", "-shm")]
        self._identities = list(map(_identity, self._files))
        self._next_look = 0.0
        self._roll: sqlite3.Connection | None = None
        # A new connection would make an empty database where this one was.
        event.listen(engine, "do_connect", lambda *_: self.require_in_place())

    def require_in_place(self) -> None:
        """SQLite goes on writing to a file that has been deleted, and all of that would be lost."""
        if list(map(_identity, self._files)) != self._identities:
            raise StoreError(REMOVED, self._path)

    def examine(self) -> None:
        """On a new connection, as the open ones answer from their caches."""
        self.require_in_place()
        if not os.access(self._path, os.W_OK):
            raise StoreError(READ_ONLY, self._path)
        if (start := time.monotonic()) >= self._next_look:
            try:
                with closing(sqlite3.connect(self._path, PATIENCE)) as fresh:
                    require_sound(fresh, "quick_check")
            except sqlite3.Error as error:
                raise store_error(error) from None
            self._next_look = start + _REST * (time.monotonic() - start)

    def has_other_servers(self) -> bool:
        """Each server keeps a read lock on an empty file beside the database, which even a kill releases."""
        with suppress(sqlite3.Error):
            self._roll = self._roll or sqlite3.connect(
                f"{self._path}-servers", 0, isolation_level=None, check_same_thread=False
            )
            others = _is_read_by_others(self._roll)
            self._roll.execute("BEGIN")
            self._roll.execute("SELECT count(*) FROM sqlite_master").fetchall()
            return others
        return False

    def close(self) -> None:
        self._anchor.close()
        if self._roll:
            self._roll.close()


def _is_read_by_others(connection: sqlite3.Connection) -> bool:
    connection.rollback()
    try:
        connection.execute("PRAGMA journal_mode=MEMORY")
        connection.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    connection.rollback()
    return False


def _identity(path: str) -> tuple[int, int] | None:
    try:
        found = Path(path).stat()
    except OSError:
        return None
    return found.st_dev, found.st_ino


def read_any_text(connection: sqlite3.Connection) -> None:
    """Else a damaged text fails in the driver, whose message quotes it, hidden cards and all."""
    connection.text_factory = partial(str, encoding="utf-8", errors="replace")


def _prepare(connection: sqlite3.Connection, _: object) -> None:
    read_any_text(connection)
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA fullfsync=ON")  # a plain fsync on macOS stops at the drive's cache
    connection.execute("PRAGMA foreign_keys=ON")
    connection.execute(f"PRAGMA journal_size_limit={_LOG_BYTES}")
