"""The evaluator of the opening: the policy plays on until the talon is drawn, and the rest is solved.

Unlike a search with open cards, it never supposes that anyone sees the talon.
"""

import numpy as np

from ...game import Cards, Rules, Suit, View
from ...game.marks import played_cards
from ...solver.batch import Batch, Integers
from ...solver.numbering import numbers
from ...solver.search import searcher
from ..batches import as_it_stands
from ..equity import Chances
from ..sampling import Sampler
from ..seams import Deals
from ..stakes import Stakes, stakes_in
from .features import situation
from .network import trained

#: Two are drawn after each trick, from a talon of eight.
DRAWING_PLIES = 8
#: With a talon of two, only one card is hidden. A search with open cards then errs less than the policy.
LEAST_TALON = 4


def is_rolled_out(rules: Rules, talon_size: int) -> bool:
    """Otherwise a position is searched with open cards."""
    return rules.draw and talon_size >= LEAST_TALON


class Rollouts:
    batch = 32

    def __init__(self, view: View, sampler: Sampler) -> None:
        self._view, self._sampler = view, sampler

    def deals(self, samples: Integers) -> Deals:
        batch = as_it_stands(self._view, self._sampler.places(samples))
        batch.draw_by_seat()
        return batch.deals

    def chances(self, deals: Deals, cards: Cards) -> Chances:
        view = self._view
        assert view.trumps
        return card_chances(
            Batch(view.rules, deals), stakes_in(view), len(played_cards(view)), view.trumps, cards
        )


def card_chances(batch: Batch, stakes: Stakes, plies: int, trumps: Suit, cards: Cards) -> Chances:
    """The mover's chance after each of his `cards`, in deals that have all had the same `plies` played."""
    seat = batch.deals["seat"][0]
    tries = batch.take(np.arange(len(batch)).repeat(len(cards)))
    tries.step([numbers(trumps)[card] for card in cards] * len(batch))
    trained().play(tries, situation(stakes), DRAWING_PLIES - plies - 1)
    chances = ending_chances(tries, stakes).reshape(len(batch), len(cards))
    return 1 - chances if seat else chances


def ending_chances(batch: Batch, stakes: Stakes) -> Chances:
    """Seat 0's, once the talon is drawn."""
    with searcher() as two:
        return stakes.quick.chance(two.endings(batch, stakes.quick.payoff))
