"""The threads on which bots think, off the event loop, with a bounded queue before them."""

import asyncio
import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from .. import bots
from ..bots.advice import advise
from ..bots.cores import cores
from ..bots.novice import NoviceBot
from ..game import Card, View
from ..words import Words
from ..words.advice import advice_reason
from .bot_turn import bot_turn, pace, searches
from .refusal import RefusalError

logger = logging.getLogger(__name__)

T = TypeVar("T")

QUEUE_PER_THREAD = 4
GIVE_UP = 15.0  # seconds, for a bot that overruns its time cap


class Thinkers:
    def __init__(self, threads: int) -> None:
        self._pool = ThreadPoolExecutor(threads, "bot")
        self._cores_each = max(1, cores() // threads)
        self._places = threading.Semaphore(threads * (1 + QUEUE_PER_THREAD))

    def warm_up(self) -> None:
        """Loads the solver, which the first time means compiling it. Simpler bots play meanwhile."""
        threading.Thread(target=bots.warm_up, name="warm-up", daemon=True).start()

    async def card(self, level: str, view: View) -> tuple[Card, str | None]:
        """The bot's card, and the trouble that made a simpler one choose it, if any did."""

        def turn() -> tuple[Card, str | None]:
            return bot_turn(
                level, view, lambda: bots.make_bot(level, seconds=pace(level), threads=self._cores_each)
            )

        if not searches(level):
            return await asyncio.to_thread(turn)
        due = time.monotonic() + pace(level)
        try:
            chosen = await self.think(turn)
        except RefusalError:
            chosen = await asyncio.to_thread(NoviceBot().choose, view), "busy"
        # A card that came at once would tell that the bot had no other.
        await asyncio.sleep(due - time.monotonic())
        return chosen

    async def hint(self, view: View, words: Words) -> tuple[Card, str]:
        """The best bot's card for this seat, and why."""
        if not bots.is_ready():
            card = NoviceBot().choose(view)
            return card, words.say(
                "The bot is still getting ready. A simpler one would play {card}.", card=card
            )
        advice = await self.think(lambda: advise(view, seconds=pace("master")))
        return advice.card, advice_reason(words, advice)

    async def think(self, work: Callable[[], T]) -> T:
        """Runs a search in its turn, or refuses if too many wait already."""
        if self._places.acquire(blocking=False):
            search = self._pool.submit(work)
            search.add_done_callback(lambda _: self._places.release())
            try:
                return await asyncio.wait_for(asyncio.wrap_future(search), GIVE_UP)
            except TimeoutError:
                logger.warning("a bot gave no answer within %d seconds", GIVE_UP)
        raise RefusalError("the bots are busy; try again in a moment", "too_many")

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)
