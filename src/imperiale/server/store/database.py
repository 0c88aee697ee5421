"""The connection to the database, and the threads that keep its waiting off the event loop."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError

from ...api.store import StoreError
from .errors import store_error
from .migrate import migrate

P = ParamSpec("P")
T = TypeVar("T")

PATIENCE = 3  # seconds to wait for a lock or a connection
READERS = 3  # threads, each with a connection


class Database:
    """Runs functions of a `Connection`, each in a transaction of its own. Failures are `StoreError`s."""

    def __init__(self, address: str | Path) -> None:
        self.engine = _engine(parse_address(address))
        self.shared = self.engine.dialect.name == "postgresql"
        # SQLite allows one writer at a time, so a second thread would only wait for the first.
        self._writer = ThreadPoolExecutor(1, "store-write")
        self._readers = ThreadPoolExecutor(READERS, "store-read")
        try:
            self.run(migrate)
        except StoreError:
            self.close()
            raise

    async def read(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await asyncio.wrap_future(self._readers.submit(self.run, work, *args, **kwargs))

    async def write(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Returns once the work is durable. It may run twice, so it must be harmless to repeat."""
        return await asyncio.wrap_future(self._writer.submit(self.run, work, *args, **kwargs))

    def run(self, work: Callable[Concatenate[Connection, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """The blocking form. A connection from before a restart of the database gets a second try."""
        first_try = True
        while True:
            try:
                with self.engine.connect() as connection:
                    result = work(connection, *args, **kwargs)
                    connection.commit()
                    return result
            except DBAPIError as error:
                if not (first_try and error.connection_invalidated):
                    raise store_error(error) from None
                first_try = False

    def close(self) -> None:
        self._writer.shutdown()
        self._readers.shutdown()
        self.engine.dispose()


def insert_into(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that can take an ON CONFLICT clause, which both databases spell alike."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def parse_address(address: str | Path) -> URL:
    """A `postgresql://` or `sqlite:///` URL, or the path of an SQLite file."""
    if isinstance(address, Path) or "://" not in address:
        return URL.create("sqlite", database=str(Path(address).expanduser()))
    with suppress(ArgumentError, ValueError):
        url = make_url(address)
        if url.get_backend_name() in ("postgresql", "postgres"):
            return url.set(drivername="postgresql+psycopg")
        if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
            return url
    raise StoreError("give the database as postgresql://user@host/name, or as sqlite:///file")


def _engine(url: URL) -> Engine:
    # Parameters are hidden because they hold the cards dealt, and errors are logged.
    if url.drivername == "sqlite":
        engine = create_engine(url, hide_parameters=True, connect_args={"timeout": PATIENCE})
        event.listen(engine, "connect", _prepare_sqlite)
        return engine
    defaults = {
        "connect_timeout": str(PATIENCE),
        # The second keeps a process that hangs from holding its locks for good.
        "options": f"-c lock_timeout={PATIENCE}s -c idle_in_transaction_session_timeout=30s",
        # Without these, a database that vanishes with its machine is waited for for hours.
        "keepalives_idle": "10",
        "keepalives_interval": "3",
        "tcp_user_timeout": "15000",
    }
    try:
        return create_engine(
            url.update_query_dict(defaults).update_query_dict(url.query), hide_parameters=True
        )
    except ImportError:
        raise StoreError(
            'PostgreSQL needs a driver: in the checkout, run pip install ".[postgres]"'
        ) from None


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA fullfsync=ON")  # a plain fsync on macOS stops at the drive's cache
    connection.execute("PRAGMA foreign_keys=ON")
