"""The registry's rounds: overdue turns, missed news, idle tables and invitations that nobody took."""

import asyncio
import itertools
import time

from ..store import log
from .peers import Peers
from .registry import DAY, RoomRegistry

# In seconds.
ROUND = 1.0
#: A turn that has been due so long is taken by whichever process sees it.
OVERDUE = 6.0
#: A table with no guests stays in memory so long.
IDLE = 30.0
INVITATION_LASTS = 7 * DAY

# In rounds.
CATCH_UP_EVERY = 5
EXPIRE_EVERY = 3600

#: A finished match of no more deals is replayed so fast that it need not stay in memory.
QUICK_TO_LOAD = 20
TAKEOVERS_PER_ROUND = 100


class Sweep:
    def __init__(self, registry: RoomRegistry, peers: Peers) -> None:
        self._registry = registry
        self._peers = peers

    async def run(self) -> None:
        for count in itertools.count():
            self._let_idle_tables_go()
            self._peers.beat()
            jobs = [self._take_overdue_turns()]
            if count % CATCH_UP_EVERY == 0:
                jobs.append(self._read_missed_steps())
            if count % EXPIRE_EVERY == 0:
                jobs.append(self._expire_invitations())
            # Awaited, so that rounds do not pile up while the database is away.
            await asyncio.wait([self._registry.spawn(job) for job in jobs])
            await asyncio.sleep(ROUND)

    def after_a_gap(self) -> None:
        """Notes sent while this process was not listening are lost."""
        self._registry.spawn(self._read_missed_steps())
        self._peers.call_the_roll()

    def _let_idle_tables_go(self) -> None:
        now = time.monotonic()
        for room in [room for room in self._registry.rooms.values() if not room.guests]:
            match = room.table.match
            linger = ROUND if match.over and len(match.deals) <= QUICK_TO_LOAD else IDLE
            if now - room.last_used > linger and not self._registry.is_busy(room):
                self._registry.forget(room)

    async def _take_overdue_turns(self) -> None:
        before = time.time() - OVERDUE
        for table_id in await self._registry.database.read(log.overdue, before, limit=TAKEOVERS_PER_ROUND):
            self._registry.spawn(self._take_over(table_id, before))

    async def _take_over(self, table_id: str, before: float) -> None:
        if await self._registry.database.write(log.claim, table_id, before):
            self._registry.take_turns(await self._registry.room(table_id))

    async def _read_missed_steps(self) -> None:
        rooms = dict(self._registry.rooms)
        last = await self._registry.database.read(log.last_numbers, list(rooms))
        for table_id, room in rooms.items():
            if table_id not in last or last[table_id] > room.table.number:
                self._registry.spawn(room.catch_up())

    async def _expire_invitations(self) -> None:
        await self._registry.database.write(log.expire_invitations, time.time() - INVITATION_LASTS)
