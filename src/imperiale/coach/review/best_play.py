"""A mistake's two lines of best play, played out on its deal: who plays each card, and how each ends."""

from typing import NamedTuple

from ...bots.hindsight import played_out
from ...game import Card, Deal, Played, Took
from .deal import Move


class Trick(NamedTuple):
    number: int
    #: By seat.
    cards: tuple[Card, ...]
    winner: int


class Line(NamedTuple):
    card: Card
    #: From the one in which `card` is played.
    tricks: tuple[Trick, ...]
    end: Deal


def best_play(deal: Deal, move: Move) -> list[Line]:
    """After the card played, and after the better one. There is none while cards are hidden."""
    if not (why := move.grade.explanation) or not why.lines:
        return []
    dealt = Deal.start(deal.position.rules, deal.layout, deal.opening)
    start = played_out(dealt, deal.plays[: move.step - 1])
    ends = [played_out(start, cards) for cards in why.lines]
    return [
        Line(cards[0], _tricks(end)[move.trick - 1 :], end)
        for cards, end in zip(why.lines, ends, strict=True)
    ]


def _tricks(deal: Deal) -> tuple[Trick, ...]:
    player = {event.card: event.seat for event in deal.events if isinstance(event, Played)}
    taken = (event for event in deal.events if isinstance(event, Took))
    return tuple(
        Trick(number, tuple(sorted(took.cards, key=player.__getitem__)), took.seat)
        for number, took in enumerate(taken, 1)
    )
