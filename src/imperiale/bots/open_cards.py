"""The evaluator with all cards in sight: exact for two players, and an estimate for three."""

from collections.abc import Sequence

import numpy as np

from ..game import Card, Cards, Deal, View
from ..game.position import Position
from ..game.scoreboard import Scoreboard
from ..solver.search import best_line, searcher
from ..solver.three import ThreeSearcher
from .equity import Chances
from .sampling import Sampler
from .stakes import Stakes, stakes_in

#: Each seat tries its cards, and plays each out by rule of thumb. A level more costs twenty times as much.
THREE_LEVEL = 1


class OpenCards:
    """For a deal with nothing left to draw."""

    def __init__(self, view: View, sampler: Sampler) -> None:
        self._view, self._sampler = view, sampler
        self.batch = 2 if view.format.by_card_points and view.rules.players == 2 else 32

    def chances(self, samples: list[int], cards: Cards) -> Chances:
        positions = [self._sampler.position(self._sampler.layout(sample)) for sample in samples]
        keys = [(position.hands, position.white) for position in positions]
        distinct = dict(zip(keys, positions, strict=True))
        chances = chances_in(list(distinct.values()), stakes_in(self._view), self._view.board, cards)
        return chances[list(map(list(distinct).index, keys))]


def open_chances(deal: Deal) -> dict[Card, float]:
    """For the mover of a deal in play."""
    cards = deal.position.legal_cards
    return dict(
        zip(cards, chances_in([deal.position], stakes_in(deal), deal.board, cards)[0].tolist(), strict=True)
    )


def open_line(deal: Deal, card: Card) -> Cards:
    """`card`, and then the best play of all to the end of the deal."""
    stakes, position = stakes_in(deal), deal.position
    if position.rules.players == 3:
        return ThreeSearcher(position, stakes.aims, THREE_LEVEL).line(position, deal.board, card)
    return (card, *best_line(deal.play(card), stakes.exact.payoff))


def chances_in(positions: Sequence[Position], stakes: Stakes, board: Scoreboard, cards: Cards) -> Chances:
    """A row for each of the `positions`, which differ only in what is hidden, and a column for each card."""
    first = positions[0]
    assert first.turn is not None
    if stakes.rules.players == 3:
        three = ThreeSearcher(first, stakes.aims, THREE_LEVEL)
        ends = np.array([three.results(position, board, cards) for position in positions])
        return stakes.chances(ends[:, :, 0], ends[:, :, 1])[..., first.turn]
    scale = stakes.exact
    with searcher() as two:
        values = [two.values(position, board, scale.payoff, cards) for position in positions]
    return scale.chances(values, first.turn)
