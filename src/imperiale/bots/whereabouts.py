"""Where the unseen cards lie, by a search's own belief."""

from random import Random
from time import monotonic

import numpy as np

from ..game import Card
from .choices import cards_out
from .pimc import Pimc

#: So many deals are weighed between looks at the clock, and so many times at most.
BATCH, BATCHES = 100, 10
#: No estimate comes nearer to a certainty.
DOUBT = 0.005


def whereabouts(pimc: Pimc, rng: Random, deadline: float) -> dict[Card, float]:
    """The chance that the next seat holds each. Else it is in the talon, or with three in the last hand.

    The count of the deals that fit is exact, so 0 and 1 are certain. Samples only estimate how far the
    others' choice of cards shifts that count.
    """
    view, sampler = pimc.view, pimc.sampler
    assert view.seat is not None
    seat, samples, weights = (view.seat + 1) % view.rules.players, list[int](), list[float]()
    while not samples or (len(samples) < BATCH * BATCHES and monotonic() < deadline):
        samples += (batch := sampler.spread_numbers(rng, BATCH))
        weights += pimc.belief.likelihoods(batch)
    counted, held = sampler.shares(seat), sampler.received(seat, samples)

    def chance(card: Card) -> float:
        if counted[card] in (0, 1):
            return counted[card]
        shift = np.average(held[card], weights=weights) - held[card].mean()
        return float(np.clip(counted[card] + shift, DOUBT, 1 - DOUBT))

    return {card: chance(card) for card in cards_out(view) if card is not view.turnup or not view.talon_size}
