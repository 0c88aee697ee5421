"""The kernel as WebAssembly, under the app's Python, whose `hash` and NumPy's integers have 32 bits."""

import json
import random
from pathlib import Path

import pytest

from benchmarks import same_work
from imperiale import Match, dumps
from tests.browser.offline import python_in
from tests.device.driver import Tab
from tests.support import vectors

IMPORTS = """
from imperiale.device.host import Device
from imperiale.solver import solve
from imperiale.solver.loading import kernel
import numpy as np
"""


@pytest.fixture(scope="module")
def run(browser, site):
    with python_in(browser, site) as run:
        run(Path(same_work.__file__).read_text(encoding="utf-8") + IMPORTS)
        yield run


def for_each(run, value, records):
    """An expression's value for each record, as `match`."""
    return json.loads(run(f"json.dumps([{value} for match in map(loads, {records!r})])"))


def after(rules, format, seed, cards, score=None):
    rng = random.Random(seed)
    match = Match.new(rules, format, score=score).deal(rng)
    for _ in range(cards):
        if match.current:
            match = match.play(rng.choice(match.legal_cards))
    return match


def test_the_solved_vectors(run):
    wanted = vectors("solved.jsonl")
    solved = "{str(card): value for card, value in solve(match).items()}"
    assert for_each(run, solved, [each["record"] for each in wanted]) == [each["values"] for each in wanted]


@pytest.mark.parametrize(
    ("rules", "format", "score"),
    [
        ("talon", "race 5", [(4, 8), (3, 20)]),
        ("talon turned_set=yes head=yes", "cards 5", None),
        ("classic", "race 20", None),
        ("three show=trick", "deals 9", None),
    ],
)
def test_cards_hints_analyses_reviews_and_node_counts_are_a_computers_to_the_bit(run, rules, format, score):
    record = dumps(after(rules, format, 1, 36, score))
    works = [same_work.masters_cards, same_work.hint_and_analysis, same_work.review]
    for work in works if rules.startswith("three") else [*works, same_work.values_and_nodes]:
        assert run(f"{work.__name__}({record!r})") == work(record)


@pytest.mark.parametrize(
    "arguments",
    [
        "np.zeros(1, np.int32), 0, 0, 0, np.zeros((1, 1), np.int64)",
        "np.zeros(4, np.int64)[::2], 0, 0, 0, np.zeros((2, 1), np.int64)",
        "np.zeros(1, np.int64), 0.5, 0, 0, np.zeros((1, 1), np.int64)",
        "np.zeros(1, np.int64), 0, 0, 0, np.zeros(1, np.int64)",
        "np.zeros(1, np.int64), 0, 0, 0",
    ],
)
def test_a_call_that_does_not_fit_is_refused_before_it_can_stop_the_interpreter(run, arguments):
    call = f"try: kernel().order_undrawn({arguments}); refused = False"
    assert run(f"{call}\nexcept (TypeError, ValueError): refused = True\nrefused")


def test_a_hint_comes_in_every_preset_under_every_house_rule(run):
    offered = Tab().ask("GET", "/choices")
    games = [
        f"{game['value']} {each['key']}={value}"
        for game in offered["games"]
        for each in offered["options"]
        if each["key"] in game["options"]
        for value in {each["on"], each["off"]} - {game["options"][each["key"]]}
    ]
    matches = [after(game, "race 5", seed, seed % 12) for seed, game in enumerate(games)]
    hinted = for_each(run, "str(advise(match.view(match.turn), seconds=0).card)", list(map(dumps, matches)))
    assert all(card in map(str, match.legal_cards) for card, match in zip(hinted, matches, strict=True))


def test_a_record_in_an_old_encoding_is_told_as_on_a_server(run):
    content = ("Player 1: Оксана Петренко\n" + dumps(after("talon", "race 5", 1, 2))).encode("cp1251")
    ask = f"Device({{}}, '').request('POST', '/records?lang=uk', {content!r}).status"
    assert run(ask) == Tab().request("POST", "/records", content).status
