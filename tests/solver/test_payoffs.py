"""The search under the match's own payoffs."""

import random
from dataclasses import replace

import pytest

from imperiale import Match
from imperiale.bots.open_cards import open_chances, open_line
from imperiale.bots.stakes import stakes_in
from imperiale.solver.payoff import totals
from imperiale.solver.search import Searcher, card_values
from imperiale.solver.three import ThreeSearcher
from tests.sampling.test_sampler import lumpy_match
from tests.solver.endings import chance_after, chance_at_end, random_board, small_ending
from tests.support import random_rules


def deal_under_way(rng, plies, **fixed):
    rules = random_rules(rng, **fixed)
    match = replace(Match.new(rules), board=random_board(rng, rules.players)).deal(rng)
    for _ in range(plies):
        match = match.play(rng.choice(match.legal_cards)) if match.current else match
    return match.current or deal_under_way(rng, plies, **fixed)


@pytest.mark.parametrize(
    ("hand_size", "to_draw", "cases"), [(3, 0, 300), (4, 0, 150), (4, 2, 20), (3, 2, 60)]
)
def test_chances_are_those_of_trying_everything(hand_size, to_draw, cases):
    for seed in range(cases):
        deal, known = small_ending(random.Random(seed), hand_size, to_draw), {}
        expected = {card: chance_after(deal, card, known) for card in deal.position.legal_cards}
        assert open_chances(deal) == pytest.approx(expected), seed


@pytest.mark.parametrize("seed", range(40))
def test_each_chance_is_the_best_that_follows_it_all_down_the_best_line(seed):
    deal = deal_under_way(random.Random(seed), plies=6, players=2)
    seat, chances = deal.position.turn, open_chances(deal)
    first = max(chances, key=chances.get)
    for card in open_line(deal, first):
        best = max(open_chances(deal).values())
        assert (best if deal.position.turn == seat else 1 - best) == pytest.approx(chances[first])
        deal = deal.play(card)
    assert deal.over
    assert chance_at_end(deal, seat) == pytest.approx(chances[first])


def test_no_value_depends_on_what_was_searched_before():
    for seed in range(25):
        deal = deal_under_way(random.Random(seed), plies=seed % 5, players=2, draw=True)
        position, cards = deal.position, deal.position.legal_cards
        payoff = stakes_in(deal).quick.payoff
        backwards = [card_values(position, deal.board, payoff, (card,))[card] for card in reversed(cards)]
        assert Searcher().values(position, deal.board, payoff, cards) == backwards[::-1], seed


def test_three_players_play_outs_are_legal_and_score_as_the_core_does():
    deals = [match.current for seed in range(60) for match in lumpy_match(seed, players=3)[seed % 4 :: 9]]
    deals += [deal_under_way(random.Random(seed), seed % 20, players=3) for seed in range(80)]
    for deal in filter(None, deals):
        position, card = deal.position, deal.position.legal_cards[-1]
        aims = stakes_in(deal).aims
        searcher = ThreeSearcher(position, deal.board, aims, level=1)
        [[end]] = searcher.results(searcher.starts(), (card,))
        scores, card_points = end["totals"].tolist(), end["card_points"].tolist()
        for played in searcher.line(card):
            assert not deal.over
            deal = deal.play(played)
        assert deal.over
        assert tuple(card_points) == deal.board.card_points
        if deal.board.over and deal.board.format.kind == "race":
            assert [seat for seat in range(3) if scores[seat] >= aims.finish[seat]] == [*deal.board.winners]
        else:
            assert scores == totals(deal.board, aims.base)
