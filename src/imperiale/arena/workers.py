"""Where groups are played: in this process, or in one process for each core."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from typing import NamedTuple

from ..bots.cores import cores
from ..game import ImperialError
from .contest import Group

Task = Callable[[], Group]


class Workers(NamedTuple):
    #: Sets a task going, and gives what waits for its group.
    start: Callable[[Task], Task]
    #: How many tasks to keep going, so that no worker idles while a slow one is waited for.
    ahead: int


@contextmanager
def local_workers(jobs: int | None) -> Iterator[Workers]:
    jobs = jobs or cores()
    if jobs == 1:  # No process of its own, so that a bot can be debugged.
        yield Workers(lambda task: task, 1)
        return
    # Forking would copy the locks of threads that it leaves behind.
    context = multiprocessing.get_context("spawn")
    lifeline, our_end = context.Pipe(duplex=False)
    size = min(jobs, 61) if sys.platform == "win32" else jobs  # Windows can wait for no more.
    pool = ProcessPoolExecutor(size, context, _begin_work, (lifeline,))

    def start(task: Task) -> Task:
        with _ctrl_c_held_back():
            return pool.submit(task).result

    try:
        yield Workers(start, 8 * jobs)
    except BrokenExecutor as error:
        raise ImperialError("a worker process died: a bot crashed it, or memory ran out") from error
    finally:
        our_end.close()
        pool.shutdown(cancel_futures=True)


def _begin_work(lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr  # What a bot prints is no part of the result.
    threading.Thread(target=_end_with, args=(lifeline,), daemon=True).start()


def _end_with(lifeline: Connection) -> None:
    """A worker ends in mid-match when the run lets go of the pipe, even by being killed."""
    with suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(0)


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A process inherits this, and so is deaf to Ctrl-C even while it starts."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
