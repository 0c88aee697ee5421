"""The network as a policy for a seat's view."""

import numpy as np

from ...game import Card, Cards, View
from ...solver.numbering import numbers
from ..seams import Prior
from ..stakes import stakes_in
from .features import situation
from .knowledge import knowledge_of
from .network import trained
from .sudden_death import decided_at_once

# For each of the four tricks. The later it is, the more a choice hangs on exact play, which the network only
# feels for. `scripts/fit_prior.py` measures the first two.
#: The noise in the gap between two cards in a sample, in points; and as how many samples the network counts.
NOISES, WEIGHTS = (17, 13, 11, 7), (40, 30, 8, 1)
#: Cards that it puts further behind its best than so many points are not searched.
PLAUSIBLE = 4.5, 5, 7, 20


def network_prior(view: View, cards: Cards) -> Prior:
    assert view.trumps and view.seat is not None
    trick = sum(view.tricks)
    stakes, number = stakes_in(view), numbers(view.trumps)
    opinion = trained()(np.array([knowledge_of(view)], np.int64), situation(stakes)[[view.seat]])
    points: dict[Card, float] = {card: float(opinion.advantages[0, number[card]]) for card in cards}
    certain, worth = decided_at_once(view), stakes.point_worth
    # A card that wins on the spot comes before all others, and one that loses so, after them.
    rank = {card: certain.get(card, 0.5) for card in cards}
    best = max(cards, key=lambda card: (rank[card], points[card]))
    level = float(np.clip(stakes.par[view.seat] + worth * float(opinion.values[0]), 0.001, 0.999))
    # Where the match is all but lost, the gaps shrink to fit, so that the order is kept.
    slope = min(worth, level / (1 - min(points.values())))
    return Prior(
        best,
        plausible=tuple(
            card
            for card in cards
            if rank[card] == rank[best] and points[card] >= points[best] - PLAUSIBLE[trick]
        ),
        chances={card: level + slope * points[card] for card in cards},
        weight=WEIGHTS[trick],
        noise=NOISES[trick] * worth,
        certain=certain,
    )
