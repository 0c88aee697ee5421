"""The finished tables with their tallies, and the backlog of those that have none yet."""

import time

from sqlalchemy import Connection, select, update

from ...api.tallies import Finished, Tally
from .schema import listings, tables

#: The seconds for which a table is left to the process that has taken it, which may die.
_CLAIM_LASTS = 10 * 60

_FINISHED = (
    select(tables.c.id, tables.c.updated, tables.c.summary, tables.c.tally)
    .where(tables.c.phase == "over")
    .order_by(tables.c.updated.desc())
)


def finished_for(connection: Connection, person: str, limit: int) -> list[Finished]:
    his = _FINISHED.join(listings).where(listings.c.person == person).limit(limit)
    return [Finished(*row) for row in connection.execute(his)]


def next_untallied(connection: Connection, ended_before: float) -> Finished | None:
    """The latest that no process has taken."""
    free = _FINISHED.where(tables.c.tally_due <= time.time(), tables.c.updated < ended_before)
    row = connection.execute(free.limit(1)).first()
    return Finished(*row) if row else None


def claim(connection: Connection, table_id: str) -> bool:
    still_free = update(tables).where(tables.c.id == table_id, tables.c.tally_due <= time.time())
    return connection.execute(still_free.values(tally_due=time.time() + _CLAIM_LASTS)).rowcount == 1


def save_tally(connection: Connection, table_id: str, tally: Tally) -> None:
    connection.execute(update(tables).where(tables.c.id == table_id).values(tally=tally, tally_due=None))
