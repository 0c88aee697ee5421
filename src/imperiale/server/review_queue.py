"""The reviews under way on a server. Visitors take turns, a deal at a time, at one worker."""

import asyncio
import logging
from collections.abc import Container, Sequence
from concurrent.futures import BrokenExecutor

from ..game import Deal, ImperialError
from ..table.refusal import RefusalError, no_such_table
from .limits import REVIEW_BYTES, REVIEWS_AT_ONCE, REVIEWS_PER_VISITOR
from .review_worker import ReviewWorker
from .rooms.registry import RoomRegistry
from .store.reviews import save_review
from .visitors import Visitor

logger = logging.getLogger(__name__)


class ReviewQueue:
    def __init__(self, registry: RoomRegistry) -> None:
        self._registry = registry
        #: For each table at work, the deal that it waits for or is at.
        self._deals: dict[str, Deal] = {}
        self._failures: dict[str, Exception] = {}
        self._turn = asyncio.Lock()
        self._turn_of: tuple[str, int] | None = None
        self._worker: ReviewWorker | None = None

    def is_at_work(self, table_id: str) -> bool:
        return table_id in self._deals

    @property
    def is_idle(self) -> bool:
        return not self._deals and not self._turn.locked()

    async def share_graded(self, table_id: str, stored: Container[int]) -> float:
        deal = self._deals.get(table_id)
        if not deal or deal.number in stored or self._turn_of != (table_id, deal.number) or not self._worker:
            return 0
        # The position after the last card counts as one more.
        return self._worker.graded.value / (len(deal.plays) + 1)

    async def begin(self, table_id: str, deals: Sequence[Deal], visitor: Visitor) -> None:
        """If the table's last try failed, it says so instead, once."""
        if failure := self._failures.pop(table_id, None):
            raise failure if isinstance(failure, ImperialError) else _stopped()
        if self.is_at_work(table_id):
            return
        if len(self._deals) >= REVIEWS_AT_ONCE or visitor.reviews >= REVIEWS_PER_VISITOR:
            raise RefusalError("many reviews are under way; try again in a minute", "too_many")
        self._deals[table_id] = deals[0]
        visitor.reviews += 1
        self._registry.spawn(self._work(table_id, deals, visitor))

    async def review_unasked(self, table_id: str, deal: Deal) -> None:
        """The worker stays for the next deal, until `rest`."""
        if not await self._review(table_id, deal):
            raise no_such_table()

    def rest(self) -> None:
        if self.is_idle:
            self._dismiss_worker()

    async def _work(self, table_id: str, deals: Sequence[Deal], visitor: Visitor) -> None:
        try:
            for deal in deals:
                self._deals[table_id] = deal
                async with visitor.reviewing:
                    if not await self._review(table_id, deal):
                        break
                visitor.has_stored(REVIEW_BYTES)
        except Exception as error:
            self._failures[table_id] = error
            raise
        finally:
            del self._deals[table_id]
            visitor.reviews -= 1
            self.rest()

    async def _review(self, table_id: str, deal: Deal) -> bool:
        """False if the table has been deleted meanwhile."""
        async with self._turn:
            try:
                self._worker, self._turn_of = self._worker or ReviewWorker(), (table_id, deal.number)
                return await self._registry.database.write(
                    save_review, table_id, await self._worker.review(deal)
                )
            except (BrokenExecutor, OSError) as error:
                logger.warning("the reviewing process has failed with %s", type(error).__name__)
                self._dismiss_worker()
                raise _stopped() from error
            finally:
                self._turn_of = None

    def _dismiss_worker(self) -> None:
        """It holds a solver's worth of memory."""
        if self._worker:
            self._worker.close()
        self._worker = None


def _stopped() -> RefusalError:
    return RefusalError("the review has stopped before its end; try again", "not_now")
