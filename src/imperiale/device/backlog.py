"""Finished matches are reviewed by themselves, the latest first, while the page says that it may."""

from collections.abc import Callable, Generator, Iterator
from contextlib import suppress

from ..api.errors import DamagedTableError, decoding_a_log
from ..api.tallies import NO_TALLY, Finished, tally_of
from ..game import Deal
from .store import DeviceStore

#: The seconds for which the person must have asked for nothing.
QUIET = 5.0


class Backlog:
    def __init__(self, store: DeviceStore, clock: Callable[[], float]) -> None:
        self._store, self._clock = store, clock
        #: How many more matches the battery is good for.
        self.allowance = 0
        self._under_way: tuple[str, Iterator[None]] | None = None
        #: None while nothing was found, and nothing has happened since.
        self._resumes: float | None = None

    def disturb(self) -> None:
        self._resumes = self._clock() + QUIET

    def wait(self) -> float | None:
        return max(0, self._resumes - self._clock()) if self.allowance and self._resumes is not None else None

    def advance(self) -> None:
        """By one card."""
        if not self._under_way and (match := self._store.next_untallied()):
            self._under_way = match.id, self._tally(match)
        if not self._under_way:
            self._resumes = None
        elif not self._store.existing([self._under_way[0]]) or next(self._under_way[1], True):
            self._under_way = None

    def _tally(self, match: Finished) -> Iterator[None]:
        store, tally = self._store, NO_TALLY
        if match.needs_review:
            with suppress(DamagedTableError), decoding_a_log():
                deals = store.table(match.id).match.deals
                reviews = []
                for deal in deals:
                    reviews.append((yield from self._review(match.id, deal)))
                if None in reviews:  # Its commit was given up. The match will be found again.
                    return
                tally = tally_of(deals, reviews)
            self.allowance -= 1
        store.save_tally(match.id, tally)

    def _review(self, table_id: str, deal: Deal) -> Generator[None, None, object]:
        """It gives way to the same review, should he ask for that meanwhile."""
        from ..coach.review.stored import VERSION, ReviewRow, review_in_steps  # The app starts without NumPy.

        steps = review_in_steps(deal)
        while deal.number not in self._store.summaries([table_id], VERSION)[table_id]:
            if isinstance(reached := next(steps), ReviewRow):
                self._store.add_review(table_id, reached)
                yield
                break
            yield
        return self._store.review(table_id, deal.number, VERSION)
