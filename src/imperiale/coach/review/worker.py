"""A process that reviews deals. It has a GIL of its own and a low priority, so that live tables go first."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection

from ...game import Deal
from .deal import DealReview, grade_deal, with_hindsight

NICENESS = 10
_WINDOWS_BELOW_NORMAL = 0x4000


class Worker:
    def __init__(self) -> None:
        # Forking would copy the locks of threads that it leaves behind.
        context = multiprocessing.get_context("spawn")
        self._pipe, its_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(its_end,), name="review", daemon=True)
        self._process.start()
        its_end.close()

    def review(self, deal: Deal, on_card: Callable[[], object]) -> DealReview:
        """Waits for the review of a finished deal. Raises EOFError or OSError if the process has ended."""
        self._pipe.send(deal)
        while not isinstance(answer := self._pipe.recv(), DealReview):
            on_card()
        return answer

    def close(self) -> None:
        self._process.kill()


def _serve(pipe: Connection) -> None:
    """Ends with the pipe, and so with the server, even one that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _lower_priority()
    with suppress(EOFError, OSError):
        while deal := pipe.recv():
            pipe.send(with_hindsight(grade_deal(deal, threads=1, on_card=lambda: pipe.send(None)), deal))


def _lower_priority() -> None:
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        windll.kernel32.SetPriorityClass(c_void_p(-1), _WINDOWS_BELOW_NORMAL)  # -1 is this process.
    else:
        os.nice(NICENESS)
