"""How much one client may ask."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from ..tables.refusal import RefusalError
from .addresses import is_loopback

MESSAGE_BYTES = 4096
SCOREPAD_BYTES = 512 * 1024
#: Each as so many a second, and so many at once.
SOCKET_RATE = 10, 60
ADDRESS_RATE = 20, 600
#: What costs more than one request or message.
TABLE_COST = 20
HINT_COST = 20
PHRASE_COST = 10
SOCKETS_PER_ADDRESS = 200
SOCKETS_PER_SEAT = 20
WATCHERS_PER_TABLE = 50
UNREAD_MESSAGES = 200


class Allowance:
    """A token bucket."""

    __slots__ = ("_burst", "_counted", "_left", "_per_second")

    def __init__(self, per_second: float, burst: float) -> None:
        self._per_second, self._burst = per_second, burst
        self._left, self._counted = burst, time.monotonic()

    @property
    def left(self) -> float:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._counted) * self._per_second)
        self._counted = now
        return self._left

    def spend(self, cost: float = 1) -> None:
        if self.left < cost:
            raise RefusalError("that is too much at once; wait a moment", "too_fast")
        self._left -= cost

    def refund(self) -> None:
        self._left += 1


class AddressLimits:
    """Loopback is exempt: it is the host himself, or a proxy behind which all players look alike."""

    def __init__(self) -> None:
        self._allowances: dict[str | None, Allowance] = {}
        self._tidy_at = 1000
        self._sockets: Counter[str | None] = Counter()

    def spend(self, address: str | None, cost: float = 1) -> None:
        if is_loopback(address):
            return
        if len(self._allowances) >= self._tidy_at:
            self._allowances = {
                who: each for who, each in self._allowances.items() if each.left < ADDRESS_RATE[1]
            }
            self._tidy_at = 1000 + 2 * len(self._allowances)
        self._allowances.setdefault(address, Allowance(*ADDRESS_RATE)).spend(cost)

    @contextmanager
    def socket(self, address: str | None) -> Iterator[None]:
        if self._sockets[address] >= SOCKETS_PER_ADDRESS and not is_loopback(address):
            raise too_many_sockets()
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]


def cost_of_reading(size: int) -> float:
    """In requests, for a record or a log of so many bytes. It is never more than an address may spend."""
    return min(size / 2000, ADDRESS_RATE[1] / 2)


def too_many_sockets() -> RefusalError:
    return RefusalError("there are too many connections; close a tab, or try again later", "too_many")


def too_big(limit: int) -> RefusalError:
    return RefusalError("that is more than the {kilobytes} KB allowed", "too_big", kilobytes=limit // 1024)
