"""All that can happen to a table. Steps are what is stored, so their names and fields never change."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields, replace
from typing import Any, Literal, Self, get_args

from ..game import Card, Cards, Layout, Match
from ..game.position import with_seat
from ..record import dumps, loads
from ..record.handovers import read_handovers, with_handover
from ..record.stand_ins import StandIn, plays_of, read_stand_ins
from .duplicate import Duplicate
from .table import CLAIMS_A_DAY, Claim, FormerOwner, Table


@dataclass(frozen=True, slots=True)
class Open:
    """Step 0. The record gives the rules and their version, the names and bots, and any cards so far."""

    record: str
    people: Sequence[str | None]
    shared: Sequence[int] = ()
    duplicate: dict[str, Any] | None = None
    slow: Literal[True] | None = None

    @classmethod
    def of(cls, table: Table) -> Self:
        duplicate = asdict(table.duplicate) if table.duplicate else None
        return cls(dumps(table.match), table.people, sorted(table.shared), duplicate, table.made_slow or None)


@dataclass(frozen=True, slots=True)
class Sit:
    """With neither a person nor a bot, the seat is free again."""

    seat: int
    person: str | None = None
    name: str | None = None
    bot: str | None = None


@dataclass(frozen=True, slots=True)
class DealCards:
    dealer: int
    hands: Sequence[str]
    turnup: str
    talon: str

    @classmethod
    def of(cls, layout: Layout) -> Self:
        hands = [" ".join(map(str, hand)) for hand in layout.hands]
        return cls(layout.dealer, hands, str(layout.turnup), " ".join(map(str, layout.talon)))

    @property
    def layout(self) -> Layout:
        return Layout(
            self.dealer, tuple(map(_cards, self.hands)), Card.parse(self.turnup), _cards(self.talon)
        )


@dataclass(frozen=True, slots=True)
class Play:
    card: str
    #: Why a simpler bot than the seat's own chose it, if one did.
    trouble: str | None = None


@dataclass(frozen=True, slots=True)
class Ready:
    seat: int


@dataclass(frozen=True, slots=True)
class AgreeToUndo:
    """The first to agree is the one who asks."""

    seat: int


@dataclass(frozen=True, slots=True)
class DeclineUndo:
    seat: int


@dataclass(frozen=True, slots=True)
class Undo:
    seat: int


@dataclass(frozen=True, slots=True)
class Hint:
    pass


@dataclass(frozen=True, slots=True)
class Resign:
    seat: int


@dataclass(frozen=True, slots=True)
class Hold:
    seat: int


@dataclass(frozen=True, slots=True)
class Return:
    seat: int


@dataclass(frozen=True, slots=True)
class AskRematch:
    seat: int


@dataclass(frozen=True, slots=True)
class Rematch:
    table: str


@dataclass(frozen=True, slots=True)
class ForgetRematch:
    """Its table has been deleted."""


@dataclass(frozen=True, slots=True)
class Leave:
    seat: int


@dataclass(frozen=True, slots=True)
class Revoke:
    """The seat's person has revoked a link. A host closes his sockets, which must show their tokens anew."""

    seat: int


@dataclass(frozen=True, slots=True)
class DropRematch:
    """The seat withdraws its own offer or, if it has made none, declines the others'."""

    seat: int


@dataclass(frozen=True, slots=True)
class SetPace:
    seat: int
    slow: bool


@dataclass(frozen=True, slots=True)
class ClaimSeat:
    seat: int
    person: str
    at: float
    name: str | None = None


@dataclass(frozen=True, slots=True)
class AgreeToClaim:
    """The last to agree takes the step `HandOver` instead."""

    seat: int


@dataclass(frozen=True, slots=True)
class DropClaim:
    #: The seat that was asked for.
    seat: int
    why: Literal["refused", "withdrawn", "lapsed"]


@dataclass(frozen=True, slots=True)
class HandOver:
    seat: int
    person: str


@dataclass(frozen=True, slots=True)
class Reclaim:
    person: str


Step = (
    Sit
    | DealCards
    | Play
    | Ready
    | AgreeToUndo
    | DeclineUndo
    | Undo
    | Hint
    | Resign
    | Hold
    | Return
    | AskRematch
    | Rematch
    | ForgetRematch
    | Leave
    | Revoke
    | DropRematch
    | SetPace
    | ClaimSeat
    | AgreeToClaim
    | DropClaim
    | HandOver
    | Reclaim
)
_KINDS = {kind.__name__: kind for kind in get_args(Step)}


def apply(table: Table, step: Step) -> Table:
    changes = _changes(table, step)
    if table.left:
        changes.setdefault("left", table.left - {_actor(table, step)})
    return replace(table, number=table.number + 1, **changes)


def encode(step: Open | Step) -> str:
    values = {field.name: value for field in fields(step) if (value := getattr(step, field.name)) is not None}
    return json.dumps([type(step).__name__, values], ensure_ascii=False)


def decode(text: str) -> Step:
    kind, values = json.loads(text)
    step: Step = _KINDS[kind](**values)
    return step


def replay(table_id: str, log: Sequence[str]) -> Table:
    """The table that a whole log leads to."""
    opening = Open(**json.loads(log[0])[1])
    match, shared = loads(opening.record), frozenset(opening.shared)
    table = Table(table_id, match, tuple(opening.people), shared=shared, stand_ins=read_stand_ins(match))
    table = replace(table, made_slow=bool(opening.slow), handovers=read_handovers(match))
    if opening.duplicate:
        table = replace(table, duplicate=Duplicate(**opening.duplicate))
    for text in log[1:]:
        table = apply(table, decode(text))
    return table


def _changes(table: Table, step: Step) -> dict[str, Any]:
    """The fields of the table that the step changes."""
    match = table.match
    match step:
        case Play(card):
            changes = _moved(table, match.play(Card.parse(card)))
            if match.current and (turn := match.turn) is not None and turn in table.held:
                changes["stand_ins"] = table.stand_ins | {
                    StandIn(match.current.number, turn, Card.parse(card))
                }
            return changes
        case DealCards():
            return _moved(table, match.deal_cards(step.layout)) | {"ready": frozenset()}
        case Undo(seat):
            back = match.take_back(seat)
            undone = set(plays_of(match.all_deals[-1])).difference(plays_of(back.all_deals[-1]))
            return _moved(table, back) | {"stand_ins": table.stand_ins - undone}
        case Resign(seat):
            return _moved(table, match.resign(seat))
        case Sit(seat, person, name, bot):
            names, bots = with_seat(match.names, seat, name), with_seat(match.heading.bots, seat, bot)
            seated = match.seated(names=names, bots=bots)
            return {"match": seated, "people": with_seat(table.people, seat, person)}
        case Ready(seat):
            return {"ready": table.ready | {seat}}
        case AgreeToUndo(seat):
            return {"undoing": (*table.undoing, seat)}
        case DeclineUndo():
            return {"undoing": ()}
        case Hint():
            return {"match": match.helped()}
        case Hold(seat):
            return {"held": table.held | {seat}, "shared": table.shared | {seat}, "undoing": ()}
        case Return(seat):
            return {"held": table.held - {seat}}
        case AskRematch(seat):
            return {"rematch_asked": table.rematch_asked | {seat}}
        case Rematch(table_id):
            return {"rematch": table_id}
        case ForgetRematch():
            return {"rematch": None, "rematch_asked": frozenset()}
        case Leave(seat):
            asked = table.rematch_asked if table.rematch else frozenset()
            return {"left": table.left | {seat}, "undoing": (), "rematch_asked": asked, "claim": None}
        case Revoke():
            return {}
        case DropRematch(seat):
            return {
                "rematch_asked": table.rematch_asked - {seat} if seat in table.rematch_asked else frozenset()
            }
        case SetPace(_, slow):
            return {"made_slow": slow, "held": table.held & table.left if slow else table.held}
        case ClaimSeat(seat, person, at, name):
            claim = Claim(table.number + 1, seat, person, name, at)
            return {"claim": claim, "claims_made": (*table.claims_made, claim)[-CLAIMS_A_DAY:]}
        case AgreeToClaim(seat):
            return {"claim": table.claim and table.claim._replace(agreed=table.claim.agreed | {seat})}
        case DropClaim():
            return {"claim": None}
        case HandOver(seat, person):
            marked = with_handover(match, seat)
            changes = _reseated(table, seat, person, (*table.former_owners, _as_former(table, seat)))
            return changes | {"match": marked, "handovers": read_handovers(marked)}
        case Reclaim(person):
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
        "claim": None,
        "undoing": (),
    }


def _actor(table: Table, step: Step) -> int | None:
    """The seat whose person shows by this step that he plays on."""
    if isinstance(step, Play):
        return None if table.match.turn in table.held else table.match.turn
    return step.seat if isinstance(step, Ready | Return | AskRematch) else None


def _moved(table: Table, match: Match) -> dict[str, Any]:
    claim = None if match.over else table.claim
    return {"match": match, "moved": table.number + 1, "undoing": (), "claim": claim}


def _cards(text: str) -> Cards:
    return tuple(map(Card.parse, text.split()))
