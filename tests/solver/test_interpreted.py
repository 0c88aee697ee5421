"""The kernel's source as plain Python gives what it gives when compiled."""

import random
from contextlib import contextmanager
from importlib import import_module

import pytest

from imperiale import loads
from imperiale.bots import make_bot
from imperiale.bots.choices import is_drawing
from imperiale.bots.hindsight import chances_as_dealt
from imperiale.solver import batch, search, solve, three
from tests.solver.test_payoffs import deal_under_way
from tests.support import random_match, vectors


@contextmanager
def interpreted():
    with pytest.MonkeyPatch.context() as patch:
        for module in batch, search, three:
            patch.setattr(
                module, "kernel", lambda name: import_module(f"imperiale.solver.interpreted.{name}")
            )
        patch.setattr(search, "_idle", [])  # Lest it find the compiled kernel's answers in the table.
        yield


def test_the_solved_vectors_with_at_most_two_cards_to_draw():
    """Earlier ones take seconds each, and no bot searches them."""
    solved = 0
    with interpreted():
        for vector in vectors("solved.jsonl"):
            match = loads(vector["record"])
            if not (is_drawing(view := match.view(None)) and view.talon_size > 2):
                assert {str(card): value for card, value in solve(match).items()} == vector["values"]
                solved += 1
    assert solved > len(vectors("solved.jsonl")) / 2


@pytest.mark.parametrize(
    "fixed", [{"players": 2, "draw": True}, {"players": 2, "draw": False}, {"players": 3}]
)
def test_chances_are_the_same_under_any_rules_and_score(fixed):
    deals = [deal_under_way(random.Random(seed), 7 + 2 * seed, **fixed) for seed in range(7)]
    expected = list(map(chances_as_dealt, deals))
    with interpreted():
        assert list(map(chances_as_dealt, deals)) == expected


def test_master_plays_the_same_cards_once_the_talon_is_drawn():
    matches = [match for seed in range(3) for match in random_match(seed, players=2, draw=True)[10:33:2]]
    views = [view for match in matches if match.current and not is_drawing(view := match.view(match.turn))]
    expected = [make_bot("master", 1).choose(view) for view in views]
    with interpreted():
        assert [make_bot("master", 1).choose(view) for view in views] == expected != []
