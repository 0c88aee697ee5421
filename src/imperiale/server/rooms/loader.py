"""From a stored log to its table. A long one takes seconds, which nobody else must wait for."""

import asyncio
from collections.abc import Callable

from ...table import steps
from ...table.refusal import no_such_table
from ...table.seating import TABLE_ID
from ...table.table import Table
from ..store import log
from ..store.database import Database

#: In characters of the log: twenty deals or more.
LONG = 20_000


class Loader:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._replaying: dict[str, asyncio.Task[Table]] = {}
        self._one_long_log = asyncio.Lock()

    async def load(self, table_id: str, charge: Callable[[int], None] | None) -> Table:
        """Those who ask for a table at the same time share one replay."""
        if table_id not in self._replaying:
            texts = (
                await self._database.read(log.steps_from, table_id, 0) if TABLE_ID.fullmatch(table_id) else []
            )
            if not texts:
                raise no_such_table()
            if table_id not in self._replaying:
                size = sum(map(len, texts))
                if charge:
                    charge(size)
                self._replaying[table_id] = asyncio.create_task(self._replay(table_id, texts, size))
        return await asyncio.shield(self._replaying[table_id])

    async def _replay(self, table_id: str, texts: list[str], size: int) -> Table:
        try:
            if size < LONG:
                return await asyncio.to_thread(steps.replay, table_id, texts)
            async with self._one_long_log:
                return await asyncio.to_thread(steps.replay, table_id, texts)
        finally:
            del self._replaying[table_id]
