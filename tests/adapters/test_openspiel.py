import json
import pickle
import random
from collections import Counter

import numpy as np
import pytest

from imperiale import ImperialError, Match, Rules, loads
from imperiale.bots import make_bot
from tests.support import imperiale, need_module, random_steps

pyspiel = need_module("pyspiel")

from open_spiel.python import observation, rl_environment  # noqa: E402
from open_spiel.python.algorithms import evaluate_bots, mcts, outcome_sampling_mccfr  # noqa: E402
from open_spiel.python.algorithms.ismcts import ISMCTSBot  # noqa: E402
from open_spiel.python.bots.uniform_random import UniformRandomBot  # noqa: E402

from imperiale.adapters.openspiel import from_openspiel, ismcts, to_openspiel  # noqa: E402

PRESETS = ["talon", "classic", "three"]


def load(params=""):
    return pyspiel.load_game(f"python_imperiale({params})")


def random_states(game, rng):
    state = game.new_initial_state()
    while not state.is_terminal():
        yield state.clone()
        state.apply_action(rng.choice(state.legal_actions()))
    yield state


@pytest.mark.parametrize(
    "params", [*(f"rules={preset}" for preset in PRESETS), "format=race 1", "players=3,format=cards 2"]
)
def test_random_sim_test_passes(params):
    pyspiel.random_sim_test(load(params), num_sims=3, serialize=True, verbose=False)


def test_each_option_is_a_parameter():
    game = load("rules=classic,capot=no,show=trick,players=3,format=race 2")
    for same in game, pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game)):
        match = same.new_initial_state().match
        assert (match.rules, str(match.format)) == (
            Rules.parse("classic capot=no show=trick players=3"),
            "race 2",
        )
    assert str(load().new_initial_state().match.format) == "deals 1"
    with pytest.raises(ImperialError, match="capot=yes or capot=no"):
        load("capot=maybe")


def test_a_state_prints_as_a_record_and_pickles():
    for state in list(random_states(load("format=deals 2"), random.Random(1)))[::9]:
        assert loads(str(state)) == state.match
        copy = pickle.loads(pickle.dumps(state))
        assert (copy.history(), copy.match) == (state.history(), state.match)


def test_only_chance_nodes_have_outcomes():
    for state in random_states(load(), random.Random(1)):
        assert bool(state.chance_outcomes()) == state.is_chance_node()


def test_an_illegal_action_is_refused_and_changes_nothing():
    for state in list(random_states(load(), random.Random(1)))[::5]:
        before = str(state), state.history()
        with pytest.raises(ValueError):
            state.apply_action(min(set(range(36)) - set(state.legal_actions())))
        assert (str(state), state.history()) == before


def test_the_shortcuts_give_what_openspiel_itself_would():
    for state in list(random_states(load("rules=three"), random.Random(1)))[30::6]:
        for player in range(3):
            for method in "legal_actions", "information_state_tensor", "observation_tensor":
                expected = getattr(pyspiel.State, method)(state, player)
                assert getattr(state, method)(player) == pytest.approx(expected)


@pytest.mark.parametrize("params", ["format=deals 2", "rules=classic,format=race 1", "rules=three"])
def test_a_resampled_state_looks_the_same_to_its_player_alone(params):
    game, rng, differences = load(params), random.Random(1), 0
    for state in random_states(game, rng):
        player = rng.randrange(game.num_players())
        other = state.resample_from_infostate(player, pyspiel.UniformProbabilitySampler(1, 0.0, 1.0))
        for method in "information_state_string", "information_state_tensor", "observation_string":
            assert getattr(other, method)(player) == getattr(state, method)(player)
        assert (other.current_player(), other.move_number()) == (state.current_player(), state.move_number())
        replayed = game.new_initial_state()
        for action in other.history():
            replayed.apply_action(action)
        assert replayed.match == other.match
        rival = (player + 1) % game.num_players()
        differences += other.information_state_string(rival) != state.information_state_string(rival)
    assert differences > 10


def test_a_public_observation_holds_no_hand():
    game = load()
    kind = pyspiel.IIGObservationType(perfect_recall=True, private_info=pyspiel.PrivateInfoType.NONE)
    observer = observation.make_observation(game, kind)
    observer.set_from(list(random_states(game, random.Random(1)))[40], 0)
    assert observer.dict["plays"].sum() == 7
    assert observer.dict["hand"].sum() == observer.dict["dealt"].sum() == observer.dict["draws"].sum() == 0


@pytest.mark.parametrize("preset", PRESETS)
def test_openspiels_algorithms_run_unchanged(preset):
    game = load(f"rules={preset}")
    solver = outcome_sampling_mccfr.OutcomeSamplingSolver(game)
    solver.iteration()
    bot = ISMCTSBot(game, mcts.RandomRolloutEvaluator(), uct_c=1, max_simulations=15)
    for state in list(random_states(game, random.Random(1)))[38:-1:5]:
        assert bot.step(state) in state.legal_actions()
        assert sum(solver.average_policy().action_probabilities(state).values()) == pytest.approx(1)
    table = rl_environment.Environment(game)
    step = table.reset()
    while not step.last():
        step = table.step([step.observations["legal_actions"][step.current_player()][0]])
    assert sum(step.rewards) == 0


def test_our_bots_sit_at_openspiels_table():
    game, rng = load("rules=classic"), np.random.RandomState(1)
    bots = [to_openspiel("novice"), UniformRandomBot(1, rng)]
    state = game.new_initial_state()
    assert sum(evaluate_bots.evaluate_bots(state, bots, rng)) == 0
    deal = state.match.deals[0]
    match = Match.new("classic", "deals 1").deal_cards(deal.layout)
    for card in deal.plays:
        assert match.turn == 1 or card == make_bot("novice").choose(match.view(0))
        match = match.play(card)


@pytest.mark.parametrize("whole_match", [False, True])
def test_their_bot_gets_a_state_that_fits_the_view(whole_match):
    class Spy(UniformRandomBot):
        def step(self, state):
            seen.append(
                state.resample_from_infostate(self.player_id(), random.random).match.view(self.player_id())
            )
            return super().step(state)

    seen = []
    bot = from_openspiel(lambda game, seat: Spy(seat, np.random.RandomState(1)), 1, whole_match=whole_match)
    for match in random_steps(
        Match.new("talon head=yes", "race 2", score=[(1, 4), (0, 8)]), random.Random(3)
    ):
        if match.turn is not None:
            view = match.view(match.turn)
            assert bot.choose(view) in view.legal_cards
            assert (seen[-1].hand, seen[-1].trick, seen[-1].rules) == (view.hand, view.trick, view.rules)
            assert (seen[-1] == view) is whole_match


def test_a_seed_repeats_ismcts():
    match = Match.new().deal(random.Random(1))
    view = match.view(match.turn)
    choices = Counter((seed, ismcts(seed, 14).choose(view)) for seed in [*range(6)] * 2)
    assert set(choices.values()) == {2}
    assert len({card for _, card in choices}) > 1


def test_their_bots_play_in_our_arena(tmp_path):
    (tmp_path / "theirs.py").write_text(
        "from imperiale.adapters.openspiel import ismcts\ndef quick(seed): return ismcts(seed, 5)"
    )
    run = imperiale(
        "arena", "theirs:quick", "random", "--format", "deals 1", "--matches", 4, "--json", cwd=tmp_path
    )
    assert json.loads(run.stdout)["matches"] == 4
