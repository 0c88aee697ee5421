import random
from collections import Counter

import pytest

from imperiale.arena.statistics import interval, sequential_interval, verdict


def pair(rng, rate):
    return ((rng.random() < rate) + (rng.random() < rate)) / 2


@pytest.mark.parametrize("rate, groups", [(0.5, 10), (0.5, 200), (0.95, 20), (0.7, 100)])
def test_the_interval_holds_the_true_rate_95_times_in_100(rate, groups):
    rng = random.Random(1)
    intervals = [interval(Counter(pair(rng, rate) for _ in range(groups))) for _ in range(1000)]
    assert sum(low <= rate <= high for low, high in intervals) >= 940


def test_the_interval_is_over_groups_so_luck_that_cancels_narrows_it():
    assert interval(Counter({0.0: 500, 1.0: 500})) == pytest.approx((0.469, 0.531), abs=0.001)
    assert interval(Counter({0.0: 50, 0.5: 900, 1.0: 50})) == pytest.approx((0.490, 0.510), abs=0.001)


def test_few_groups_or_none_prove_little():
    assert interval(Counter()) == pytest.approx((0, 1))
    assert sequential_interval(Counter()) == (0, 1)
    low, high = interval(Counter({1.0: 2}))
    assert low < 0.5 and high == 1


def first_verdict(rng, rate, most):
    scores = Counter()
    while scores.total() < most and not verdict(scores, 0.5):
        scores[pair(rng, rate)] += 1
    return verdict(scores, 0.5), scores


def test_looking_after_every_group_rarely_finds_a_difference_that_is_not_there():
    rng = random.Random(1)
    assert sum(first_verdict(rng, 0.5, 200)[0] is not None for _ in range(200)) <= 10


@pytest.mark.parametrize("rate, expected", [(0.6, "stronger"), (0.4, "weaker"), (0.5, "level")])
def test_the_verdict_agrees_with_the_sequential_interval(rate, expected):
    found, scores = first_verdict(random.Random(2), rate, 20_000)
    low, high = sequential_interval(scores)
    assert found == expected
    assert {"stronger": low >= 0.5, "weaker": high <= 0.5, "level": 0.48 <= low < high <= 0.52}[found]
