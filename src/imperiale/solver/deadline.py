"""A time limit for the interpreted kernel, in which one search can outlast a bot's whole turn."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from math import inf
from time import monotonic

_deadline = ContextVar("deadline", default=inf)


class _OutOfTimeError(Exception):
    pass


@contextmanager
def until(deadline: float) -> Iterator[None]:
    """Leaves the block if a search in it is still interpreted then. What that has remembered stays true."""
    token = _deadline.set(deadline)
    try:
        with suppress(_OutOfTimeError):
            yield
    finally:
        _deadline.reset(token)


def check() -> None:
    if monotonic() > _deadline.get():
        raise _OutOfTimeError
