"""Perfect-information Monte Carlo: samples from a belief, and the worth of the cards in each of them."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from math import ceil, inf, sqrt
from random import Random
from time import monotonic

import numpy as np

from ..game import Card, Cards, Layout, View
from ..game.marks import played_cards
from ..solver.batch import Integers
from .choices import equals, is_drawing, nothing_hidden
from .cores import cores
from .equity import Chances
from .inference import TellBelief, UniformBelief, tells
from .novice import natural_card
from .open_cards import PlayedOut, Solved
from .opening.belief import PolicyBelief
from .opening.policy import network_prior
from .opening.rollout import Rollouts, is_rolled_out
from .sampling import Sampler
from .seams import Belief, Evaluator, Prior

#: More threads than this would wait for the GIL, and each has a transposition table of 16 MB.
MOST_THREADS = 8
#: Tells are worth their time from so many samples up, where more would add little.
MANY_SAMPLES = 100
NATURAL_HEAD_START = 2.5


class Pimc:
    """The belief, the policy and the evaluator that suit one view. Of equal cards it looks at one."""

    def __init__(self, view: View, effort: int, threads: int | None = None, deadline: float = inf) -> None:
        self.view, self.deadline = view, deadline
        self._threads = threads or min(cores(), MOST_THREADS)
        #: For each legal card, the equal that stands for it.
        self.same = equals(view)
        self.cards = tuple(dict.fromkeys(self.same.values()))
        self.natural = self.same[natural_card(view, view.legal_cards)]
        self.most_samples = 1 if nothing_hidden(view) else ceil(effort * _share(view))

    @cached_property
    def sampler(self) -> Sampler:
        return Sampler(self.view)

    @cached_property
    def prior(self) -> Prior:
        if is_drawing(self.view):
            return network_prior(self.view, self.cards)
        return Prior(self.natural, self.cards, head_start=NATURAL_HEAD_START)

    @cached_property
    def belief(self) -> Belief:
        view = self.view
        if is_drawing(view) and played_cards(view):
            return PolicyBelief(view, self.sampler)
        if not view.rules.draw and self.most_samples >= MANY_SAMPLES and (found := tells(view)):
            return TellBelief(self.sampler, found)
        return UniformBelief(self.sampler)

    @cached_property
    def evaluator(self) -> Evaluator:
        if is_rolled_out(self.view.rules, self.view.talon_size):
            return Rollouts(self.view, self.sampler)
        return (PlayedOut if self.view.rules.players == 3 else Solved)(self.view, self.sampler)

    @property
    def out_of_time(self) -> bool:
        return monotonic() >= self.deadline

    def search(self, rng: Random, many: int, cards: Cards, least: int = 0) -> tuple[Integers, Chances]:
        """So many samples, and a row of the cards' chances for each. Past the deadline, only the `least`."""
        nothing = np.empty((0, len(cards)))
        if not (many := min(many, least) if self.out_of_time else many):
            return np.empty(0, np.int64), nothing
        samples, evaluator = self.belief.draw(rng, many), self.evaluator
        # Where few deals fit, most samples repeat an earlier one.
        row_of: dict[int, int] = {}
        rows = [row_of.setdefault(sample, len(row_of)) for sample in samples.tolist()]
        deals, starts = evaluator.deals(np.array([*row_of], np.int64)), range(0, len(row_of), evaluator.batch)

        def search(start: int) -> Chances:
            in_time = start < least or not self.out_of_time
            return evaluator.chances(deals[start : start + evaluator.batch], cards) if in_time else nothing

        if self._threads == 1 or len(starts) == 1:
            results = list(map(search, starts))
        else:
            with ThreadPoolExecutor(self._threads) as pool:
                results = list(pool.map(search, starts))
        found = np.concatenate([nothing, *takewhile(len, results)])
        done = rows.index(len(found)) if len(found) < len(row_of) else many
        return samples[:done], found[rows[:done]]


@dataclass(frozen=True, eq=False)
class Evaluation:
    pimc: Pimc
    searched: Cards
    samples: Integers
    #: A row for each sample, and a column for each card searched.
    by_sample: Chances

    @property
    def chances(self) -> dict[Card, float]:
        """Of the legal cards that were searched, and their equals."""
        same, posterior = self.pimc.same, self.pimc.prior.posterior(self.searched, self.by_sample).tolist()
        return {
            card: posterior[self.searched.index(same[card])] for card in same if same[card] in self.searched
        }

    def filled_up(self, rng: Random, wanted: int) -> "Evaluation":
        """With so many samples in all, as far as the time allows."""
        more, found = self.pimc.search(rng, max(0, wanted - len(self.samples)), self.searched)
        samples, by_sample = np.concatenate([self.samples, more]), np.concatenate([self.by_sample, found])
        return Evaluation(self.pimc, self.searched, samples, by_sample)

    def column(self, card: Card) -> Chances:
        return self.by_sample[:, self.searched.index(self.pimc.same[card])]

    def layout(self, row: int) -> Layout:
        return self.pimc.sampler.layout(self.samples[row])

    def error(self, card: Card, other: Card) -> float:
        """The standard error of the gap between two cards' chances."""
        return standard_error(self.column(card) - self.column(other), self.pimc.prior)


def standard_error(gaps: Chances, prior: Prior) -> float:
    squares = (len(gaps) and len(gaps) * float(gaps.var())) + prior.weight * prior.noise * prior.noise
    count = len(gaps) + prior.weight
    return sqrt(squares / count / max(1, count - 1))


def _share(view: View) -> float:
    """The samples for a unit of effort."""
    if view.rules.draw:
        # More where they are cheap and noisy. Once the talon is drawn, only a white hand can be hidden.
        return {8: 0.5, 6: 0.5, 4: 0.75, 2: 0.4, 0: 0.1}[view.talon_size]
    share = 1 if view.trick else 2  # A reply matters less than a lead.
    if view.format.by_card_points and view.rules.players == 2 and not view.opening.in_last_deal:
        # To tell every count of card points apart is dear while the hands are full.
        return share / {0: 6, 1: 3}.get(sum(view.tricks), 1)
    return share
