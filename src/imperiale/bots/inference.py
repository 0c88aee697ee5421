"""Beliefs without a network: all deals alike, or less likely where the others' play speaks against them."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..game import Card, Cards, Played, Took, View
from ..game.cards import of_suit, pack
from ..game.tricks import beats, best_card
from ..solver.batch import Integers
from .sampling import Sampler

#: So many times more deals are weighed than are drawn.
POOL = 4

# The odds that a player does each of these, against one who could not. They are milder than those seen
# between bots, as people differ.
WASTES_A_HIGH_CARD = 0.25
DUCKS = 0.25
LEADS_UNDER_HIS_TOP_CARD = 0.4
HOLDS_BACK_THE_TOP_TRUMP = 0.4


class Tell(NamedTuple):
    """With any of these `cards`, `seat` would seldom have played as he did."""

    seat: int
    #: As a mask of their places in the pack.
    cards: int
    odds: float


class UniformBelief(NamedTuple):
    sampler: Sampler

    def draw(self, rng: Random, many: int) -> Integers:
        return self.sampler.spread_numbers(rng, many)

    def likelihoods(self, samples: Integers) -> NDArray[np.float64]:
        return np.ones(len(samples))


class TellBelief(NamedTuple):
    sampler: Sampler
    tells: list[Tell]

    def draw(self, rng: Random, many: int) -> Integers:
        pool = self.sampler.spread_numbers(rng, POOL * many)
        return resampled(pool, self.likelihoods(pool), many, rng)

    def likelihoods(self, samples: Integers) -> NDArray[np.float64]:
        places, likelihoods = self.sampler.places(samples), np.ones(len(samples))
        bits = 1 << np.arange(places.shape[1], dtype=np.int64)
        hands = {seat: (places == seat) @ bits for seat in {tell.seat for tell in self.tells}}
        for seat, cards, odds in self.tells:
            likelihoods *= np.where(hands[seat] & cards, odds, 1)
        return likelihoods


def tells(view: View) -> list[Tell]:
    """For a deal with no drawing. A habit that shows several times counts once."""
    found: dict[Tell, None] = {}
    live = [card for card in pack(view.rules.players) if card is not view.turnup or not view.talon_size]
    bits = {card: 1 << place for place, card in enumerate(pack(view.rules.players)) if card not in view.hand}
    trick: Cards = ()
    for event in view.events:
        if isinstance(event, Played):
            live.remove(event.card)
            if event.seat != view.seat:
                for cards, odds in _unlikely(view, event.card, trick, tuple(live)):
                    found[Tell(event.seat, sum([bits.get(card, 0) for card in cards]), odds)] = None
            trick += (event.card,)
        elif isinstance(event, Took):
            trick = ()
    return [tell for tell in found if tell.cards]


def resampled(pool: Integers, likelihoods: NDArray[np.float64], many: int, rng: Random) -> Integers:
    """Systematic resampling: `many` of the pool, at even steps along the running total of its likelihoods."""
    totals = likelihoods.cumsum()
    marks = (rng.random() + np.arange(many)) / many * totals[-1]
    return np.asarray(pool[totals[:-1].searchsorted(marks)])


def _unlikely(view: View, card: Card, trick: Cards, live: Cards) -> Iterator[tuple[Cards, float]]:
    trumps = view.trumps
    assert trumps
    suit = of_suit(live, card.suit)
    if not trick:
        if suit and suit[0].rank > card.rank:
            yield suit[:1], LEADS_UNDER_HIS_TOP_CARD
        if card.suit is not trumps:
            yield of_suit(live, trumps)[:1], HOLDS_BACK_THE_TOP_TRUMP
        return
    best, honours = best_card(trick, trumps), view.rules.honours(trumps)
    last = len(trick) == view.rules.players - 1
    winning = tuple([other for other in suit if beats(other, best, trumps)])
    lower = tuple([other for other in suit if other.rank < card.rank and other not in honours])
    if not beats(card, best, trumps):
        yield lower, WASTES_A_HIGH_CARD
        if last and not view.rules.head:
            yield winning, DUCKS
    elif last and card not in honours:
        yield tuple([other for other in lower if other in winning]), WASTES_A_HIGH_CARD
