"""The three parts of a search. The levels, hints and the review are arrangements of them.

A *sample* is a deal that fits the view, known by its number in the view's `Sampler`.
"""

from dataclasses import dataclass, field
from random import Random
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from ..game import Card, Cards
from ..solver.batch import Integers
from .equity import Chances

#: Records of the kernel's, one for each sample.
Deals = NDArray[Any]


class Belief(Protocol):
    """Which deals, and how likely."""

    def draw(self, rng: Random, many: int) -> Integers:
        """Samples, each about as often as it is likely."""

    def likelihoods(self, samples: Integers) -> NDArray[np.float64]:
        """How likely each is, against the others."""


class Evaluator(Protocol):
    """What a card is worth in one deal."""

    #: So many samples take some hundredths of a second. The time cap is looked at between them.
    batch: int

    def deals(self, samples: Integers) -> Deals:
        """The samples, as `chances` takes them or any part of them."""

    def chances(self, deals: Deals, cards: Cards) -> Chances:
        """The mover's chance of winning the match: a row for each sample, and a column for each card."""


@dataclass(frozen=True)
class Prior:
    """What a policy makes of the cards unsearched. It decides among few samples, and fades among many."""

    #: The policy's own card, and those that are worth a search.
    card: Card
    plausible: Cards
    #: Its estimate of each card's chance, which counts as `weight` samples, each of this much `noise`.
    chances: dict[Card, float] = field(default_factory=dict)
    weight: float = 0
    noise: float = 0
    #: A policy that estimates nothing favours its card instead, by so many times the noise of one sample.
    head_start: float = 0
    #: The chances that are known exactly, which no sample changes.
    certain: dict[Card, float] = field(default_factory=dict)

    def posterior(self, cards: Cards, by_sample: Chances) -> Chances:
        estimates = np.array([self.chances.get(card, 0) for card in cards])
        blend = (by_sample.sum(axis=0) + self.weight * estimates) / (len(by_sample) + self.weight)
        return np.array([self.certain.get(card, chance) for card, chance in zip(cards, blend, strict=True)])
