"""The stored reviews: a row for each finished deal that somebody has asked about."""

from collections.abc import Sequence

from sqlalchemy import Connection, select
from sqlalchemy.exc import IntegrityError

from ...coach.review.stored import ReviewRow
from .database import insert_into
from .schema import reviews


def save_review(connection: Connection, table_id: str, row: ReviewRow) -> bool:
    """False if the table has been deleted meanwhile."""
    insert = insert_into(connection, reviews).values(table_id=table_id, **row._asdict())
    try:
        connection.execute(
            insert.on_conflict_do_update(index_elements=["table_id", "deal"], set_=row._asdict())
        )
    except IntegrityError:
        connection.rollback()
        return False
    return True


def read_review(connection: Connection, table_id: str, deal: int, version: int) -> object:
    return connection.scalar(
        select(reviews.c.review).filter_by(table_id=table_id, deal=deal, version=version)
    )


def read_summaries(
    connection: Connection, table_ids: Sequence[str], version: int
) -> dict[str, dict[int, object]]:
    found: dict[str, dict[int, object]] = {table_id: {} for table_id in table_ids}
    these = select(reviews.c.table_id, reviews.c.deal, reviews.c.summaries).order_by(reviews.c.deal)
    for table_id, deal, summaries in connection.execute(
        these.where(reviews.c.table_id.in_(table_ids), reviews.c.version == version)
    ):
        found[table_id][deal] = summaries
    return found
