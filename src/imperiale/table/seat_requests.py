"""Asking for a seat that was lost with a cookie, and taking back one that was given away.

No program can tell the true owner from a stranger, or from an opponent in a private window. So a seat never
changes hands unnoticed: it must be disconnected, its owner can take it back, and the match is marked.
"""

import hashlib
from collections.abc import Collection
from typing import Literal, NotRequired, TypedDict

from ..game.errors import gettext_noop
from ..game.heading import clean_name
from . import steps
from .commands import require_seat
from .refusal import RefusalError
from .table import REQUESTS_A_DAY, SeatRequest, Table

_DAY = 24 * 60 * 60
_REQUESTS_A_DAY_EACH = REQUESTS_A_DAY // 2
_CONNECTED = gettext_noop("this seat is connected; close the table in the other browser, and try in a minute")


class RequestSeatCommand(TypedDict):
    type: Literal["request_seat"]
    seat: int
    name: NotRequired[str | None]


class AnswerRequestCommand(TypedDict):
    type: Literal["answer_request"]
    #: The `number` of the request, so that an answer cannot land on one that has taken its place.
    request: int
    agree: bool


class OwnSeatCommand(TypedDict):
    type: Literal["withdraw_request", "reclaim"]


SeatCommand = RequestSeatCommand | AnswerRequestCommand | OwnSeatCommand


def handle(
    table: Table, person: str | None, command: SeatCommand, connected: Collection[int], now: float
) -> steps.Step | None:
    """As `commands.handle`, but it is not for seated people alone. `now` is in seconds since 1970."""
    if person is None:
        raise RefusalError("this needs cookies; allow them and reload the page", "no_cookie")
    request = table.seat_request if table.seat_request and table.seat_request.person == person else None
    match command["type"]:
        case "request_seat":
            if request and request.seat == command["seat"]:
                return None
            if objection := _objection(table, person, command["seat"], connected):
                raise RefusalError(objection, "not_now")
            _require_patience(table, person, now)
            return steps.RequestSeat(command["seat"], person, now, clean_name(command.get("name")))
        case "answer_request":
            return _answer(table, require_seat(table, person), command, connected)
        case "withdraw_request":
            return steps.DropRequest(request.seat, "withdrawn") if request else None
        case "reclaim":
            if person in table.people:
                return None
            if not may_reclaim(table, person):
                raise RefusalError("that cannot be done now", "not_now")
            return steps.Reclaim(person)


def lapse(table: Table, connected: Collection[int]) -> steps.DropRequest | None:
    """A host takes this step as soon as it has the owner connected, which other processes may not know."""
    request = table.seat_request
    return steps.DropRequest(request.seat, "lapsed") if request and request.seat in connected else None


def requestable(table: Table, person: str | None, connected: Collection[int]) -> list[int]:
    if person is None or person in table.people:
        return []
    return [seat for seat in range(len(table.people)) if not _objection(table, person, seat, connected)]


def may_reclaim(table: Table, person: str | None) -> bool:
    return (former := table.former_owner(person)) is not None and former.may_reclaim


def code_of(request: SeatRequest) -> str:
    """The asker tells it to the players by other means, so that they know the request to be his."""
    digest = hashlib.sha256(f"{request.person} {request.number}".encode()).hexdigest()
    return str(1000 + int(digest, 16) % 9000)


def _objection(table: Table, person: str, seat: int, connected: Collection[int]) -> str | None:
    former = table.former_owner(person)
    # Whoever has seen one hand must see no other.
    if person in table.people or (former and (former.may_reclaim or former.seat != seat)):
        return gettext_noop("you have had a seat at this table, and cannot ask for another")
    if not table.may_resign():
        return gettext_noop("a seat can be asked for only while the match goes on")
    # One who has left could not be told.
    if seat not in table.humans:
        return gettext_noop("this seat cannot be asked for: it is a bot’s, or its player has left for good")
    if table.humans == {seat}:
        return gettext_noop("there is no other player here who could agree")
    if seat in connected:
        return _CONNECTED
    return gettext_noop("another request for a seat must be answered first") if table.seat_request else None


def _require_patience(table: Table, person: str, now: float) -> None:
    lately = [each.person for each in table.requests_made if each.at > now - _DAY]
    if len(lately) >= REQUESTS_A_DAY or lately.count(person) >= _REQUESTS_A_DAY_EACH:
        raise RefusalError("seats have been asked for too often at this table; try tomorrow", "too_many")


def _answer(
    table: Table, seat: int, command: AnswerRequestCommand, connected: Collection[int]
) -> steps.Step | None:
    request = table.seat_request
    if request is None or request.number != command["request"]:
        raise RefusalError("that request is no longer open", "not_now")
    if seat not in table.request_awaits:
        return None
    if not command["agree"]:
        return steps.DropRequest(request.seat, "refused")
    if table.request_awaits != {seat}:
        return steps.AgreeToRequest(seat)
    return lapse(table, connected) or steps.HandOver(request.seat, request.person)
