"""The ways in which the store fails."""

from sqlalchemy.exc import DBAPIError

from ...game.errors import ImperialError, gettext_noop

_FULL = gettext_noop("the disk is full, so nothing was saved; free some space and try again")
_LOCKED = gettext_noop("the database is locked by another program, so nothing was saved; try again")
_DAMAGED = gettext_noop("the database file is damaged, or is no database")
_AWAY = gettext_noop("the database cannot be reached or written to; try again in a moment")

# By SQLite's primary result code, or PostgreSQL's SQLSTATE.
_CAUSES = {5: _LOCKED, 6: _LOCKED, 11: _DAMAGED, 13: _FULL, 26: _DAMAGED, "53100": _FULL, "55P03": _LOCKED}


class StoreError(ImperialError):
    """The store could not do what was asked, and its last good state stands. `cause` is for the host."""

    def __init__(self, template: str, cause: str = "") -> None:
        super().__init__(template)
        self.cause = cause


def store_error(error: DBAPIError) -> StoreError:
    code = getattr(error.orig, "sqlstate", None) or getattr(error.orig, "sqlite_errorcode", 0) & 0xFF
    # Later lines may quote the row, and with it hidden cards.
    return StoreError(_CAUSES.get(code, _AWAY), str(error.orig).partition("\n")[0])
