"""The network as a policy for a seat's view."""

import numpy as np

from ...game import Card, Cards, View
from ...solver.numbering import numbers
from ..seams import Prior
from ..stakes import stakes_in
from .features import situation
from .knowledge import knowledge_of
from .network import trained

#: The network is about as sure of a card as so many rollouts are, each with a noise of so many points.
WEIGHT, NOISE = 48, 8
#: Cards that it puts further behind its best than so many points are not searched.
PLAUSIBLE = 3.5


def network_prior(view: View, cards: Cards) -> Prior:
    assert view.trumps and view.seat is not None
    stakes, number = stakes_in(view), numbers(view.trumps)
    opinion = trained()(np.array([knowledge_of(view)], np.int64), situation(stakes)[[view.seat]])
    points: dict[Card, float] = {card: float(opinion.advantages[0, number[card]]) for card in cards}
    best, worth = max(cards, key=points.__getitem__), stakes.point_worth
    level = float(np.clip(stakes.par[view.seat] + worth * float(opinion.values[0]), 0.001, 0.999))
    # On the logistic curve, so that near the ends the order is kept and no chance passes 0 or 1.
    odds = {card: level / (1 - level) * np.exp(worth * points[card] / level / (1 - level)) for card in cards}
    return Prior(
        best,
        plausible=tuple(card for card in cards if points[card] >= points[best] - PLAUSIBLE),
        chances={card: float(odds[card] / (1 + odds[card])) for card in cards},
        weight=WEIGHT,
        noise=NOISE * worth,
    )
