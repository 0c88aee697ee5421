"""What each step makes of a table."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..game import Card, Match
from ..game.position import with_seat
from ..record import loads
from ..record.handovers import read_handovers, with_handover
from ..record.stand_ins import StandIn, plays_of, read_stand_ins
from . import steps
from .duplicate import Duplicate
from .table import REQUESTS_A_DAY, FormerOwner, SeatRequest, Table


def apply(table: Table, step: steps.Step) -> Table:
    changes = _changes(table, step)
    if table.left:
        changes.setdefault("left", table.left - {_actor(table, step)})
    return replace(table, number=table.number + 1, **changes)


def replay(table_id: str, log: Sequence[str]) -> Table:
    """The table that a whole log leads to."""
    opening = steps.Open(**json.loads(log[0])[1])
    match, shared = loads(opening.record), frozenset(opening.shared)
    table = Table(table_id, match, tuple(opening.people), shared=shared, stand_ins=read_stand_ins(match))
    table = replace(table, made_slow=bool(opening.slow), handovers=read_handovers(match))
    if opening.duplicate:
        table = replace(table, duplicate=Duplicate(**opening.duplicate))
    for text in log[1:]:
        table = apply(table, steps.decode(text))
    return table


def _changes(table: Table, step: steps.Step) -> dict[str, Any]:
    """The fields of the table that the step changes."""
    match = table.match
    match step:
        case steps.Play(card):
            changes = _moved(table, match.play(Card.parse(card)))
            if match.current and (turn := match.turn) is not None and turn in table.held:
                changes["stand_ins"] = table.stand_ins | {
                    StandIn(match.current.number, turn, Card.parse(card))
                }
            return changes
        case steps.DealCards():
            return _moved(table, match.deal_cards(step.layout)) | {"ready": frozenset()}
        case steps.Undo(seat):
            back = match.take_back(seat)
            undone = set(plays_of(match.all_deals[-1])).difference(plays_of(back.all_deals[-1]))
            return _moved(table, back) | {"stand_ins": table.stand_ins - undone}
        case steps.Resign(seat):
            return _moved(table, match.resign(seat))
        case steps.Sit(seat, person, name, bot):
            names, bots = with_seat(match.names, seat, name), with_seat(match.heading.bots, seat, bot)
            seated = match.seated(names=names, bots=bots)
            return {"match": seated, "people": with_seat(table.people, seat, person)}
        case steps.Ready(seat):
            return {"ready": table.ready | {seat}}
        case steps.AgreeToUndo(seat):
            return {"undoing": (*table.undoing, seat)}
        case steps.DeclineUndo():
            return {"undoing": ()}
        case steps.Hint():
            return {"match": match.helped()}
        case steps.Hold(seat):
            return {"held": table.held | {seat}, "shared": table.shared | {seat}, "undoing": ()}
        case steps.Return(seat):
            return {"held": table.held - {seat}}
        case steps.AskRematch(seat):
            return {"rematch_asked": table.rematch_asked | {seat}}
        case steps.Rematch(table_id):
            return {"rematch": table_id}
        case steps.ForgetRematch():
            return {"rematch": None, "rematch_asked": frozenset()}
        case steps.Leave(seat):
            asked = table.rematch_asked if table.rematch else frozenset()
            return {"left": table.left | {seat}, "undoing": (), "rematch_asked": asked, "seat_request": None}
        case steps.Revoke():
            return {}
        case steps.DropRematch(seat):
            return {
                "rematch_asked": table.rematch_asked - {seat} if seat in table.rematch_asked else frozenset()
            }
        case steps.SetPace(_, slow):
            return {"made_slow": slow, "held": table.held & table.left if slow else table.held}
        case steps.RequestSeat(seat, person, at, name):
            request = SeatRequest(table.number + 1, seat, person, name, at)
            return {
                "seat_request": request,
                "requests_made": (*table.requests_made, request)[-REQUESTS_A_DAY:],
            }
        case steps.AgreeToRequest(seat):
            pending = table.seat_request
            return {"seat_request": pending and pending._replace(agreed=pending.agreed | {seat})}
        case steps.DropRequest():
            return {"seat_request": None}
        case steps.HandOver(seat, person):
            marked = with_handover(match, seat)
            changes = _reseated(table, seat, person, (*table.former_owners, _as_former(table, seat)))
            return changes | {"match": marked, "handovers": read_handovers(marked)}
        case steps.Reclaim(person):
            return _reclaimed(table, person)


def _reclaimed(table: Table, person: str) -> dict[str, Any]:
    """Those who had the seat after him lose their right to it, so that it cannot go to and fro."""
    owner = table.former_owner(person)
    assert owner
    seat, rank = owner.seat, table.former_owners.index(owner)
    formers = [
        each._replace(may_reclaim=False) if each.seat == seat and at > rank else each
        for at, each in enumerate((*table.former_owners, _as_former(table, seat)))
    ]
    named = table.match.seated(names=with_seat(table.match.names, seat, owner.name))
    asked = table.rematch_asked if table.rematch else table.rematch_asked - {seat}
    return _reseated(table, seat, person, formers) | {"match": named, "rematch_asked": asked}


def _as_former(table: Table, seat: int) -> FormerOwner:
    person = table.people[seat]
    assert person
    return FormerOwner(person, seat, table.match.names[seat])


def _reseated(table: Table, seat: int, person: str, formers: Sequence[FormerOwner]) -> dict[str, Any]:
    """What the seat's last owner had asked for or agreed to does not bind the new one."""
    return {
        "people": with_seat(table.people, seat, person),
        "former_owners": tuple(each for each in formers if each.person != person),
        "shared": table.shared | {seat},
        "left": table.left - {seat},
        "seat_request": None,
        "undoing": (),
    }


def _actor(table: Table, step: steps.Step) -> int | None:
    """The seat whose person shows by this step that he plays on."""
    if isinstance(step, steps.Play):
        return None if table.match.turn in table.held else table.match.turn
    return step.seat if isinstance(step, steps.Ready | steps.Return | steps.AskRematch) else None


def _moved(table: Table, match: Match) -> dict[str, Any]:
    request = None if match.over else table.seat_request
    return {"match": match, "moved": table.number + 1, "undoing": (), "seat_request": request}
