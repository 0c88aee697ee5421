"""Each card's chance of winning the match, were all cards in sight.

For two players it is exact, but for `Stakes.quick`. For three it is an estimate.
"""

from collections.abc import Sequence

import numpy as np

from ..game import Card, Cards, Deal
from ..game.position import Position
from ..game.scoreboard import Scoreboard
from ..solver.search import best_line, searcher
from ..solver.three import ThreeSearcher
from .equity import Chances
from .stakes import Scale, Stakes, stakes_of

THREE_LEVEL = 1


def open_chances(deal: Deal) -> dict[Card, float]:
    """For the mover of a deal in play."""
    cards = deal.position.legal_cards
    return dict(
        zip(cards, chances_in([deal.position], _stakes(deal), deal.board, cards)[0].tolist(), strict=True)
    )


def open_line(deal: Deal, card: Card) -> Cards:
    """`card`, and then the best play of all to the end of the deal."""
    stakes, position = _stakes(deal), deal.position
    if position.rules.players == 3:
        return ThreeSearcher(position, stakes.aims, THREE_LEVEL).line(position, deal.board, card)
    return (card, *best_line(deal.play(card), _scale(stakes, position).payoff))


def chances_in(positions: Sequence[Position], stakes: Stakes, board: Scoreboard, cards: Cards) -> Chances:
    """A row for each of the `positions`, which differ only in what is hidden, and a column for each card."""
    first = positions[0]
    assert first.turn is not None
    if stakes.rules.players == 3:
        three = ThreeSearcher(first, stakes.aims, THREE_LEVEL)
        ends = np.array([three.results(position, board, cards) for position in positions])
        return stakes.chances(ends[:, :, 0], ends[:, :, 1])[..., first.turn]
    scale = _scale(stakes, first)
    with searcher() as two:
        values = [two.values(position, board, scale.payoff, cards) for position in positions]
    return scale.chances(values, first.turn)


def _stakes(deal: Deal) -> Stakes:
    return stakes_of(deal.position.rules, deal.opening, deal.layout.dealer)


def _scale(stakes: Stakes, position: Position) -> Scale:
    return stakes.quick if position.rules.draw and len(position.talon) > 2 else stakes.exact
