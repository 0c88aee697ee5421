import random

import pytest

from imperiale import Card, ImperialError, Match, loads
from imperiale.bots import make_bot
from imperiale.bots.choices import equals, nothing_hidden
from imperiale.bots.instinct import head_starts
from imperiale.bots.naming import is_ours
from imperiale.bots.open_cards import open_chances
from imperiale.bots.tells import Tell, likeliest, tells
from imperiale.bots.weighing import weigh
from imperiale.game import Layout
from tests.sampling.test_sampler import lumpy_match
from tests.support import cards, play, position, random_match, vectors


def turns(seed, every=1, **fixed):
    return [match for match in random_match(seed, **fixed) if match.turn is not None][seed % every :: every]


def test_master_wins_every_ending_that_can_be_won():
    for vector in vectors("endings.jsonl"):
        match = loads(vector["record"])
        seat, master, rng = match.turn, make_bot("master", seed=1), random.Random(1)
        assert str(master.choose(match.view(seat))) in vector["winning"], vector["record"]
        while match.turn is not None:
            match = match.play(
                master.choose(match.view(seat)) if match.turn == seat else rng.choice(match.legal_cards)
            )
        assert match.winners == (seat,)


@pytest.mark.parametrize("seed", range(12))
def test_with_nothing_hidden_master_plays_perfectly_in_every_format(seed):
    for match in turns(seed, every=3, players=2, draw=True):
        if nothing_hidden(view := match.view(match.turn)):
            chances = open_chances(match.current)
            assert chances[make_bot("master", seed).choose(view)] == max(chances.values())


@pytest.mark.parametrize("name", ["random", "novice", "club", "master@2"])
def test_every_level_plays_legal_cards_under_any_rules(name):
    for seed in range(12):
        for match in turns(seed, every=5):
            assert make_bot(name, seed).choose(match.view(match.turn)) in match.legal_cards


@pytest.mark.parametrize("rules", ["talon", "classic", "three"])
def test_the_same_seed_gives_the_same_weighing_and_card_on_any_number_of_threads(rules):
    match = Match.new(rules).deal(random.Random(3))
    for _ in range(match.rules.players):
        match = match.play(match.legal_cards[0])
    view = match.view(match.turn)
    alone, together = (weigh(view, 5, 50, threads=threads) for threads in (1, 3))
    assert alone.cards == view.legal_cards
    assert alone.layouts == together.layouts != weigh(view, 6, 50).layouts
    assert (alone.by_deal == together.by_deal).all()
    assert len({make_bot("master@20", 5, threads=threads).choose(view) for threads in (1, 3)}) == 1


def test_a_weighings_rows_are_the_open_chances_of_its_deals():
    view = play(position("KS QS 9H", "AS"), "KS AS").view(0)
    weighing = weigh(view, seed=1, effort=3)
    for layout, row in zip(weighing.layouts, weighing.by_deal, strict=True):
        guess = Match.imagined(view, layout)
        assert guess.view(0) == view
        assert list(open_chances(guess.current).values()) == pytest.approx(row)


def test_a_time_cap_cuts_the_thinking_short_but_never_to_nothing():
    view = position().view(0)
    card, weighing = make_bot("master@10000", 1, seconds=0).think(view, weigh_all=True)
    assert card in view.legal_cards
    assert 1 <= len(weighing.layouts) == len(weighing.by_deal) <= 2


def test_cards_that_a_view_calls_equal_are_so_however_the_others_lie():
    matches = [match for seed in range(10) for match in turns(seed, every=4, players=2)]
    matches += [match for seed in range(40) for match in lumpy_match(seed, players=2)[seed % 3 :: 3]]
    merged = 0
    for match in matches:
        if match.current and not (match.format.kind == "cards" and len(match.current.position.talon) > 2):
            chances, same = open_chances(match.current), equals(match.view(match.turn))
            assert chances == {card: chances[equal] for card, equal in same.items()}
            merged += len(same) - len(set(same.values()))
    assert merged > 100


@pytest.mark.parametrize("name", ["club", "master@20"])
def test_of_equal_cards_the_lowest_is_thrown(name):
    match = play(position("KS QS JS", "10S 9S 8S", rules="classic", talon="AS 7S"), "KS")
    assert make_bot(name, seed=1).choose(match.view(1)) == Card.parse("8S")


def test_who_throws_a_nine_is_thought_to_have_nothing_lower():
    view = play(position("KS QS 8S", "9S", rules="classic", talon="7S"), "KS 9S").view(0)
    assert tells(view) == [Tell(1, frozenset(cards("7S")), 0.25)]


def test_a_tell_makes_a_deal_as_much_less_likely_as_it_says():
    rng = random.Random(1)
    layouts, card = [Layout.shuffled(rng, 2) for _ in range(2000)], Card.parse("7S")
    drawn = likeliest(layouts, [Tell(1, frozenset([card]), 0.25)], 1000, rng)
    holding = sum(card in layout.hands[1] for layout in drawn) / 1000
    assert holding == pytest.approx(0.25 * 12 / (0.25 * 12 + 20), abs=0.03)


@pytest.mark.parametrize(
    "name", ["master@0", "master@10001", "master@", "master@x", "novice@3", "Master", "@3"]
)
def test_a_name_that_is_not_ours_is_refused(name):
    assert not is_ours(name)
    with pytest.raises(ImperialError, match="master"):
        make_bot(name)


@pytest.mark.parametrize("name", ["random", "novice", "club", "master"])
def test_a_bot_asked_out_of_turn_says_so(name):
    with pytest.raises(ImperialError, match="not this seat's turn"):
        make_bot(name).choose(position().view(1))


def test_before_it_has_looked_master_favours_top_cards_that_break_no_imperial():
    view = position("KS KH KD KC QS 7S", "JS", talon="QH QD QC").view(0)
    starts = head_starts(view, Card.parse("7S"), casual=False)
    assert starts[Card.parse("QS")] > starts[Card.parse("KS")] > starts[Card.parse("7S")]
    assert list(head_starts(view, Card.parse("7S"), casual=True)) == [Card.parse("7S")]
