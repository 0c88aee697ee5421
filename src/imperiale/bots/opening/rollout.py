"""The evaluator of the opening: the policy plays on until the talon is drawn, and the rest is solved.

Unlike a search with open cards, it never supposes that anyone sees the talon.
"""

import numpy as np

from ...game import Cards, Deal, Rules, Suit, View
from ...game.cards import pack
from ...game.marks import played_cards
from ...solver.batch import Batch, Integers
from ...solver.kernel.state import NO_CARD
from ...solver.numbering import numbers
from ...solver.search import searcher
from ..equity import Chances
from ..sampling import Sampler
from ..stakes import Stakes, stakes_in
from .features import Floats, situation
from .network import Network, Opinion, trained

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

    def chances(self, samples: list[int], cards: Cards) -> Chances:
        view, played = self._view, played_cards(self._view)
        assert view.trumps
        batch = _after(as_dealt(view, self._sampler.places(samples)), view.trumps, played)
        batch.draw_by_seat()
        return card_chances(batch, stakes_in(view), len(played), view.trumps, cards)


def as_dealt(view: View, places: Integers) -> Batch:
    """The view's deal at its first lead, once for each row of `Sampler.places`."""
    assert view.trumps
    number = np.array([numbers(view.trumps)[card] for card in pack(2)], np.int64)
    return _dealt(stakes_in(view), number[places.argsort(axis=1)])


def batch_of(deal: Deal) -> Batch:
    """This one deal, as it stands."""
    layout, trumps = deal.layout, deal.position.trumps
    cards = [
        numbers(trumps)[card] for card in (*layout.hands[0], *layout.hands[1], *layout.talon, layout.turnup)
    ]
    return _after(_dealt(stakes_in(deal), np.array([cards], np.int64)), trumps, deal.plays)


def _dealt(stakes: Stakes, packs: Integers) -> Batch:
    return Batch.dealt(stakes.rules, packs, stakes.dealer, stakes.start, stakes.finish)


def _after(batch: Batch, trumps: Suit, played: Cards) -> Batch:
    for card in played:
        batch.step(numbers(trumps)[card])
    return batch


def opinion_of(network: Network, batch: Batch, situations: Floats) -> Opinion:
    """`situations` has a row for each seat."""
    return network(batch.knowledge(), situations[batch.deals["seat"]])


def policy_step(network: Network, batch: Batch, situations: Floats) -> Integers:
    """Plays the policy's card in each deal, and returns them."""
    legal = batch.legal()
    cards = np.where(legal, np.frexp(legal)[1] - 1, NO_CARD)
    if len(choices := np.flatnonzero(legal & legal - 1)):
        cards[choices] = opinion_of(network, batch.take(choices), situations).advantages.argmax(axis=1)
    batch.step(cards)
    return cards


def card_chances(batch: Batch, stakes: Stakes, plies: int, trumps: Suit, cards: Cards) -> Chances:
    """The mover's chance after each of his `cards`, in deals that have all had the same `plies` played."""
    seat, situations = batch.deals["seat"][0], situation(stakes)
    tries = batch.take(np.arange(len(batch)).repeat(len(cards)))
    tries.step(np.tile([numbers(trumps)[card] for card in cards], len(batch)))
    for _ in range(plies + 1, DRAWING_PLIES):
        policy_step(trained(), tries, situations)
    chances = ending_chances(tries, stakes).reshape(len(batch), len(cards))
    return 1 - chances if seat else chances


def ending_chances(batch: Batch, stakes: Stakes) -> Chances:
    """Seat 0's, once the talon is drawn."""
    with searcher() as two:
        return stakes.quick.chance(two.endings(batch, stakes.quick.payoff))
