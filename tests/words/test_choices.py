import random

import pytest

from imperiale import Format, Rules
from imperiale.game.variants import READY_GAMES, nearest_game, settings_of
from imperiale.words import Words
from imperiale.words.choices import GAMES, LENGTHS, format_label, game_name, house_rules
from tests.support import random_rules


@pytest.mark.parametrize(
    ("rules", "name"),
    [
        ("classic", "French classic"),
        ("classic capot=no", "French classic · No capot"),
        ("talon ace_honour=yes draw=no", "With a talon · No drawing · The ace is an honour"),
        ("classic turned_set=yes", "French classic · The turn-up completes a set"),
        ("three turned_set=yes", "French for three"),
        ("talon six_honour=yes", "With a talon"),
        ("talon players=3 capot=yes", "Ukrainian for three · Capot"),
        ("three trump_lead=no", "French for three · Open with any card"),
    ],
)
def test_house_rules_are_named_as_what_was_changed(rules, name):
    assert game_name(Words(), Rules.parse(rules)) == name


def test_the_french_books_race_is_offered():
    labels = [format_label(Words(), Format.parse(length)) for length in LENGTHS]
    assert ("Race to 6 imperials", "The match of the old French books.") in labels


def test_any_rules_are_a_ready_game_and_its_named_changes():
    assert list(GAMES) == list(READY_GAMES)
    for seed in range(200):
        rules = random_rules(random.Random(seed))
        game, changes = nearest_game(rules)
        assert settings_of(READY_GAMES[game]) | changes == settings_of(rules)
        assert len(set(house_rules(Words("uk"), rules))) == len(changes)
