"""Which of a deal's events a seat has to be told, as they do not follow from the earlier ones."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from ..game import Announced, Dealt, Drew, Event, Played, Reason, Rules, Scored, Showed, Took, View, Wiped
from ..game.claims import in_turn

#: An answer. None says that the seat in question shows no imperial, or no more.
Told = Showed | Announced | Drew | Played | None


class Ask(StrEnum):
    IMPERIAL = "imperial"
    POINT = "point"
    DRAW = "draw"
    CARD = "card"


class Question(NamedTuple):
    ask: Ask
    seat: int


ASKED_BY = {Showed: Ask.IMPERIAL, Announced: Ask.POINT, Drew: Ask.DRAW, Played: Ask.CARD}


def next_question(view: View, known: int, silent: frozenset[int]) -> tuple[int, Question | None]:
    """How many of the view's events follow from the first `known`, and what must be told then.

    The `silent` seats are known to show nothing more before the next card.
    """
    events = view.events
    while True:
        event = events[known] if known < len(events) else None
        showing = [s for s in may_show(view.rules, events[:known]) if s not in silent]
        others = [seat for seat in showing if seat != view.seat]
        if others and not _comes_first(view, event, showing[: showing.index(others[0])]):
            return known, Question(Ask.IMPERIAL, others[0])
        match event:
            case None:
                return known, None if view.turn is None else Question(Ask.CARD, view.turn)
            case Announced(seat) if seat != view.seat:
                return known, Question(Ask.POINT, seat)
            case Drew(seat, card) if seat == view.seat and card is not view.turnup:
                return known, Question(Ask.DRAW, seat)
        known += 1


def may_show(rules: Rules, events: Sequence[Event]) -> list[int]:
    """The seats, in turn, whose time to show imperials has come with these events, and has not passed."""
    for event in reversed(events):
        match event:
            case Dealt(dealer) if rules.show == "deal":
                return in_turn(dealer, rules.players)
            case Took(winner):
                return [winner]
            case Announced() | Played() | Scored(reason=Reason.TRICKS | Reason.CAPOT):
                break
    return []


def _comes_first(view: View, event: Event | None, earlier_seats: list[int]) -> bool:
    """Does it come before whatever a seat may show? None is the end of the events."""
    match event:
        case None:  # A race stops at once.
            return view.over and view.format.is_race
        case Showed(seat):
            return seat in earlier_seats
        case Scored(reason=reason):
            return reason not in (Reason.TRICKS, Reason.CAPOT)
    return isinstance(event, Drew | Wiped)
