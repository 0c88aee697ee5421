"""What a reader is told of requests for seats, and of seats that have changed hands."""

from collections.abc import Iterable

from ...table import seat_requests, steps
from ...table.table import Table
from ...words import Narrator, Words
from ..wire.table import NoticeJson, SeatRequestJson


def request_json(table: Table, person: str | None, narrator: Narrator) -> SeatRequestJson | None:
    """Other watchers must not learn its code."""
    request, say = table.seat_request, narrator.words.say
    if request is None or (narrator.you is None and request.person != person):
        return None
    name = narrator.name(request.seat)
    if request.person == person:
        text = say("You ask to take over from {name}.", name=name)
    elif request.name:
        text = say(
            "Someone who goes by “{asker}” asks to take over from {name}.", asker=request.name, name=name
        )
    else:
        text = asked_for(narrator, request.seat)
    return {
        "number": request.number,
        "seat": request.seat,
        "code": seat_requests.code_of(request),
        "awaited": sorted(table.request_awaits),
        "text": text,
    }


def asked_for(narrator: Narrator, seat: int) -> str:
    if seat == narrator.you:
        return narrator.words.say("Someone asks for your seat. Open the table to keep it.")
    return narrator.words.say("Someone asks to take over from {name}.", name=narrator.name(seat))


def seat_lost(words: Words, may_reclaim: bool) -> str:
    if may_reclaim:
        return words.say("Your seat has been given to someone else.")
    return words.say("The seat that you had has been taken back.")


def seat_note(table: Table, person: str | None, words: Words) -> str | None:
    """For a watcher who has had a seat here, or has asked for one in vain."""
    if person in table.people or (table.seat_request and table.seat_request.person == person):
        return None
    if former := table.former_owner(person):
        return seat_lost(words, former.may_reclaim)
    asked = any(each.person == person for each in table.requests_made)
    return words.say("Your request has ended, and you did not get the seat.") if asked else None


def mark(handovers: Iterable[tuple[int, int]], narrator: Narrator) -> str | None:
    say = narrator.words.say
    told = (
        say("Your seat changed hands in deal {number}.", number=deal)
        if seat == narrator.you
        else say("{name}: this seat changed hands in deal {number}.", name=narrator.name(seat), number=deal)
        for seat, deal in handovers
    )
    return " ".join(told) or None


def request_notices(before: Table, step: steps.Step, narrator: Narrator) -> list[NoticeJson]:
    """A watcher has his `seat_note` instead."""
    say = narrator.words.say
    if narrator.you is None:
        return []
    match step:
        case steps.RequestSeat(seat) if seat != narrator.you:
            return [{"code": "seat_requested", "text": asked_for(narrator, seat)}]
        case steps.DropRequest(seat) if seat == narrator.you:
            return [{"code": "request_dropped", "text": say("Someone asked for your seat. It stays yours.")}]
        case steps.DropRequest(seat):
            text = say("{name} keeps the seat.", name=narrator.name(seat))
            return [{"code": "request_dropped", "text": text}]
        case steps.HandOver(seat):
            text = say("Someone takes over from {name}.", name=narrator.name(seat))
            return [
                {"code": "handed_over", "text": say("The seat is yours.") if seat == narrator.you else text}
            ]
        case steps.Reclaim(person) if former := before.former_owner(person):
            text = say("{name} takes the seat back.", name=narrator.name(former.seat))
            own = former.seat == narrator.you
            return [{"code": "reclaimed", "text": say("The seat is yours.") if own else text}]
    return []
