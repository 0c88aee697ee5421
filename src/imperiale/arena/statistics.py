"""How sure a win rate is.

The matches of a group share their luck, so the unit is the group: its *score* is the part of its
matches that a bot won. Scores come as a count of the groups that made each.
"""

from collections import Counter
from math import exp, log, sqrt
from statistics import NormalDist
from typing import Literal

Scores = Counter[float]
Verdict = Literal["stronger", "weaker", "level"]

#: The chance that a true rate lies beyond one end of its interval.
RISK = 0.025
#: Bots whose win rate is surely this near to an even share are level.
MARGIN = 0.02
_STAKES = (0.02, 0.04, 0.08, 0.16, 0.32, 0.64, 0.9)


def interval(scores: Scores) -> tuple[float, float]:
    """The 95% interval after a number of groups that was fixed beforehand.

    As in Agresti and Coull's, about two wins and two losses are added, which keeps it honest
    where the groups are few or all alike.
    """
    z = NormalDist().inv_cdf(1 - RISK)
    weighted = [*scores.items(), (0.0, z * z / 2), (1.0, z * z / 2)]
    groups = sum(weight for _, weight in weighted)
    mean = sum(score * weight for score, weight in weighted) / groups
    reach = z * sqrt(sum((score - mean) ** 2 * weight for score, weight in weighted)) / groups
    return max(0.0, mean - reach), min(1.0, mean + reach)


def sequential_interval(scores: Scores) -> tuple[float, float]:
    """A wider 95% interval, which holds however the moment to stop was chosen."""
    return _floor(scores), 1 - _floor(_losses(scores))


def verdict(scores: Scores, even: float) -> Verdict | None:
    """What the sequential interval shows against an `even` share of the wins; None while it is open."""
    losses = _losses(scores)
    if _surely_above(scores, even):
        return "stronger"
    if _surely_above(losses, 1 - even):
        return "weaker"
    if _surely_above(scores, even - MARGIN) and _surely_above(losses, 1 - even - MARGIN):
        return "level"
    return None


def _surely_above(scores: Scores, rate: float) -> bool:
    """Tests by betting. Gamblers stake a part of their wealth on each group, at odds fair for `rate`.

    Were the true rate no higher, the chance that their mean wealth ever grew by 1 / RISK would be
    at most RISK (Ville's inequality).
    """
    growths = (
        sum(groups * log(1 + stake * (score / rate - 1)) for score, groups in scores.items())
        for stake in _STAKES
    )
    enough = len(_STAKES) / RISK
    return sum(exp(min(growth, log(enough) + 1)) for growth in growths) >= enough


def _floor(scores: Scores) -> float:
    low, high = 0.0, 1.0
    for _ in range(30):
        middle = (low + high) / 2
        low, high = (middle, high) if _surely_above(scores, middle) else (low, middle)
    return low


def _losses(scores: Scores) -> Scores:
    return Counter({1 - score: groups for score, groups in scores.items()})
