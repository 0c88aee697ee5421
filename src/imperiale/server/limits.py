"""How much one client may ask."""

import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from ..api.links import is_loopback
from ..table.refusal import RefusalError

#: Each as so many a second, and so many at once. api/limits.py says what counts as more than one.
SOCKET_RATE = 10, 60
ADDRESS_RATE = 20, 600
SOCKETS_PER_ADDRESS = 200
SOCKETS_PER_SEAT = 20
WATCHERS_PER_TABLE = 50
UNREAD_MESSAGES = 200
#: Of all clients together. Further requests wait their turn.
REQUESTS_AT_ONCE = 40
#: So many addresses come before those that have gone quiet are forgotten.
_ADDRESSES_KEPT = 1000


class TokenBucket:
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
        self._allowances: dict[str | None, TokenBucket] = {}
        self._tidy_at = _ADDRESSES_KEPT
        self._lock = threading.Lock()  # Requests spend from their own threads.
        self._sockets: Counter[str | None] = Counter()

    def spend(self, address: str | None, cost: float = 1) -> None:
        if is_loopback(address):
            return
        with self._lock:
            if len(self._allowances) >= self._tidy_at:
                self._allowances = {
                    who: each for who, each in self._allowances.items() if each.left < ADDRESS_RATE[1]
                }
                self._tidy_at = _ADDRESSES_KEPT + 2 * len(self._allowances)
            self._allowances.setdefault(address, TokenBucket(*ADDRESS_RATE)).spend(cost)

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


def too_many_sockets() -> RefusalError:
    return RefusalError("there are too many connections; close a tab, or try again later", "too_many")
