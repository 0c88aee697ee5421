"""A `View` as a line of text, in the spelling of records. It is part of the versioned encoding."""

from collections.abc import Iterable

from ..game import Announced, Card, Dealt, Drew, Event, Played, Showed, View
from ..game.cards import in_order, pack
from ..game.marks import played_cards, won_cards
from ..game.scoreboard import Scoreboard


def recalled(view: View) -> str:
    """All that the seat has seen and heard in this deal. Scores are left out, as they follow from it."""
    return " ".join([_who(view), _score(view.opening), *filter(None, map(_event, view.events))])


def present(view: View) -> str:
    """How things stand, without the order in which they came about."""
    seats = range(view.rules.players)
    said = (event for event in view.events if isinstance(event, Announced | Showed))
    parts = [
        _who(view),
        _score(view.board),
        f"dealer={view.dealer} turnup={view.turnup} turn={view.turn}",
        f"hand={_cards(view.hand)} trick={_cards(view.trick)}",
        "played=" + "/".join(_cards(in_order(played_cards(view, seat))) for seat in seats),
        "won=" + "/".join(_cards(in_order(won_cards(view, seat))) for seat in seats),
        *(_event(event) for event in view.events if isinstance(event, Drew) and event.card is view.turnup),
        *sorted(map(_event, said)),
    ]
    return " ".join(parts)


def _who(view: View) -> str:
    return f"seat={view.seat}"


def _score(board: Scoreboard) -> str:
    scores, card_points = "/".join(map(str, board.scores)), "/".join(map(str, board.card_points))
    return f"deals={board.deals_played} score={scores} card_points={card_points}"


def _event(event: Event) -> str:
    if type(event) is Played:
        return f"{event.seat}:{_NAMES[event.card]}"
    if type(event) is Drew:
        return f"{event.seat}:draws({event.card or '?'})"
    if type(event) is Announced:
        return f"{event.seat}:point({','.join(str(part) for part in (event.answer, event.point) if part)})"
    if type(event) is Showed:
        return f"{event.seat}:{event.kind}({_cards(event.cards)})"
    if type(event) is Dealt:
        return f"dealer={event.dealer} turnup={event.turnup} dealt={_cards(event.hand)}"
    return ""


def _cards(cards: Iterable[Card]) -> str:
    return ",".join([_NAMES[card] for card in cards])


_NAMES = {card: str(card) for card in pack(3)}
