"""The kernel's source under the app's own Python, whose `hash` and whose NumPy's integers have 32 bits."""

import json
import random

import pytest

from imperiale import Match, dumps, loads
from imperiale.bots import make_bot
from imperiale.bots.choices import is_drawing
from imperiale.bots.hindsight import chances_as_dealt
from tests.browser.offline import python_in
from tests.device.driver import Tab
from tests.support import vectors

IMPORTS = """
import json
from imperiale import loads
from imperiale.bots import make_bot
from imperiale.bots.advice import advise
from imperiale.bots.hindsight import chances_as_dealt
from imperiale.device.host import Device
from imperiale.solver import solve
"""


@pytest.fixture(scope="module")
def for_each(browser, site):
    """Gives an expression's value for each record, as `match`."""
    with python_in(browser, site) as run:
        run(IMPORTS)
        yield lambda value, records: json.loads(
            run(f"json.dumps([{value} for match in map(loads, {records!r})])")
        )


def after(rules, format, seed, cards):
    rng = random.Random(seed)
    match = Match.new(rules, format).deal(rng)
    for _ in range(cards):
        match = match.play(rng.choice(match.legal_cards))
    return match


def test_the_solved_vectors_with_nothing_left_to_draw(for_each):
    """No bot searches an earlier position."""
    wanted = [each for each in vectors("solved.jsonl") if not is_drawing(loads(each["record"]).view(None))]
    found = for_each(
        "{str(card): value for card, value in solve(match).items()}", [e["record"] for e in wanted]
    )
    assert found == [each["values"] for each in wanted] != []


def test_master_plays_the_servers_cards_from_the_fifth_trick(for_each):
    formats = "race 5", "deals 1", "deals 3", "cards 5"
    matches = [after("talon", formats[seed % 4], seed, 8 + seed % 7) for seed in range(12)]
    expected = [str(make_bot("master", 1).choose(match.view(match.turn))) for match in matches]
    chosen = "str(make_bot('master', 1, seconds=600, threads=1).choose(match.view(match.turn)))"
    assert for_each(chosen, list(map(dumps, matches))) == expected


@pytest.mark.parametrize("rules", ["talon", "classic", "three"])
def test_chances_are_the_servers(for_each, rules):
    matches = [after(rules, format, 1, cards) for format, cards in (("race 5", 7), ("cards 5", 13))]
    found = for_each("list(chances_as_dealt(match.current).values())", list(map(dumps, matches)))
    assert found == [pytest.approx(list(chances_as_dealt(match.current).values())) for match in matches]


def test_a_hint_comes_in_every_preset_under_every_house_rule(for_each):
    offered = Tab().ask("GET", "/choices")
    games = [
        f"{game['value']} {each['key']}={value}"
        for game in offered["games"]
        for each in offered["options"]
        if each["key"] in game["options"]
        for value in {each["on"], each["off"]} - {game["options"][each["key"]]}
    ]
    matches = [after(game, "race 5", seed, seed % 12) for seed, game in enumerate(games)]
    hinted = for_each("str(advise(match.view(match.turn), seconds=0).card)", list(map(dumps, matches)))
    assert all(card in map(str, match.legal_cards) for card, match in zip(hinted, matches, strict=True))


def test_a_record_in_an_old_encoding_is_told_as_on_a_server(for_each):
    content = ("Player 1: Оксана Петренко\n" + dumps(after("talon", "race 5", 1, 2))).encode("cp1251")
    ask = f"Device({{}}, '').request('POST', '/records?lang=uk', {content!r}).status"
    assert for_each(ask, [dumps(Match.new())]) == [Tab().request("POST", "/records", content).status]
