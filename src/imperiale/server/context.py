"""The parts of a running server, and what the headers of a request or a socket say of its sender."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

from starlette.requests import HTTPConnection
from werkzeug.http import parse_accept_header

from ..api.caller import words_for
from ..api.limits import cost_of_reading
from ..api.rows import StepRow
from ..game import Deal
from ..table.table import Table
from ..words import Words
from .addresses import base_url, client_address
from .limits import REQUESTS_AT_ONCE, AddressLimits
from .options import Options
from .review_queue import ReviewQueue
from .rooms.registry import RoomRegistry
from .rooms.room import Room

COOKIE = "imperiale"


@dataclass(frozen=True, slots=True)
class Services:
    options: Options
    registry: RoomRegistry
    reviews: ReviewQueue
    limits: AddressLimits = field(default_factory=AddressLimits)
    #: The routes run on these, and so may wait and compute while the event loop goes on with live tables.
    threads: ThreadPoolExecutor = field(
        default_factory=lambda: ThreadPoolExecutor(REQUESTS_AT_ONCE, "request")
    )


class Visit:
    """One request or socket."""

    def __init__(self, connection: HTTPConnection) -> None:
        self.services: Services = connection.app.state.services
        self.address = client_address(connection)
        self.base_url = base_url(connection, self.services.options)
        self.words = words_of(connection)
        self.token = connection.cookies.get(COOKIE, "")

    async def room(self, table_id: str) -> Room:
        return await self.services.registry.room(table_id, lambda size: self.spend(cost_of_reading(size)))

    async def open(self, table: Table, first: StepRow) -> None:
        await self.services.registry.open(table, first)

    async def begin_review(self, table_id: str, deals: Sequence[Deal]) -> None:
        await self.services.reviews.begin(table_id, deals)

    async def check_store(self) -> None:
        await self.services.registry.health.check()

    def spend(self, cost: float) -> None:
        """Counts costly work against the rate of his address."""
        self.services.limits.spend(self.address, cost)


def words_of(connection: HTTPConnection) -> Words:
    wishes = parse_accept_header(connection.headers.get("accept-language"))
    return words_for(query_part(connection), [tag for tag, quality in wishes if quality])


def query_part(connection: HTTPConnection) -> str:
    return f"?{connection.scope['query_string'].decode('latin-1')}"
