"""Reviews on the one thread: a card at a time, so that a table in play never waits for more than that."""

from collections.abc import Container, Iterator, Sequence

from ..game import Deal
from .store import DeviceStore


class Reviews:
    def __init__(self, store: DeviceStore) -> None:
        self._store = store
        #: The table that was asked for last comes last, and is worked on first.
        self._work: dict[str, Iterator[None]] = {}
        #: For each of those, the deal under way and the share of it that is done.
        self._reached: dict[str, tuple[int, float]] = {}

    def __bool__(self) -> bool:
        return bool(self._work)

    def __contains__(self, table_id: str) -> bool:
        return table_id in self._work

    def begin(self, table_id: str, deals: Sequence[Deal]) -> None:
        self._work[table_id] = self._review(table_id, deals)

    def share(self, table_id: str, stored: Container[int]) -> float:
        deal, share = self._reached.get(table_id, (0, 0))
        return 0 if deal in stored else share

    def advance(self) -> None:
        table_id, work = self._work.popitem()
        if self._store.existing([table_id]) and next(work, True) is None:
            self._work[table_id] = work
        else:
            self._reached.pop(table_id, None)

    def _review(self, table_id: str, deals: Sequence[Deal]) -> Iterator[None]:
        from ..coach.review.stored import ReviewRow, review_in_steps  # The app starts without NumPy.

        for deal in deals:
            for reached in review_in_steps(deal):
                if isinstance(reached, ReviewRow):
                    self._store.add_review(table_id, reached)
                else:
                    self._reached[table_id] = deal.number, reached
                yield
