"""How much is stored, found without fetching it."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, LargeBinary, cast, func, select

from .schema import listings, steps, tables


class Extent(NamedTuple):
    """Of a log."""

    size: int
    #: False if a step is missing from it.
    whole: bool


def extent_of(connection: Connection, table_id: str) -> Extent | None:
    totals = select(func.sum(_bytes(connection)), func.count(), func.max(steps.c.number))
    size, count, last = connection.execute(totals.where(steps.c.table_id == table_id)).one()
    return Extent(size, count == last + 1) if count else None


def opened_by(connection: Connection, person: str) -> int:
    """The bytes with which the tables on his list began: their headings, and any record."""
    his = select(listings.c.table_id).where(listings.c.person == person)
    openings = select(func.sum(_bytes(connection))).where(steps.c.table_id.in_(his), steps.c.number == 0)
    return connection.scalar(openings) or 0


def open_among(connection: Connection, table_ids: Sequence[str], since: float) -> set[str]:
    lately = select(tables.c.id).where(tables.c.phase != "over", tables.c.updated >= since)
    return set(connection.scalars(lately.where(tables.c.id.in_(table_ids))))


def _bytes(connection: Connection) -> ColumnElement[int]:
    if connection.dialect.name == "sqlite":  # It has octet_length only from 3.43.
        return func.length(cast(steps.c.step, LargeBinary))
    return func.octet_length(steps.c.step)
