"""The point and its announcement (rules 3.3)."""

from collections.abc import Sequence

from .cards import Cards, Suit
from .events import Announced, Answer


def point_of(hand: Cards) -> int:
    """The highest total of card values in one suit."""
    totals: dict[Suit, int] = {}
    for card in hand:
        totals[card.suit] = totals.get(card.suit, 0) + card.value
    return max(totals.values())


def announce(hands: Sequence[Cards], seats: Sequence[int]) -> tuple[int, list[Announced]]:
    """Who wins the point, and what each of `seats` says in turn."""
    winner, *others = seats
    best = point_of(hands[winner])
    said = [Announced(winner, None, best)]
    for seat in others:
        point = point_of(hands[seat])
        if point < best:
            said.append(Announced(seat, Answer.GOOD, None))
        elif point == best:
            said.append(Announced(seat, Answer.EQUAL, point))
        else:
            said.append(Announced(seat, Answer.NOT_GOOD, point))
            winner, best = seat, point
    return winner, said
