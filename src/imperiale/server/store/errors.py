"""The ways in which the store fails."""

import sqlite3

from sqlalchemy.exc import DBAPIError

from ...api.store import StoreError
from ...game.errors import gettext_noop

_FULL = gettext_noop("the disk is full, so nothing was saved; free some space and try again")
_LOCKED = gettext_noop("the database is locked by another program, so nothing was saved; try again")
_DAMAGED = gettext_noop("the database file is damaged, or is no database")
_AWAY = gettext_noop("the database cannot be reached or written to; try again in a moment")

_CAUSES = {
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_LOCKED: _LOCKED,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_FULL: _FULL,
    "53100": _FULL,  # PostgreSQL's disk_full
    "55P03": _LOCKED,  # and its lock_not_available
}
#: The low byte of SQLite's extended result code is the primary one.
_PRIMARY = 0xFF


def store_error(error: DBAPIError) -> StoreError:
    code = getattr(error.orig, "sqlstate", None) or getattr(error.orig, "sqlite_errorcode", 0) & _PRIMARY
    # Later lines may quote the row, and with it hidden cards.
    return StoreError(_CAUSES.get(code, _AWAY), str(error.orig).partition("\n")[0])
