import json
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from imperiale import ImperialError, Match, loads
from imperiale.solver import solve
from imperiale.solver.payoff import POINTS
from imperiale.solver.search import Searcher, best_line, card_values
from tests.solver.endings import points_after, small_ending
from tests.support import ROOT, imperiale, position, random_rules, vectors


def values_of(record):
    return {str(card): value for card, value in solve(loads(record)).items()}


def test_the_solved_vectors():
    for vector in vectors("solved.jsonl"):
        assert values_of(vector["record"]) == vector["values"], vector["record"]


@pytest.mark.parametrize("preset", ["talon", "classic"])
def test_the_benchmarks_openings_on_several_threads_at_once(preset):
    lines = (ROOT / "benchmarks" / "positions" / f"{preset}.jsonl").read_text(encoding="utf-8").splitlines()
    openings = [json.loads(line) for line in lines]
    with ThreadPoolExecutor(3) as pool:
        found = list(pool.map(values_of, [opening["record"] for opening in openings]))
    assert found == [opening["values"] for opening in openings]


@pytest.mark.parametrize(("preset", "nodes"), [("talon", 5_457_621), ("classic", 631_280)])
def test_the_benchmarks_node_count_is_the_one_in_the_manual(preset, nodes):
    """It signs the search. A change that means to alter it puts the new count here and in the manual."""
    lines = (ROOT / "benchmarks" / "positions" / f"{preset}.jsonl").read_text(encoding="utf-8").splitlines()
    searcher = Searcher()
    for match in (loads(json.loads(line)["record"]) for line in lines):
        searcher.values(match.current.position, match.board, POINTS, match.legal_cards)
    assert searcher.nodes == nodes
    assert f"| {nodes:,} |" in (ROOT / "docs" / "bots.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("hand_size", "to_draw", "cases"), [(4, 0, 300), (5, 0, 30), (4, 2, 50), (2, 4, 100)]
)
def test_values_are_those_of_trying_everything(hand_size, to_draw, cases):
    for seed in range(cases):
        deal = small_ending(random.Random(seed), hand_size, to_draw)
        found = {card: 4 * value for card, value in card_values(deal.position, deal.board, POINTS).items()}
        assert found == {card: points_after(deal.position, card) for card in deal.position.legal_cards}, seed


@pytest.mark.parametrize("option", ["head", "capot", "ace_honour"])
def test_what_was_proved_under_one_rule_is_not_used_under_another(option):
    games = [Match.new(f"classic {option}={value}") for value in ("yes", "no")]
    own, shared = [Searcher(), Searcher()], Searcher()
    for seed in range(200):
        for game, searcher in zip(games, own, strict=True):
            match = game.deal(random.Random(seed))
            question = match.current.position, match.board, POINTS, match.legal_cards
            assert shared.values(*question) == searcher.values(*question)


@pytest.mark.parametrize("seed", range(20))
def test_the_best_line_scores_the_value(seed):
    rng = random.Random(seed)
    match = Match.new(random_rules(rng, players=2), "deals 2").deal(rng)
    seat, value, before = match.turn, max(solve(match).values()), len(match.sheet)
    for card in best_line(match.current, POINTS):
        match = match.play(card)
    assert match.turn is None
    assert (
        sum(entry.points if entry.seat == seat else -entry.points for entry in match.sheet[before:]) == value
    )


@pytest.mark.parametrize(
    ("match", "cause"),
    [
        (position(rules="three"), "two players only"),
        (Match.new(), "no deal is under way"),
        (position().resign(0), "the match has ended"),
    ],
)
def test_what_has_no_value_is_refused(match, cause):
    with pytest.raises(ImperialError, match=cause):
        solve(match)


def test_the_command_prints_json_or_a_list_with_the_best_first():
    vector = vectors("solved.jsonl")[0]
    assert json.loads(imperiale("solve", "-", "--json", input=vector["record"]).stdout) == {
        "values": vector["values"]
    }
    listed = imperiale("solve", "-", input=vector["record"]).stdout.splitlines()[1:]
    assert [line.split() for line in listed] == [["Q♠", "+12"], ["Q♣", "+12"], ["J♥", "+8"]]


def test_the_command_names_the_file_that_it_cannot_solve():
    run = imperiale("solve", "-", input="Rules: three\n")
    assert (run.returncode, run.stdout) == (1, "")
    assert run.stderr.startswith("-: exact values exist for two players only")
