"""Finished matches are reviewed by themselves, the latest first, in time that nobody else wants."""

import asyncio
import time

from ..api.errors import DamagedTableError
from ..api.tallies import NO_TALLY, tally_of
from ..coach.review.stored import VERSION
from ..game import Deal
from .review_queue import ReviewQueue
from .rooms.loader import Loader
from .rooms.registry import RoomRegistry
from .store import tallies
from .store.reviews import read_review

#: In seconds: between looks at an empty backlog, and how long a match is left to its players first.
LOOK_EVERY = 30.0
#: The server is calm after a `GLANCE` of seconds in which it has used less than this share of a core.
CALM, GLANCE = 0.2, 1.0


class ReviewBacklog:
    """It works for no more than `share` of the time, however many matches wait."""

    def __init__(self, registry: RoomRegistry, queue: ReviewQueue, share: float) -> None:
        self._registry, self._queue, self._share = registry, queue, share
        self._read, self._write = registry.database.read, registry.database.write
        self._loader = Loader(registry.database)
        self._worked = 0.0
        self._found = False

    async def run(self) -> None:
        while self._share:
            await asyncio.sleep(self._worked * (1 / self._share - 1) if self._found else LOOK_EVERY)
            self._found, self._worked, start = False, 0.0, time.monotonic()
            # The registry logs a failure. Its match waits until the claim on it has run out.
            await asyncio.wait([self._registry.spawn(self._tally_the_latest())])
            self._worked += time.monotonic() - start

    async def _tally_the_latest(self) -> None:
        match = await self._read(tallies.next_untallied, time.time() - LOOK_EVERY)
        if not match or not await self._write(tallies.claim, match.id):
            return
        self._found, tally = True, NO_TALLY
        if match.needs_review:
            try:
                deals = (await self._loader.load(match.id, None)).match.deals
                reviews = [await self._review(match.id, deal) for deal in deals]
                tally = await asyncio.to_thread(tally_of, deals, reviews)
            except DamagedTableError:
                pass
            finally:
                self._queue.rest()
        await self._write(tallies.save_tally, match.id, tally)

    async def _review(self, table_id: str, deal: Deal) -> object:
        while (review := await self._read(read_review, table_id, deal.number, VERSION)) is None:
            await self._calm()
            await self._queue.review_unasked(table_id, deal)
        return review

    async def _calm(self) -> None:
        """Waits for the reviews that people have asked for, and for live tables and hints to need little."""
        while True:
            start, used = time.monotonic(), time.process_time()
            await asyncio.sleep(GLANCE)
            self._worked -= time.monotonic() - start
            if time.process_time() - used < CALM * GLANCE and self._queue.is_idle:
                return
            self._queue.rest()
