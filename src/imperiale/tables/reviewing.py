"""The reviews under way on a server. Tables take turns, a deal at a time, at one process of low priority."""

import asyncio
from collections.abc import Container, Sequence
from dataclasses import dataclass

from ..coach.review.worker import Worker
from ..game import Deal, ImperialError
from .hall import Hall
from .refusal import RefusalError
from .store.reviews import save_review

MOST_TABLES = 20
#: Of a longer match, more is reviewed only while somebody keeps asking.
MOST_DEALS = 10


@dataclass(slots=True)
class _Job:
    deals: list[Deal]
    #: How many cards of the first deal are graded.
    cards: int = 0

    def count_card(self) -> None:
        self.cards += 1


class Reviewer:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._jobs: dict[str, _Job] = {}
        self._failures: dict[str, ImperialError] = {}
        self._turn = asyncio.Lock()
        self._worker: Worker | None = None

    def is_at_work(self, table_id: str) -> bool:
        return table_id in self._jobs

    def share_graded(self, table_id: str, stored: Container[int]) -> float:
        """Of the table's deal that is under way, unless it is among those `stored` by now."""
        job = self._jobs.get(table_id)
        if job is None or not job.cards or job.deals[0].number in stored:
            return 0
        return job.cards / (len(job.deals[0].plays) + 1)

    def begin(self, table_id: str, deals: Sequence[Deal]) -> None:
        """Reviews the first of these finished deals. If the last try failed, it says so instead, once."""
        if failure := self._failures.pop(table_id, None):
            raise failure
        if len(self._jobs) >= MOST_TABLES:
            raise RefusalError("many reviews are under way; try again in a minute", "too_many")
        job = self._jobs[table_id] = _Job(list(deals[:MOST_DEALS]))
        self._hall.spawn(self._work(table_id, job))

    async def _work(self, table_id: str, job: _Job) -> None:
        try:
            while job.deals and await self._review_next(table_id, job):
                job.deals, job.cards = job.deals[1:], 0
        except ImperialError as error:
            self._failures[table_id] = error
            raise
        finally:
            del self._jobs[table_id]
            if not self._jobs:
                self._dismiss_worker()

    async def _review_next(self, table_id: str, job: _Job) -> bool:
        deal = job.deals[0]
        async with self._turn:
            try:
                worker = self._worker = self._worker or await asyncio.to_thread(Worker)
                review = await asyncio.to_thread(worker.review, deal, job.count_card)
            except (EOFError, OSError) as error:
                self._dismiss_worker()
                raise RefusalError("the review has stopped before its end; try again", "not_now") from error
        return await self._hall.database.write(save_review, table_id, review, deal.position.rules.players)

    def _dismiss_worker(self) -> None:
        """It holds a solver's worth of memory."""
        if self._worker:
            self._worker.close()
        self._worker = None
