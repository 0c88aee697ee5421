"""What is worth what. A claim is a score that the cards have earned, before it meets the scoreboard."""

from collections.abc import Sequence
from typing import NamedTuple

from .cards import Cards
from .events import Reason
from .rules import Rules

#: In points: the least score, once marked with a counter; an imperial (rules 7.2); every trick (rules 6.3).
COUNTER = 4
IMPERIAL = 24
CAPOT = 2 * IMPERIAL


class Claim(NamedTuple):
    seat: int
    reason: Reason
    points: int
    cards: Cards = ()


def clockwise_from(seat: int, players: int) -> list[int]:
    return [(seat + step) % players for step in range(players)]


def in_turn(dealer: int, players: int) -> list[int]:
    """Clockwise, starting with elder (rules 2.2)."""
    return clockwise_from(dealer + 1, players)


def trick_points(rules: Rules, won: int) -> int:
    """What `won` tricks bring at the end of the deal (rules 6.1, 6.3)."""
    if rules.capot and won == rules.tricks:
        return CAPOT
    return COUNTER * max(0, won - rules.book)


def trick_claims(rules: Rules, dealer: int, tricks: Sequence[int]) -> list[Claim]:
    """The most tricks score first; players with as many score in turn (rules 6.2)."""
    reason = Reason.CAPOT if rules.capot and rules.tricks in tricks else Reason.TRICKS
    seats = sorted(in_turn(dealer, rules.players), key=lambda seat: -tricks[seat])
    return [Claim(seat, reason, points) for seat in seats if (points := trick_points(rules, tricks[seat]))]
