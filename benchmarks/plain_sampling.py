"""The baseline for strength: the card with the best mean `solve` value over deals drawn uniformly.

    imperiale arena master@2 benchmarks.plain_sampling:samples_5

It has the same solver and sampler as `master`, and wastes no time that `master` saves by the same means: it
does not think over a forced card, and solves equal guesses once. Of equal cards it spends the lowest.
"""

from collections import Counter
from functools import partial

from imperiale.bots.choices import equals, nothing_hidden
from imperiale.bots.sampling import Sampler
from imperiale.bots.seeds import view_stream
from imperiale.solver.payoff import POINTS
from imperiale.solver.search import card_values


class PlainSampling:
    def __init__(self, samples, seed):
        self.samples, self.seed = samples, seed

    def choose(self, view):
        totals = Counter()
        if len(set(equals(view).values())) > 1:
            sampler, rng = Sampler(view), view_stream(self.seed, view)
            layouts = [sampler.draw(rng) for _ in range(1 if nothing_hidden(view) else self.samples)]
            for position, times in Counter(map(sampler.position, layouts)).items():
                for card, value in card_values(position, view.board, POINTS).items():
                    totals[card] += times * value
        return max(
            view.legal_cards, key=lambda card: (totals[card], card.suit is not view.trumps, -card.rank)
        )


samples_5, samples_8, samples_16, samples_32 = (partial(PlainSampling, count) for count in (5, 8, 16, 32))
