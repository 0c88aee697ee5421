"""A table that is live in this process, and the guests who follow it here.

Memory is only a copy. A step counts once the store has taken it under its number; then guests are told.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import NamedTuple, Protocol

from .refusal import no_such_table
from .rows import next_entry
from .steps import Sit, Step, apply, decode
from .store import log
from .store.database import Database
from .store.errors import StoreError
from .store.writer import Writer
from .table import Table

logger = logging.getLogger(__name__)


class Company(NamedTuple):
    """Who is connected."""

    seats: frozenset[int] = frozenset()
    watchers: int = 0


class Guest(Protocol):
    """One connection to a room. None of these may wait: a slow guest must stall nobody."""

    person: str | None

    def changed(self, before: Table, step: Step) -> None: ...
    def company_changed(self) -> None: ...
    def heard(self, seat: int, phrase: str) -> None: ...
    def stalled(self, error: StoreError) -> None: ...
    def table_gone(self) -> None: ...


class Keeper(Protocol):
    """What a room needs of the hall that it is in."""

    database: Database
    writer: Writer

    def attend(self, room: "Room", own_step: bool) -> None: ...
    def forget(self, room: "Room") -> None: ...


class Room:
    def __init__(self, table: Table, keeper: Keeper) -> None:
        self.table = table
        self.guests: list[Guest] = []
        #: Who is connected to this process, to each of the others, and to any.
        self.here = Company()
        self.elsewhere: dict[str, Company] = {}
        self.company = Company()
        self.last_used = time.monotonic()
        self._keeper = keeper
        self._lock = asyncio.Lock()

    async def submit(self, decide: Callable[[Table], Step | None]) -> None:
        """Takes the step that `decide` gives. If another process is first, it decides again."""
        async with self._lock:
            while (step := decide(self.table)) is not None:
                after = apply(self.table, step)
                if await self._keeper.writer.append(next_entry(self.table, step, after)):
                    self._become(after, step)
                    self._keeper.attend(self, own_step=True)
                    return
                await self._catch_up()

    async def catch_up(self, number: int | None = None) -> None:
        """Reads the steps that other processes have taken, unless this one has got to `number` already."""
        async with self._lock:
            if number is None or number > self.table.number:
                await self._catch_up()

    def enter(self, guest: Guest) -> None:
        """The others are told of the guest. He himself starts from `table` and `company` as they then are."""
        self._count([*self.guests, guest])
        self.guests.append(guest)
        self._keeper.attend(self, own_step=False)

    def leave(self, guest: Guest) -> None:
        if guest in self.guests:
            self.guests.remove(guest)
            self.last_used = time.monotonic()
            self._count(self.guests)

    def say(self, seat: int, phrase: str) -> None:
        self._keeper.writer.tell_peers("said", self.table.id, seat, phrase)
        self.hear(seat, phrase)

    def hear(self, seat: int, phrase: str) -> None:
        self._tell(lambda guest: guest.heard(seat, phrase))

    def tell_peers_who_is_here(self, ask_back: bool = False) -> None:
        seats, watchers = self.here
        self._keeper.writer.tell_peers("here", self.table.id, sorted(seats), watchers, ask_back)

    def count_elsewhere(self, process: str, company: Company) -> None:
        if company == Company():
            self.elsewhere.pop(process, None)
        else:
            self.elsewhere[process] = company
        self._add_up()

    def stall(self, error: StoreError) -> None:
        """A step of the server's own could not be stored. The sweep will try again."""
        self._tell(lambda guest: guest.stalled(error))

    def close(self) -> None:
        """The table has been deleted."""
        self._keeper.forget(self)
        self._tell(lambda guest: guest.table_gone())

    async def _catch_up(self) -> None:
        # From the step that is known already, whose absence shows that the table is gone.
        texts = await self._keeper.database.read(log.steps_from, self.table.id, self.table.number)
        if not texts:
            self.close()
            raise no_such_table()
        for step in map(decode, texts[1:]):
            self._become(apply(self.table, step), step)
        self._keeper.attend(self, own_step=False)

    def _become(self, table: Table, step: Step) -> None:
        before, self.table = self.table, table
        self._tell(lambda guest: guest.changed(before, step))
        if type(step) is Sit:
            self._count(self.guests)

    def _count(self, guests: list[Guest]) -> None:
        seats = [self.table.seat_of(guest.person) for guest in guests]
        here = Company(frozenset(seat for seat in seats if seat is not None), seats.count(None))
        if here != self.here:
            self.here = here
            self.tell_peers_who_is_here()
            self._add_up()

    def _add_up(self) -> None:
        all_of = [self.here, *self.elsewhere.values()]
        seats = frozenset(seat for each in all_of for seat in each.seats)
        company = Company(seats, sum(each.watchers for each in all_of))
        if company != self.company:
            self.company = company
            self._tell(lambda guest: guest.company_changed())

    def _tell(self, news: Callable[[Guest], None]) -> None:
        for guest in tuple(self.guests):
            try:
                news(guest)
            except Exception:
                logger.exception("a guest could not be told of a change")
