"""The policy, the belief and the rollouts of the tricks in which cards are drawn."""

import random
from itertools import chain
from pathlib import Path

import numpy as np
import pytest

from imperiale import Drew, Match, Suit
from imperiale.bots import make_bot, opening
from imperiale.bots.batches import batch_of
from imperiale.bots.hindsight import as_judged
from imperiale.bots.opening.belief import PolicyBelief
from imperiale.bots.opening.features import features, situation
from imperiale.bots.opening.knowledge import knowledge_of
from imperiale.bots.opening.network import trained
from imperiale.bots.opening.policy import network_prior
from imperiale.bots.sampling import Sampler
from imperiale.bots.stakes import stakes_in
from imperiale.coach.review.deal import positions
from imperiale.game.cards import of_suit, pack
from imperiale.solver.kernel.shapes import BLOCKS, ONE
from tests.sampling.test_sampler import lumpy_match
from tests.solver.endings import chance_at_end
from tests.solver.test_payoffs import deal_under_way
from tests.support import cards, evaluated, play, position


def policy_card(view):
    return network_prior(view, view.legal_cards).card


def test_the_weights_are_under_a_megabyte():
    assert Path(opening.__file__).with_name("weights.npz").stat().st_size < 1_000_000


def test_the_kernels_whole_numbers_give_what_the_weights_do_in_floating_point():
    with np.load(Path(opening.__file__).with_name("weights.npz")) as file:
        weights = {name: each.astype(float) for name, each in file.items()}
    for seed in range(40):
        deal = deal_under_way(random.Random(seed), seed % 8, players=2, draw=True)
        batch, situations = batch_of(deal), situation(stakes_in(deal))
        [inputs] = features(batch.knowledge(), situations[[deal.position.turn]])
        suits = inputs["by_suit"][:, None, :-1] / ONE @ weights["suit"] + weights["bias"]
        suits += inputs["per_deal"][:-1] / ONE @ weights["deal"]
        for block in range(BLOCKS):
            own, context, threshold, out = (weights[n][block] for n in ("own", "context", "threshold", "out"))
            shared = np.hstack([suits[0], suits[1:].sum(axis=0)]) @ context + threshold
            suits += np.maximum(suits @ own + shared, 0) @ out
        outputs, opinion = (suits @ weights["head"])[:, 0], trained().opinion_of(batch, situations)
        legal = np.isfinite(opinion.advantages[0])
        merits = 8 * outputs[:, :8].ravel()[legal]
        assert opinion.advantages[0, legal] == pytest.approx(merits - merits.max(), abs=0.3)
        assert opinion.values[0] == pytest.approx(24 * outputs[:, 8].sum(), abs=0.6)


def test_the_network_is_told_how_long_each_suit_is():
    view = position("KH QH JH 9H 7H").view(0)
    [inputs] = features(np.array([knowledge_of(view)], np.int64), situation(stakes_in(view))[:1])
    told = inputs["by_suit"][:, 128:136].sum(axis=1) // ONE
    assert sorted(told) == sorted(len(of_suit(view.hand, suit)) for suit in Suit)


def test_at_any_score_a_rollout_knows_just_what_the_view_says():
    for seed in range(150):
        deal = deal_under_way(random.Random(seed), seed % 8, players=2, draw=True)
        match = Match(Match.new(deal.position.rules).heading, deal.board, (), deal)
        assert batch_of(deal).knowledge().tolist() == [list(knowledge_of(match.view(match.turn)))]


def test_many_samples_at_once_are_the_layouts_of_their_numbers():
    for seed in range(60):
        if (match := lumpy_match(seed)[: 1 + seed % 15][-1]).current:
            sampler, cards = Sampler(match.view(seed % 2)), pack(match.rules.players)
            numbers = sampler.spread_numbers(random.Random(seed), 10)
            for number, places in zip(numbers, sampler.places(numbers), strict=True):
                layout = sampler.layout(number)
                in_order = [cards[card] for card in places.argsort(kind="stable")]
                talon = (*layout.talon, layout.turnup) if layout.talon else ()
                assert in_order == [*chain(*layout.hands), *talon]


@pytest.mark.parametrize("seed", range(24))
def test_a_rollout_is_the_policys_cards_from_each_view_and_then_perfect_play(seed):
    rng = random.Random(seed)
    while not (deal := deal_under_way(rng, seed % 6, players=2, draw=True)).board.format.is_race:
        pass
    heading = Match.new(deal.position.rules).heading
    view = Match(heading, deal.board, (), deal).view(deal.position.turn)
    evaluation = evaluated(view, seed, effort=1)
    card, sampled = rng.choice(evaluation.searched), Match.imagined(view, evaluation.layout(0)).current
    end = as_judged(sampled, card)
    turns = list(zip(positions(end), end.plays, strict=False))
    assert (turns[len(deal.plays)][0].view(view.seat), turns[len(deal.plays)][1]) == (view, card)
    for match, played in turns[len(deal.plays) + 1 : 8]:
        assert played is policy_card(match.view(match.turn))
    grain = 1.01 * stakes_in(deal).point_worth
    assert evaluation.column(card)[0] == pytest.approx(chance_at_end(end, view.seat), abs=grain)


def test_in_a_sample_a_seat_draws_the_same_unseen_cards_whoever_wins_the_tricks():
    deal = position("KS 7S", "QS 8S").current
    ends = [as_judged(deal, card) for card in cards("KS 7S")]
    draws = [[event for event in end.events if isinstance(event, Drew)][:6] for end in ends]
    assert draws[0] != draws[1] and set(draws[0]) == set(draws[1])


def test_the_belief_favours_the_true_hand_of_an_opponent_who_plays_by_the_policy():
    gains = []
    for seed in range(40):
        match = Match.new("talon").deal(random.Random(seed))
        for _ in range(4):
            match = match.play(policy_card(match.view(match.turn)))
        view, truth = match.view(match.turn), set(match.current.position.hands[1 - match.turn])
        sampler, rng = Sampler(view), random.Random(seed)
        drawn = PolicyBelief(view, sampler).draw(rng, 100), sampler.spread_numbers(rng, 100)
        hands = [[sampler.position(sampler.layout(n)).hands[1 - view.seat] for n in each] for each in drawn]
        inferred, uniform = (np.mean([len(truth.intersection(hand)) for hand in each]) for each in hands)
        gains.append(inferred - uniform)
    assert np.mean(gains) > 2 * np.std(gains) / len(gains) ** 0.5


def test_the_policy_alone_takes_the_trick_that_shows_its_imperial():
    match = play(position("9S", "KS KH KD KC AS 7S", talon="8S 10S JS QS"), "9S")
    assert str(make_bot("master", 1, seconds=0).choose(match.view(1))) == "AS"


def test_a_card_that_ends_a_race_on_the_spot_is_known_exactly_and_a_win_is_taken():
    wins = 0
    for seed in range(60):
        rng = random.Random(seed)
        match = Match.new("talon", "race 5", score=((4, 16), (4, 20))).deal(rng)
        while match.current and (view := match.view(match.turn)).talon_size:
            unsearched = evaluated(view, seed, effort=1, deadline=0)
            for card, chance in unsearched.pimc.prior.certain.items():
                assert match.play(card).winners == (view.seat if chance else 1 - view.seat,)
                assert unsearched.chances[card] == chance
            if 1 in unsearched.pimc.prior.certain.values():
                wins += 1
                assert match.play(make_bot("master", seed).choose(view)).winners == (view.seat,)
            match = match.play(rng.choice(view.legal_cards))
    assert wins > 20
