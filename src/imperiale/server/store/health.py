"""Whether the store would keep a card now."""

import asyncio

from .database import Database
from .probe import try_writing

#: Seconds that a check waits for the look at every page. A large file's verdict comes with a later check.
_EXAMINATION = 1


class Health:
    """Checks that come together share the work, so that they take little from the cards."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._writing: asyncio.Task[None] | None = None
        self._examining: asyncio.Task[None] | None = None

    async def check(self) -> None:
        if self._examining is None or self._examining.done():
            self._examining = _begun(asyncio.create_task(self._database.examine()))
        examining = self._examining
        if (await asyncio.wait([examining], timeout=_EXAMINATION))[0]:
            examining.result()
        if damage := self._database.damage:
            raise damage.with_traceback(None)
        if self._writing is None or self._writing.done():
            self._writing = _begun(asyncio.create_task(self._database.write(try_writing)))
        await asyncio.shield(self._writing)


def _begun(task: asyncio.Task[None]) -> asyncio.Task[None]:
    """Its failure is no news if nobody waits for it any more."""
    task.add_done_callback(lambda _: task.cancelled() or task.exception())
    return task
