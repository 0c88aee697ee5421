"""A process that reviews deals. It has a GIL of its own and a low priority, so that live tables go first."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor
from ctypes import c_int
from typing import Any

from ..coach.review.stored import ReviewRow, review_row
from ..game import Deal

NICENESS = 10
#: In seconds: between the worker's signs of life, and how long it may give none, or grade no card.
#: The last allows for a first start on a busy machine, which compiles the solver.
PULSE, SILENT, STUCK = 1.0, 15.0, 600.0
_WINDOWS_BELOW_NORMAL, _WINDOWS_THIS_PROCESS = 0x4000, -1

#: In the worker, its side of `ReviewWorker.graded`.
_graded: c_int


class ReviewWorker:
    def __init__(self) -> None:
        # Forking would copy the locks of threads that it leaves behind.
        context = multiprocessing.get_context("spawn")
        #: How many cards of the deal under way are graded.
        self.graded = context.RawValue(c_int)
        self._pulse = context.RawValue(c_int)
        self._executor = ProcessPoolExecutor(1, context, _settle_in, (self.graded, self._pulse))

    async def review(self, deal: Deal) -> ReviewRow:
        """Raises TimeoutError if the process has been stopped, or hangs."""
        self.graded.value = 0
        review = asyncio.wrap_future(self._executor.submit(_review, deal))
        watches: list[asyncio.Future[Any]] = [
            asyncio.create_task(_stands_still(self.graded, STUCK)),
            asyncio.create_task(self._is_silent()),
        ]
        try:
            await asyncio.wait([review, *watches], return_when=asyncio.FIRST_COMPLETED)
            if not review.done():
                raise TimeoutError
            return review.result()
        finally:
            for each in review, *watches:
                each.cancel()

    def close(self) -> None:
        """At once, even in mid-deal: `kill_workers`, which comes only with Python 3.14."""
        self._executor.shutdown(wait=False, cancel_futures=True)
        for worker in multiprocessing.active_children():
            worker.kill()

    async def _is_silent(self) -> None:
        await _stands_still(self._pulse, SILENT)
        if not self._pulse.value:  # It may still be loading.
            await _stands_still(self._pulse, 3 * SILENT)


async def _stands_still(count: c_int, seconds: float) -> None:
    """It counts its own looks and not the clock, which runs on while a laptop sleeps."""
    last, looks = count.value, 0
    while looks * PULSE < seconds:
        await asyncio.sleep(PULSE)
        last, looks = count.value, looks + 1 if count.value == last else 0


def _settle_in(graded: c_int, pulse: c_int) -> None:
    global _graded
    _graded = graded
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_live_with_the_server, args=(pulse,), daemon=True).start()
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        windll.kernel32.SetPriorityClass(c_void_p(_WINDOWS_THIS_PROCESS), _WINDOWS_BELOW_NORMAL)
    else:
        os.nice(NICENESS)


def _live_with_the_server(pulse: c_int) -> None:
    """An executor's worker would outlive a server that is killed."""
    if server := multiprocessing.parent_process():
        while server.is_alive():
            pulse.value += 1
            server.join(PULSE / 2)
        os._exit(0)


def _review(deal: Deal) -> ReviewRow:
    def count_card() -> None:
        _graded.value += 1

    return review_row(deal, count_card)
