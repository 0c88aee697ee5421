"""The hall's rounds: overdue turns, missed news, idle tables and invitations that nobody took."""

import asyncio
import itertools
import time
from typing import TYPE_CHECKING

from .peers import Peers
from .store import log

if TYPE_CHECKING:
    from .hall import Hall

# In seconds.
DAY = 24 * 60 * 60
ROUND = 1.0
OVERDUE = 6.0
IDLE = 30.0
INVITATION_LASTS = 7 * DAY

#: In deals.
QUICK_TO_LOAD = 20


class Sweep:
    def __init__(self, hall: "Hall", peers: Peers) -> None:
        self._hall = hall
        self._peers = peers

    async def run(self) -> None:
        for count in itertools.count():
            self._let_idle_tables_go()
            self._peers.beat()
            jobs = [self._take_overdue_turns()]
            if count % 5 == 0:
                jobs.append(self._read_missed_steps())
            if count % 3600 == 0:
                jobs.append(self._expire_invitations())
            # Awaited, so that rounds do not pile up while the database is away.
            await asyncio.wait([self._hall.spawn(job) for job in jobs])
            await asyncio.sleep(ROUND)

    def after_a_gap(self) -> None:
        """Notes sent while this process was not listening are lost."""
        self._hall.spawn(self._read_missed_steps())
        self._peers.call_the_roll()

    def _let_idle_tables_go(self) -> None:
        now = time.monotonic()
        for room in [room for room in self._hall.rooms.values() if not room.guests]:
            match = room.table.match
            linger = ROUND if match.over and len(match.deals) <= QUICK_TO_LOAD else IDLE
            if now - room.last_used > linger and not self._hall.is_busy(room):
                self._hall.forget(room)

    async def _take_overdue_turns(self) -> None:
        before = time.time() - OVERDUE
        for table_id in await self._hall.database.read(log.overdue, before, limit=100):
            self._hall.spawn(self._take_over(table_id, before))

    async def _take_over(self, table_id: str, before: float) -> None:
        if await self._hall.database.write(log.claim, table_id, before):
            self._hall.take_turns(await self._hall.room(table_id))

    async def _read_missed_steps(self) -> None:
        rooms = dict(self._hall.rooms)
        last = await self._hall.database.read(log.last_numbers, list(rooms))
        for table_id, room in rooms.items():
            if table_id not in last or last[table_id] > room.table.number:
                self._hall.spawn(room.catch_up())

    async def _expire_invitations(self) -> None:
        await self._hall.database.write(log.expire_invitations, time.time() - INVITATION_LASTS)
