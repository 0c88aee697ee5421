import random
import subprocess
import sys
from collections import Counter
from itertools import combinations, permutations
from math import factorial

import pytest

from imperiale import Drew, IllegalCard, Layout, Match, Played, Rank, Reason, Showed
from imperiale.bots.sampling import Sampler
from imperiale.game.cards import pack
from tests.support import cards, play, position, random_rules


def fits(view, layout):
    start = Match.new(view.rules, view.format).deal_cards(layout).view(view.seat).events
    try:
        return view.events[: len(start)] == start and Match.imagined(view, layout).view(view.seat) == view
    except IllegalCard:
        return False


def lumpy_match(seed, **fixed):
    """Every state of a deal from a badly shuffled pack, which is rich in imperials, voids and white hands."""
    rng = random.Random(seed)
    rules = random_rules(rng, **fixed)
    key = rng.choice([lambda card: -card.rank / 3, lambda card: card.index / 9, lambda card: 0])
    order = sorted(pack(rules.players), key=lambda card: key(card) + rng.gauss(0, 0.8))
    hands = [order[start : start + 12] for start in range(0, 12 * rules.players, 12)]
    rest = order[12 * rules.players :]
    if rest and rng.random() < 0.5:
        rest, hands = order[:8], [order[8:20], order[20:]]
    rng.shuffle(hands), rng.shuffle(rest)
    dealer = rng.randrange(rules.players)
    layout = Layout(dealer, hands, rest[0] if rest else rng.choice(hands[dealer]), rest[1:])
    match = Match.new(rules, rng.choice(["deals 1", "deals 1", "race 1", "race 2"])).deal_cards(layout)
    states = [match]
    while match.turn is not None:
        states.append(match := match.play(rng.choice(match.legal_cards)))
    return states


@pytest.mark.parametrize("seed", range(8))
def test_drawn_deals_replay_to_the_same_view(seed):
    rng = random.Random(seed)
    for states in (lumpy_match(seed * 100 + game) for game in range(25)):
        for match in *rng.choices(states, k=3), states[-1]:
            view = match.view(rng.randrange(match.rules.players))
            sampler = Sampler(view)
            for layout in sampler.layout(0), sampler.layout(sampler.count - 1), *sampler.spread(rng, 3):
                imagined = Match.imagined(view, layout)
                assert imagined.view(view.seat) == view
                if imagined.current:
                    assert sampler.position(layout) == imagined.current.position


def test_the_test_deals_hold_every_kind_of_imperial():
    deals = (lumpy_match(seed)[-1].deals[0] for seed in range(200))
    kinds = {event.kind for deal in deals for event in deal.events if isinstance(event, Showed)}
    assert kinds == {Reason.SEQUENCE, Reason.SET, Reason.TURNED, Reason.WHITE, Reason.TOMBEE}


def every_sharing(view):
    """Every way to share out the unseen cards, but for the order of those that nobody has drawn."""
    players, seat = view.rules.players, view.seat
    first, *second = [other for other in range(players) if other != seat]
    draws = [event.card for event in view.events if isinstance(event, Drew)][:7]
    seen = {*view.dealt.hand, *draws, *([] if second else [view.turnup])}
    unseen = [card for card in pack(players) if card not in seen]
    played = {} if draws else {e.card: e.seat for e in view.events if isinstance(e, Played)}
    his = [card for card in played if played[card] == first]
    for chosen in combinations([card for card in unseen if card not in played], 12 - len(his)):
        rest = [card for card in unseen if card not in (*his, *chosen)]
        hands = {seat: view.dealt.hand, first: (*his, *chosen)} | dict.fromkeys(second, rest)
        hands = [hands[each] for each in range(players)]
        if second and view.turnup in hands[view.dealer]:
            yield Layout(view.dealer, hands, view.turnup)
        for drawn in () if second else permutations(rest, draws.count(None)):
            secret = iter(drawn)
            talon = [card or next(secret) for card in draws] + [card for card in rest if card not in drawn]
            yield Layout(view.dealer, hands, view.turnup, talon)


def assert_numbers_just_what_fits(view):
    orders = factorial(max(0, view.talon_size - 1))
    expected = [layout for layout in every_sharing(view) if fits(view, layout)]
    sampler = Sampler(view)
    assert sampler.count == len(expected) * orders > 0
    assert {sampler.layout(number) for number in range(0, sampler.count, orders)} == set(expected)


def after(plays, seed, **fixed):
    """A deal from a lumpy pack after so many cards."""
    matches = (lumpy_match(f"{seed}/{attempt}", **fixed) for attempt in range(100))
    return next(states[plays] for states in matches if len(states) > plays)


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("players, plays", [(2, 16), (3, 21)])
def test_it_numbers_just_the_deals_that_brute_force_finds(players, plays, seed):
    assert_numbers_just_what_fits(after(plays, seed, players=players, draw=False).view(seed % players))


@pytest.mark.parametrize("seed", range(6))
def test_it_does_so_with_hidden_draws_too(seed):
    match = after(10 + 2 * seed, seed, players=2, draw=True)
    # Whoever won the fourth trick has three draws to guess, not four, which brute force can afford.
    winner = [event.seat for event in match.latest_deal.events if isinstance(event, Drew)][6]
    assert_numbers_just_what_fits(match.view(winner))


def test_each_number_has_a_layout_of_its_own_and_draws_are_even():
    samplers = (Sampler(after(6, seed, players=2, draw=True).view(0)) for seed in range(100))
    sampler = next(each for each in samplers if each.count < 10_000)
    assert len({sampler.layout(number) for number in range(sampler.count)}) == sampler.count

    samplers = (Sampler(after(24, seed, players=3).view(0)) for seed in range(100))
    sampler = next(each for each in samplers if 5 <= each.count <= 20)
    rng = random.Random(1)
    drawn = Counter(sampler.draw(rng) for _ in range(400 * sampler.count))
    assert len(drawn) == sampler.count
    assert all(320 < times < 480 for times in drawn.values())
    assert set(Counter(sampler.spread(rng, 3 * sampler.count)).values()) == {3}


def test_a_point_that_one_holding_alone_makes_is_drawn_at_once():
    match = position("KS QS JS AS 10S 9S 8S 7S", "KH QH 7D 8D 9D 10D KC QC JC 7C 8C 7H")
    for layout in Sampler(match.view(1)).spread(random.Random(1), 50):
        assert set(cards("KS QS JS AS 10S 9S 8S 7S")) < set(layout.hands[0])


def test_a_white_hand_holds_no_court():
    match = position(
        "AS 10S 9S 8S AH 10H 9H 7D 8D 9D 7C 8C", "KS QS KH QH JD KC 7S 7H AD AC", rules="classic"
    )
    for layout in Sampler(match.view(1)).spread(random.Random(1), 50):
        assert max(card.rank for card in layout.hands[0]) <= Rank.ACE


def test_a_hand_that_showed_nothing_holds_some_of_the_last_four_courts_but_not_all():
    match = position("QS QH QD QC JS JH JD JC", "KS KH", talon="KD KC AS 7S", rules="classic")
    layouts = Sampler(match.view(0)).spread(random.Random(1), 1000)
    assert {sum(card.rank is Rank.KING for card in layout.hands[1]) for layout in layouts} == {1, 2, 3}


def test_a_draw_can_refill_a_suit_that_was_not_followed():
    mine, his = "KS QS 7S KH QH 7H KD QD 7D JC AC 8C", "JH AH 10H JD AD 10D 9D 8D KC QC 10C 9C"
    sampler = Sampler(play(position(mine, his), "7S 10H").view(0))
    layouts = sampler.spread(random.Random(1), 100)
    assert not any(card.suit == "S" for layout in layouts for card in layout.hands[1])
    assert any(card.suit == "S" for layout in layouts for card in sampler.position(layout).hands[1])


def test_it_refuses_what_it_cannot_sample():
    for view in Match.new().view(0), position().view(None):
        with pytest.raises(ValueError, match="dealt cards"):
            Sampler(view)
    sampler = Sampler(position().view(0))
    with pytest.raises(IndexError):
        sampler.layout(sampler.count)


def test_it_does_not_load_numba():
    check = "import sys, imperiale.bots.sampling; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
