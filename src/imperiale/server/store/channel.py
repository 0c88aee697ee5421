"""Notes between the server processes that share a PostgreSQL database, by LISTEN and NOTIFY."""

import asyncio
import json
import secrets
import threading
import time
from collections.abc import Callable, Sequence
from typing import Any

from sqlalchemy import Connection, Engine, func, select

Note = Sequence[Any]

_CHANNEL = "imperiale"
_NOTES_PER_PAYLOAD = 50  # a payload may have 8,000 bytes, and no note has over 150
_LOOK_UP = 0.5  # seconds between looks at whether to stop, and between tries to connect
_NAME_BYTES = 6
_ECHO = 3  # seconds within which a process hears its own notes, of which it sends one a second


class Channel:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._name = secrets.token_urlsafe(_NAME_BYTES)
        self._closed = threading.Event()
        self._last_echo = time.monotonic()

    @property
    def deaf(self) -> bool:
        """As it is behind a pooler in transaction mode, which takes LISTEN and passes nothing on."""
        return time.monotonic() - self._last_echo > _ECHO

    def send(self, connection: Connection, notes: Sequence[Note]) -> None:
        """The other processes hear these when, and only if, the transaction commits."""
        for start in range(0, len(notes), _NOTES_PER_PAYLOAD):
            payload = json.dumps([self._name, notes[start : start + _NOTES_PER_PAYLOAD]])
            connection.execute(select(func.pg_notify(_CHANNEL, payload)))

    async def listen(self, hear: Callable[[str, list[Note]], None], connected: Callable[[], None]) -> None:
        """Call `hear(sender, notes)` on the event loop until cancelled, and `connected()` after every gap.

        PostgreSQL keeps nothing for a listener who is away, so `connected` must find out what it missed.
        """
        loop = asyncio.get_running_loop()
        try:
            # A thread, since psycopg's own asyncio support does not work with Windows's default loop.
            await asyncio.to_thread(self._listen, loop, hear, connected)
        finally:
            self._closed.set()

    def _listen(
        self,
        loop: asyncio.AbstractEventLoop,
        hear: Callable[[str, list[Note]], None],
        connected: Callable[[], None],
    ) -> None:
        import psycopg

        address = self._engine.url.set(drivername="postgresql")
        _, options = self._engine.dialect.create_connect_args(address)
        while not self._closed.is_set():
            try:
                with psycopg.connect(**options, autocommit=True) as connection:
                    connection.execute(f"LISTEN {_CHANNEL}")
                    loop.call_soon_threadsafe(connected)
                    while not self._closed.is_set():
                        for notification in connection.notifies(timeout=_LOOK_UP):
                            sender, notes = json.loads(notification.payload)
                            if sender == self._name:
                                self._last_echo = time.monotonic()
                            else:
                                loop.call_soon_threadsafe(hear, sender, notes)
            except (psycopg.Error, ValueError):
                self._closed.wait(_LOOK_UP)
