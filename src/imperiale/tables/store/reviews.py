"""The stored reviews: a row for each finished deal that somebody has asked about."""

from collections.abc import Sequence

from sqlalchemy import Connection, select
from sqlalchemy.exc import IntegrityError

from ...coach.review import stored
from ...coach.review.deal import DealReview
from ...coach.review.summary import Summary, summarise
from .database import insert_into
from .schema import reviews

_CURRENT = reviews.c.version == stored.VERSION


def save_review(connection: Connection, table_id: str, review: DealReview, players: int) -> bool:
    """False if the table has been deleted meanwhile."""
    values = {
        "version": stored.VERSION,
        "summaries": stored.to_json(summarise(review, players)),
        "review": stored.to_json(review),
    }
    insert = insert_into(connection, reviews).values(table_id=table_id, deal=review.number, **values)
    try:
        connection.execute(insert.on_conflict_do_update(index_elements=["table_id", "deal"], set_=values))
    except IntegrityError:
        connection.rollback()
        return False
    return True


def read_review(connection: Connection, table_id: str, deal: int) -> DealReview | None:
    this = select(reviews.c.review).where(reviews.c.table_id == table_id, reviews.c.deal == deal, _CURRENT)
    found = connection.execute(this).scalar()
    return None if found is None else stored.review_from_json(found)


def read_summaries(
    connection: Connection, table_ids: Sequence[str]
) -> dict[str, dict[int, tuple[Summary, ...]]]:
    """By table and by deal, each seat's."""
    found: dict[str, dict[int, tuple[Summary, ...]]] = {table_id: {} for table_id in table_ids}
    these = select(reviews.c.table_id, reviews.c.deal, reviews.c.summaries).order_by(reviews.c.deal)
    for table_id, deal, summaries in connection.execute(
        these.where(reviews.c.table_id.in_(table_ids), _CURRENT)
    ):
        found[table_id][deal] = stored.summaries_from_json(summaries)
    return found
