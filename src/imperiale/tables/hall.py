"""The tables of one server process: opening them, taking the turns that are due, and letting them go."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from functools import partial
from random import SystemRandom
from typing import Any

from ..game import Layout
from . import requests, seating, steps
from .loader import Loader
from .peers import Peers
from .refusal import RefusalError
from .room import Room
from .rows import first_entry
from .store import log
from .store.channel import Channel
from .store.database import Database
from .store.errors import StoreError
from .store.writer import Writer
from .sweep import DAY, Sweep
from .table import HOST, Table
from .thinking import Thinkers

logger = logging.getLogger(__name__)


class Hall:
    def __init__(self, database: Database, thinkers: Thinkers, max_tables: int) -> None:
        self.database = database
        self.thinkers = thinkers
        self.rooms: dict[str, Room] = {}
        self._channel = Channel(database.engine) if database.shared else None
        self.writer = Writer(database, self._channel)
        self._loader = Loader(database)
        self._max_tables = max_tables
        self._taking_turns: set[Room] = set()
        self._tasks: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        peers = Peers(self.rooms, self.writer, lambda room, number: self.spawn(room.catch_up(number)))
        sweep = Sweep(self, peers)
        self.spawn(self.writer.run())
        self.spawn(sweep.run())
        if self._channel:
            self.spawn(self._channel.listen(peers.hear, sweep.after_a_gap))
        try:
            yield
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks)

    async def open(self, table: Table) -> Room:
        """Stores a new table, and deals if its seats are full."""
        if table.match.over:
            await self.database.write(log.create, first_entry(table))
        elif not await self.database.write(log.create_within, first_entry(table), *self._open_limit()):
            raise _no_space()
        return await self._start(table.id)

    async def require_space(self) -> None:
        most, since = self._open_limit()
        if await self.database.read(log.count_open, since) >= most:
            raise _no_space()

    async def room(self, table_id: str, charge: Callable[[int], None] | None = None) -> Room:
        """The table as the store has it now. If it must be replayed, `charge` is first told its size."""
        if table_id not in self.rooms:
            table = await self._loader.load(table_id, charge)
            if table_id not in self.rooms:
                self.rooms[table_id] = Room(table, self)
                self.rooms[table_id].tell_peers_who_is_here(ask_back=True)
                self.take_turns(self.rooms[table_id])
        room = self.rooms[table_id]
        room.last_used = time.monotonic()
        await room.catch_up()
        return room

    async def remove(self, room: Room, person: str) -> None:
        """Takes a table off a player's list. Before the deal a host cancels it; a guest frees his seat."""
        if requests.require_seat(room.table, person) == HOST:
            await self.database.write(log.cancel_invitation, room.table.id)
        else:
            await room.submit(partial(requests.stand_up, person=person))
        await self.database.write(log.unlist, room.table.id, person)
        self.spawn(room.catch_up())

    def attend(self, room: Room, own_step: bool) -> None:
        """A turn is left to the process whose step made it due. If that one dies, the sweep finds it."""
        for seat in room.table.held & room.here.seats:
            self.spawn(room.submit(partial(requests.come_back, seat=seat)))
        if own_step:
            self.take_turns(room)

    def take_turns(self, room: Room) -> None:
        if room.table.due and room not in self._taking_turns:
            self._taking_turns.add(room)
            self.spawn(self._take_turns(room))

    def is_busy(self, room: Room) -> bool:
        return room in self._taking_turns

    def forget(self, room: Room) -> None:
        if self.rooms.get(room.table.id) is room:
            del self.rooms[room.table.id]

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Runs work that nobody waits for. What the store's failure leaves undone, the sweep takes up."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, StoreError):
            logger.warning("%s (%s)", error, error.cause)
        elif error and not isinstance(error, RefusalError):
            logger.error("work in the background failed", exc_info=error)

    def _open_limit(self) -> tuple[int, float]:
        """A match that has rested for a day does not count, or abandoned ones would fill the server."""
        return self._max_tables, time.time() - DAY

    async def _start(self, table_id: str) -> Room:
        room = await self.room(table_id)
        if room.table.phase == "waiting" and room.table.due:
            await self._take_turn(room)
        return room

    async def _take_turns(self, room: Room) -> None:
        try:
            while room.table.due:
                await self._take_turn(room)
        except StoreError as error:
            room.stall(error)
            raise
        finally:
            self._taking_turns.discard(room)

    async def _take_turn(self, room: Room) -> None:
        """Several processes may think of the same turn, but the store takes only the first one's step."""
        table = room.table
        step = await self._due_step(table)
        await room.submit(lambda now: step if now.due and now.moved == table.moved else None)

    async def _due_step(self, table: Table) -> steps.Step:
        match = table.match
        if match.over:
            again = seating.rematch(table)
            await self.database.write(log.create, first_entry(again))
            await self._start(again.id)
            return steps.Rematch(again.id)
        if match.turn is None:
            return steps.DealCards.of(Layout.shuffled(SystemRandom(), match.rules.players, match.next_dealer))
        card, trouble = await self.thinkers.card(seating.level_of(match, match.turn), match.view(match.turn))
        return steps.Play(str(card), trouble)


def _no_space() -> RefusalError:
    return RefusalError("this server has no room for another table; try again later", "too_many")
