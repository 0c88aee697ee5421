"""Deals for two as the kernel's batches: the samples of a view, or one deal whose cards are known."""

import numpy as np

from ..game import Cards, Deal, Suit, View
from ..game.cards import pack
from ..game.marks import played_cards
from ..solver.batch import Batch, Integers
from ..solver.numbering import numbers
from .stakes import Stakes, stakes_in


def as_dealt(view: View, places: Integers) -> Batch:
    """The view's deal at its first lead, once for each row of `Sampler.places`."""
    assert view.trumps
    number = np.array([numbers(view.trumps)[card] for card in pack(2)], np.int64)
    # Small numbers have the fastest sort.
    return _dealt(stakes_in(view), number[places.astype(np.int8).argsort(axis=1, kind="stable")])


def as_it_stands(view: View, places: Integers) -> Batch:
    """The same, after the cards that have been played."""
    assert view.trumps
    return _after(as_dealt(view, places), view.trumps, played_cards(view))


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
    batch.replay([numbers(trumps)[card] for card in played])
    return batch
