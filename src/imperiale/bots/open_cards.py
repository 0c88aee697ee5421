"""The evaluator with all cards in sight: exact for two players, and an estimate for three."""

from collections.abc import Sequence
from functools import partial
from math import inf
from time import monotonic

import numpy as np

from ..game import Card, Cards, Deal, View
from ..game.position import Position
from ..game.scoreboard import Scoreboard
from ..solver.deadline import until
from ..solver.search import best_line, searcher
from ..solver.three import ThreeSearcher
from .equity import Chances
from .sampling import Sampler
from .stakes import Scale, Stakes, stakes_in

#: Each seat tries its cards, and plays each out by rule of thumb. A level more costs twenty times as much.
THREE_LEVEL = 1
#: Card points make a search up to fifty times dearer. In a hurry they are exact only with so few in hand.
FEW_CARDS = 7


class OpenCards:
    """For a deal with at most the turn-up and one card left to draw."""

    def __init__(self, view: View, sampler: Sampler, deadline: float = inf) -> None:
        """A `deadline` is for the interpreted kernel, and hurries it."""
        self._view, self._sampler, self._deadline = view, sampler, deadline
        self.batch = 2 if view.format.by_card_points and view.rules.players == 2 else 32

    def chances(self, samples: list[int], cards: Cards) -> Chances:
        positions = [self._sampler.position(self._sampler.layout(sample)) for sample in samples]
        keys = [(position.hands, position.white) for position in positions]
        distinct = dict(zip(keys, positions, strict=True))
        view, rows = self._view, list(map(list(distinct).index, keys))
        search = partial(chances_in, list(distinct.values()), stakes_in(view), view.board, cards)
        if view.rules.draw:
            # With the talon drawn the exact card is within reach, and so gets the first half of the time.
            with until((monotonic() + self._deadline) / 2):
                return search()[rows]
        return search(hurried=self._deadline < inf)[rows]


def open_chances(deal: Deal, hurried: bool = False) -> dict[Card, float]:
    """For the mover of a deal in play."""
    cards = deal.position.legal_cards
    chances = chances_in([deal.position], stakes_in(deal), deal.board, cards, hurried)
    return dict(zip(cards, chances[0].tolist(), strict=True))


def open_line(deal: Deal, card: Card, hurried: bool = False) -> Cards:
    """`card`, and then the best play of all to the end of the deal."""
    stakes, position = stakes_in(deal), deal.position
    if position.rules.players == 3:
        return ThreeSearcher(position, stakes.aims, THREE_LEVEL).line(position, deal.board, card)
    return (card, *best_line(deal.play(card), _scale(stakes, position, hurried).payoff))


def chances_in(
    positions: Sequence[Position], stakes: Stakes, board: Scoreboard, cards: Cards, hurried: bool = False
) -> Chances:
    """A row for each of the `positions`, which differ only in what is hidden, and a column for each card."""
    first = positions[0]
    assert first.turn is not None
    if stakes.rules.players == 3:
        three = ThreeSearcher(first, stakes.aims, THREE_LEVEL)
        ends = np.array([three.results(position, board, cards) for position in positions])
        return stakes.chances(ends[:, :, 0], ends[:, :, 1])[..., first.turn]
    scale = _scale(stakes, first, hurried)
    with searcher() as two:
        values = [two.values(position, board, scale.payoff, cards) for position in positions]
    return scale.chances(values, first.turn)


def _scale(stakes: Stakes, position: Position, hurried: bool) -> Scale:
    early = max(map(len, position.hands)) > FEW_CARDS
    return stakes.quick if hurried and early and stakes.exact.payoff.per_card_point else stakes.exact
