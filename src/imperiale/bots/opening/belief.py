"""Inference by the policy: a deal is as likely as it makes the cards that the opponent has played."""

from random import Random

import numpy as np
from numpy.typing import NDArray

from ...game import Played, View
from ...solver.batch import Integers
from ...solver.numbering import numbers
from ..batches import as_dealt
from ..exponential import exp
from ..inference import resampled
from ..sampling import Sampler
from ..stakes import stakes_in
from .features import situation
from .network import trained

#: So many times more deals are weighed than are drawn.
POOL = 2
#: The opponent is taken to play by a softmax of so many points' temperature, and so often at random.
TEMPERATURE, AT_RANDOM = 1.5, 0.1


class PolicyBelief:
    def __init__(self, view: View, sampler: Sampler) -> None:
        self._view, self._sampler = view, sampler
        self._pool, self._likelihoods = np.empty(0, np.int64), np.empty(0)

    def draw(self, rng: Random, many: int) -> Integers:
        pool = self._sampler.spread_numbers(rng, POOL * many)
        self._pool = np.concatenate([self._pool, pool])
        self._likelihoods = np.concatenate([self._likelihoods, self.likelihoods(pool)])
        # His cards say nothing of the talon's order, so a deal that is drawn twice need not repeat it.
        drawn = resampled(self._pool, self._likelihoods, many, rng).tolist()
        return np.array([self._sampler.reshuffled(each, rng) for each in drawn], np.int64)

    def likelihoods(self, samples: Integers) -> NDArray[np.float64]:
        view, likelihoods = self._view, np.ones(len(samples))
        assert view.trumps
        batch, situations = as_dealt(view, self._sampler.places(samples)), situation(stakes_in(view))
        for event in view.events:
            if isinstance(event, Played):
                card = numbers(view.trumps)[event.card]
                if event.seat != view.seat:
                    advantages = trained().opinion_of(batch, situations).advantages
                    odds, choices = exp(advantages / TEMPERATURE), np.isfinite(advantages).sum(axis=1)
                    likelihoods *= (1 - AT_RANDOM) * odds[:, card] / odds.sum(axis=1) + AT_RANDOM / choices
                batch.step(card)
        return likelihoods
