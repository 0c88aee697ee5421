import random
from dataclasses import replace

import numpy as np
import pytest

from imperiale import Format, Rules
from imperiale.bots.equity import equity
from imperiale.game.scoreboard import Scoreboard
from imperiale.solver.payoff import totals
from scripts import equity as script

PRESETS = ["talon", "classic", "three", "talon players=3", "talon draw=no"]


def chances(rules, format, *scores, played=0, card_points=(), dealer=0):
    rules = Rules.parse(rules)
    scores += ((0, 0),) * (rules.players - len(scores))
    points = card_points + (0,) * (rules.players - len(card_points))
    board = Scoreboard.new(Format.parse(format), rules.players, scores)
    return equity(rules, replace(board, deals_played=played, card_points=points), dealer)


@pytest.mark.parametrize("rules", PRESETS)
@pytest.mark.parametrize("format", ["race 1", "race 5", "race 1000", "deals 1", "deals 7", "cards 1000"])
def test_a_level_match_is_even_before_the_lot(rules, format):
    found = chances(rules, format, dealer=None)
    assert found == pytest.approx([1 / len(found)] * len(found))


@pytest.mark.parametrize("rules", PRESETS)
@pytest.mark.parametrize("format", ["race 5", "race 11", "race 1000", "deals 2", "deals 1000"])
def test_every_imperial_helps_and_nothing_is_certain(rules, format):
    for points in range(0, 24, 4):
        rising = [chances(rules, format, (imperials, points), (1, 8))[0] for imperials in range(5)]
        assert 0 < rising[0] < rising[-1] < 1
        assert rising == sorted(rising)


def test_points_that_threaten_a_wipe_can_outweigh_an_imperial():
    assert (
        chances("classic", "race 5", (0, 20), (1, 16))[0] > chances("classic", "race 5", (1, 0), (1, 16))[0]
    )


def test_in_cards_only_card_points_count_and_more_so_late():
    early, late = (
        chances("talon", "cards 5", (0, 0), (9, 0), played=n, card_points=(60,))[0] for n in (1, 4)
    )
    assert 0.5 < early < late < 1


@pytest.mark.parametrize("rules", PRESETS[:3])
def test_the_formula_for_long_matches_takes_over_from_the_tables_without_a_leap(rules):
    players = Rules.parse(rules).players
    for kind, last in ("race", script.SPAN[players]), ("deals", script.LAST_DEALS[players]):
        table, formula = (chances(rules, f"{kind} {n}", (1, 12), dealer=None)[0] for n in (last, last + 1))
        assert formula == pytest.approx(table, abs=0.06)


def test_a_shared_win_is_a_part_of_one():
    board = Scoreboard.new(Format("deals", 1), 3, [(1, 4), (0, 20), (1, 4)]).end_deal()
    assert equity(Rules.preset("three"), board, None) == (0.5, 0, 0.5)


@pytest.mark.parametrize("preset", ["classic", "three"])
def test_the_script_steps_from_score_to_score_as_the_core_does(preset):
    rules, rng = Rules.preset(preset), random.Random(1)
    for _ in range(20):
        deal = script.play_deal(rules, rng)
        ended = script.after(np.zeros((1, rules.players), int), script.scoring(deal))
        assert ended[0].tolist() == totals(deal.board, (0,) * rules.players)


def test_the_scripts_tables_for_a_game_that_can_be_worked_out_by_hand():
    """One deal in four brings the dealer an imperial, and the rest bring nobody anything."""
    scorings = {((0, 6),): 1, (): 3}
    assert script.race_table(scorings, 2)[-1, -1] == pytest.approx([4 / 7, 3 / 7], abs=1e-3)
    assert script.deals_tables(scorings, 2)[0, -6, -6] == pytest.approx([5 / 8, 3 / 8])
