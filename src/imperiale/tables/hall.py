"""The tables of one server process: opening them, taking the turns that are due, and letting them go."""

import asyncio
import logging
import re
import time
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager
from functools import partial
from random import SystemRandom
from typing import Any

from sqlalchemy import Connection

from ..game import Layout
from . import requests, seating, steps
from .peers import Peers
from .refusal import RefusalError, no_such_table
from .room import Room
from .rows import first_entry
from .store import log
from .store.channel import Channel
from .store.database import Database
from .store.errors import StoreError
from .store.writer import Writer
from .sweep import DAY, Sweep
from .table import Table
from .thinking import Thinkers

logger = logging.getLogger(__name__)

_TABLE_ID = re.compile(r"[A-Za-z0-9_-]{12}")


class Hall:
    def __init__(self, database: Database, thinkers: Thinkers, max_tables: int) -> None:
        self.database = database
        self.thinkers = thinkers
        self.rooms: dict[str, Room] = {}
        self._channel = Channel(database.engine) if database.shared else None
        self.writer = Writer(database, self._channel)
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
        if not table.match.over:
            await self.require_space()
        return await self._create(table)

    async def require_space(self) -> None:
        """A match that has rested for a day does not count, or abandoned ones would fill the server."""
        if await self.database.read(log.count_open, time.time() - DAY) >= self._max_tables:
            raise RefusalError("this server has no room for another table; try again later", "too_many")

    async def room(self, table_id: str) -> Room:
        """The table as the store has it now, whichever process has served it."""
        if table_id not in self.rooms:
            table = await self.database.read(_load, table_id)
            if table is None:
                raise no_such_table()
            if table_id not in self.rooms:
                self.rooms[table_id] = Room(table, self)
                self.rooms[table_id].tell_peers_who_is_here(ask_back=True)
                self.take_turns(self.rooms[table_id])
        room = self.rooms[table_id]
        room.last_used = time.monotonic()
        await room.catch_up()
        return room

    async def remove(self, table_id: str, person: str) -> None:
        """Takes a table off a player's list. It is deleted once it is on nobody's."""
        room = await self.room(table_id)
        requests.require_seat(room.table, person)
        await self.database.write(log.unlist, table_id, person)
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

    async def _create(self, table: Table) -> Room:
        await self.database.write(log.create, first_entry(table))
        room = await self.room(table.id)
        if room.table.phase == "waiting" and room.table.due:
            await self._take_turn(room)
        return room

    async def _take_turns(self, room: Room) -> None:
        try:
            while room.table.due:
                await self._take_turn(room)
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
            return steps.Rematch((await self._create(seating.rematch(table))).table.id)
        if match.turn is None:
            return steps.DealCards.of(Layout.shuffled(SystemRandom(), match.rules.players, match.next_dealer))
        card, trouble = await self.thinkers.card(seating.level_of(match, match.turn), match.view(match.turn))
        return steps.Play(str(card), trouble)


def _load(connection: Connection, table_id: str) -> Table | None:
    texts = log.steps_from(connection, table_id, 0) if _TABLE_ID.fullmatch(table_id) else []
    return steps.replay(table_id, texts) if texts else None
