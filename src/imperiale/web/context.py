"""What every route may ask for: the server's parts, the caller, and his language."""

from dataclasses import dataclass, field
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from ..tables.hall import Hall
from ..tables.refusal import RefusalError
from ..tables.room import Room
from ..tables.store.people import person_of
from ..words import Words
from ..words.catalogue import pick_language
from .addresses import base_url, client_address, is_loopback
from .limits import AddressLimits, cost_of_reading
from .options import Options

COOKIE = "imperiale"


@dataclass(frozen=True, slots=True)
class Services:
    options: Options
    hall: Hall
    limits: AddressLimits = field(default_factory=AddressLimits)


class Caller:
    """One request or socket, and who is behind it."""

    def __init__(self, connection: HTTPConnection) -> None:
        self.connection = connection
        self.services: Services = connection.app.state.services
        self.hall: Hall = self.services.hall
        self.words = words_for(connection)
        self.token = connection.cookies.get(COOKIE, "")
        #: None for one who has no cookie, and so can only watch.
        self.visitor = person_of(self.token)

    @property
    def person(self) -> str:
        if self.visitor is None:
            raise RefusalError("this needs cookies; allow them and reload the page", "no_cookie")
        return self.visitor

    @property
    def local(self) -> bool:
        """Is he the user who started the server on his own machine?"""
        return self.services.options.local and is_loopback(client_address(self.connection))

    @property
    def base_url(self) -> str:
        return base_url(self.connection, self.services.options)

    def link_to(self, table_id: str) -> str:
        return f"{self.base_url}/#/table/{table_id}"

    async def room(self, table_id: str) -> Room:
        return await self.hall.room(table_id, lambda size: self.spend(cost_of_reading(size)))

    def spend(self, cost: float) -> None:
        """Counts costly work against the rate of his address."""
        self.services.limits.spend(client_address(self.connection), cost)


def words_for(connection: HTTPConnection) -> Words:
    wishes = connection.headers.get("accept-language", "").split(",")
    return Words(pick_language([connection.query_params.get("lang", ""), *wishes]))


async def _caller(connection: HTTPConnection) -> Caller:
    return Caller(connection)


Calling = Annotated[Caller, Depends(_caller)]


async def _room(table_id: str, caller: Calling) -> Room:
    return await caller.room(table_id)


#: The room of the route's `{table_id}`, up to date with the store.
InRoom = Annotated[Room, Depends(_room)]
