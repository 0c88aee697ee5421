"""A process that reviews deals. It has a GIL of its own and a low priority, so that live tables go first."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor
from ctypes import c_int

from ..coach.review.stored import ReviewRow, review_row
from ..game import Deal

NICENESS = 10
_WINDOWS_BELOW_NORMAL, _WINDOWS_THIS_PROCESS = 0x4000, -1

#: In the worker, its side of `ReviewWorker.graded`.
_graded: c_int


class ReviewWorker:
    def __init__(self) -> None:
        # Forking would copy the locks of threads that it leaves behind.
        context = multiprocessing.get_context("spawn")
        #: How many cards of the deal under way are graded.
        self.graded = context.RawValue(c_int)
        self._executor = ProcessPoolExecutor(1, context, _settle_in, (self.graded,))

    async def review(self, deal: Deal) -> ReviewRow:
        self.graded.value = 0
        return await asyncio.wrap_future(self._executor.submit(_review, deal))

    def close(self) -> None:
        """At once, even in mid-deal: `kill_workers`, which comes only with Python 3.14."""
        self._executor.shutdown(wait=False, cancel_futures=True)
        for worker in multiprocessing.active_children():
            worker.kill()


def _settle_in(graded: c_int) -> None:
    global _graded
    _graded = graded
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        windll.kernel32.SetPriorityClass(c_void_p(_WINDOWS_THIS_PROCESS), _WINDOWS_BELOW_NORMAL)
    else:
        os.nice(NICENESS)


def _end_with_the_server() -> None:
    """An executor's worker would outlive a server that is killed."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


def _review(deal: Deal) -> ReviewRow:
    def count_card() -> None:
        _graded.value += 1

    return review_row(deal, count_card)
