"""Exact values for two players, with all the cards in sight."""

from ..game import Card, ImperialError, Match
from ..game.claims import COUNTER

__all__ = ["solve"]


def solve(match: Match) -> dict[Card, int]:
    """Each legal card's value: the points still to come in this deal, the mover's less the opponent's.

    Both play perfectly, and see all cards and the talon's order. An imperial counts 24. Wiping and the end
    of the match are ignored. The first call on a machine compiles the search, which takes some seconds.
    """
    # NumPy is loaded only by those who search.
    from .payoff import POINTS
    from .search import card_values

    require_solvable(match)
    assert match.current
    values = card_values(match.current.position, match.board, POINTS)
    return {card: COUNTER * value for card, value in values.items()}


def require_solvable(match: Match) -> None:
    if match.rules.players != 2:
        raise ImperialError("exact values exist for two players only, and this match has three")
    match.require_card_to_play()
