"""Rules 9, and what else a match is begun with."""

import random

import pytest

from imperiale import Format, ImperialError, Match, Rules
from imperiale.game.rules import CHOICES
from tests.support import random_rules

TABLE = {
    "talon": (2, True, "trick", "point", False, False, False, False, False, False, False, False),
    "classic": (2, False, "deal", "elder", True, False, True, False, True, True, True, False),
    "three": (3, False, "deal", "elder", True, True, True, True, True, True, True, False),
}


@pytest.mark.parametrize("name", TABLE)
def test_9_the_presets(name):
    assert tuple(getattr(Rules.preset(name), option) for option in CHOICES) == TABLE[name]


def test_9_three_players_turn_drawing_off_and_cannot_ask_for_it():
    assert not Rules.preset("talon", players=3).draw
    with pytest.raises(ImperialError, match="no talon"):
        Rules.preset("talon", players=3, draw=True)


def test_the_same_options_are_equal_whatever_the_preset():
    assert Rules.preset("classic", players=3, trump_lead=True, six_honour=True) == Rules.preset("three")


def test_rules_are_spelt_briefly_and_read_back():
    assert str(Rules.parse(" Talon  players = 3 ")) == "talon players=3"
    rng = random.Random(1)
    for rules in (random_rules(rng) for _ in range(300)):
        assert Rules.parse(str(rules)) == rules


@pytest.mark.parametrize("options", [{"head": 1}, {"players": 4}, {"show": True}, {"heads": True}])
def test_a_wrong_option_is_refused(options):
    with pytest.raises(ImperialError):
        Rules.preset("talon", **options)


@pytest.mark.parametrize("text", ["race 0", "race 1001", "race -1", "race", "rubber 3", "race " + "9" * 5000])
def test_a_wrong_format_is_refused(text):
    with pytest.raises(ImperialError):
        Format.parse(text)


@pytest.mark.parametrize("name", ["x" * 41, "a\nDealer: 1", "\x1b[2J", "a\u2028b", "a\u202eb", "\ud800"])
def test_a_name_past_the_limits_is_refused(name):
    with pytest.raises(ImperialError, match="a name"):
        Match.new(names=[name, None])


def test_a_score_is_in_whole_numbers():
    with pytest.raises(TypeError):
        Match.new(score=[(1.5, 4), (0, 0)])


def test_python_callers_are_told_of_the_seat_that_they_named():
    with pytest.raises(ImperialError, match="no seat 2"):
        Match.new().view(2)
