import random
import warnings

import numpy as np
import pytest

from imperiale import Match, Rules
from imperiale.adapters.encoding import card_of, returns
from imperiale.bots.sampling import Sampler
from tests.support import need_module

checks = need_module("pettingzoo.test")

from imperiale.adapters.pettingzoo import env  # noqa: E402

GAMES = [("talon", "deals 1"), ("classic", "deals 1"), ("three", "deals 1"), ("classic capot=no", "race 1")]


def legal(table):
    return np.flatnonzero(table.last()[0]["action_mask"])


@pytest.mark.parametrize("rules, format", GAMES)
def test_pettingzoos_own_checks_pass(rules, format):
    with warnings.catch_warnings():
        # It says so of every game with an action mask but its own, which it knows by name.
        warnings.filterwarnings("ignore", "Observation (space for each agent probably|is not a NumPy array)")
        checks.api_test(env(rules=rules, format=format), num_cycles=100)
    checks.seed_test(lambda: env(rules=rules, format=format))


@pytest.mark.parametrize("rules", ["talon", "three"])
def test_an_episode_is_a_match_and_its_winner_is_rewarded(rules):
    table, rewards = env(rules, "deals 2"), {}
    table.reset(seed=1)
    for agent in table.agent_iter():
        _, rewards[agent], over, _, _ = table.last()
        assert tuple(map(card_of, legal(table))) == table.unwrapped.match.legal_cards
        table.step(None if over else legal(table)[0])
    match = table.unwrapped.match
    assert (match.rules, len(match.deals)) == (Rules.parse(rules), 2)
    assert [rewards[agent] for agent in table.possible_agents] == returns(match.winners, len(rewards))


def test_even_the_shortest_race_begins_with_a_move():
    table = env("classic", "race 1")
    for seed in range(100):
        table.reset(seed=seed)
        assert len(legal(table))


def test_an_illegal_card_ends_the_match_at_its_players_cost():
    table = env()
    table.reset(seed=1)
    culprit = table.agent_selection
    table.step(min(set(range(36)) - set(legal(table))))
    assert all(table.terminations.values())
    assert table.rewards == {agent: -(agent == culprit) for agent in table.agents}


@pytest.mark.parametrize("rules", ["talon", "classic", "three"])
def test_deals_that_a_seat_cannot_tell_apart_look_alike(rules):
    table, twin, rng = env(rules, perfect_recall=True), env(rules, perfect_recall=True), random.Random(1)
    table.reset(seed=1), twin.reset(seed=2)
    while not table.unwrapped.match.over:
        view = table.unwrapped.match.view(0)
        twin.unwrapped.match = Match.imagined(view, Sampler(view).draw(rng))
        for part, seen in table.observe("player_0").items():
            assert np.array_equal(twin.observe("player_0")[part], seen)
        table.step(rng.choice(legal(table)))


def test_it_renders_as_text(capsys):
    table = env(render_mode="ansi")
    table.reset(seed=1)
    table.step(action := legal(table)[0])
    assert table.render().endswith(f"Trick: {card_of(action)}")
    assert f"> {table.agent_selection}" in table.render()
    env(render_mode="human").reset(seed=1)
    assert "deal 1, turn-up" in capsys.readouterr().out
    with pytest.raises(ValueError, match="render_mode"):
        env(render_mode="rgb_array")
