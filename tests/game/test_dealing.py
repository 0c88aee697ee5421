"""Rules 2 and 3: the deal, and what comes before the first lead."""

import random
from collections import Counter

import pytest

from imperiale import Announced, Answer, Card, ImperialError, Layout, Match, Score
from imperiale.game.cards import pack
from imperiale.game.point import point_of
from tests.support import cards, position, random_steps

# The points are 40, 40 and 48, and none holds an imperial.
FORTY = "KS JS AS 9S KH 10H 9H QD 10D 8D 10C 7C"
FORTY_TOO = "QS 10S 8S QH JH 7H KD AD 7D KC AC 8C"
FORTY_IN_CLUBS = "QS 10S 8S QH JH 7H KD 7D KC JC AC 9C"


def announcements(match):
    return [(e.seat, e.answer, e.point) for e in match.view(None).events if isinstance(e, Announced)]


def chi_square_deviations(counts, cells):
    """How many standard deviations the counts' chi-square lies from what uniform counts give."""
    expected = sum(counts.values()) / cells
    chi = sum((n - expected) ** 2 / expected for n in counts.values()) + (cells - len(counts)) * expected
    return abs(chi - (cells - 1)) / (2 * (cells - 1)) ** 0.5


@pytest.mark.parametrize("rules", ["talon", "three"])
def test_2_1_the_lot_is_uniform(rules):
    match, rng = Match.new(rules), random.Random(1)
    dealers = Counter(match.deal(rng).view(None).dealer for _ in range(3000))
    assert chi_square_deviations(dealers, match.rules.players) < 4


def test_2_1_the_next_seat_deals_next():
    *_, match = random_steps(Match.new("three", "deals 4"), random.Random(1))
    first = match.deals[0].layout.dealer
    assert [deal.layout.dealer for deal in match.deals] == [(first + step) % 3 for step in range(4)]


def test_2_1_a_dealer_out_of_turn_is_refused():
    steps = random_steps(Match.new("talon", "deals 2"), random.Random(1))
    match = next(match for match in steps if match.deals)
    with pytest.raises(ImperialError, match="out of turn"):
        match.deal_cards(match.deals[0].layout)


def test_2_2_elder_is_the_seat_after_the_dealer():
    assert position(rules="three").turn == 0


def test_2_3_the_shuffle_is_uniform():
    rng = random.Random(2)
    layouts = [Layout.shuffled(rng, 2) for _ in range(6400)]
    assert chi_square_deviations(Counter(layout.turnup for layout in layouts), 32) < 4
    for place in range(7):
        assert chi_square_deviations(Counter(layout.talon[place] for layout in layouts), 32) < 4
    held = Counter(card for layout in layouts for card in layout.hands[0])
    spread = (6400 * 12 / 32 * 20 / 32) ** 0.5
    assert all(abs(held[card] - 2400) < 4 * spread for card in pack(2))


def test_2_4_the_turn_up_sets_trumps_and_lies_under_the_talon():
    match = position(turnup="9D")
    assert match.view(0).trumps == "D"
    assert match.view(0).talon_size == 8
    assert match.current.position.talon[-1] == Card.parse("9D")


def test_2_5_with_three_the_turn_up_stays_in_the_dealers_hand():
    match = Match.new("three").deal(random.Random(3))
    view = match.view(None)
    assert view.turnup in match.view(view.dealer).hand
    assert view.talon_size == 0


@pytest.mark.parametrize(
    ("option", "turnup", "points"), [("yes", "JH", 4), ("yes", "8H", 0), ("no", "JH", 0)]
)
def test_3_1_the_dealer_scores_an_honour_turned_up(option, turnup, points):
    assert position(rules=f"talon turnup_scores={option}", turnup=turnup).scores[1] == Score(0, points)


def test_3_2_imperials_are_shown_in_turn_and_before_the_point():
    hands = "KS QS JS AS 10S 9S 8S 7S 9H 9D 8C 10C", "KD QD JD AD 10H 7H KH 8D 7D KC 9C JC"
    match = position(*hands, rules="classic", score="0+12 0+8")
    assert [(entry.seat, entry.reason) for entry in match.sheet] == [
        (0, "sequence"),
        (1, "sequence"),
        (0, "point"),
    ]
    assert match.scores == (Score(1, 4), Score(1, 0))


def test_3_3_the_point_is_the_best_suit():
    assert point_of(cards("KS JS AS 9S QH 10H 9H 8H")) == 40


def test_3_3_a_lower_point_answers_good_and_stays_unnamed():
    assert announcements(position(FORTY, FORTY_TOO)) == [(0, None, 40), (1, Answer.GOOD, None)]


def test_3_3_a_tie_goes_to_the_earlier_player():
    match = position(FORTY, FORTY_IN_CLUBS, rules="talon point_scores=yes")
    assert announcements(match) == [(0, None, 40), (1, Answer.EQUAL, 40)]
    assert (match.turn, match.scores[0]) == (0, Score(0, 4))


def test_3_3_the_third_player_answers_the_best_so_far():
    hands = "KS QS JS KH QH JH KD QD JD AC 7C 6C", "AS 10S 9S 8S 7S AH 10H AD 10D KC QC JC"
    assert announcements(position(*hands, rules="talon players=3")) == [
        (0, None, 30),
        (1, Answer.NOT_GOOD, 45),
        (2, Answer.GOOD, None),
    ]


@pytest.mark.parametrize(("first_lead", "leader"), [("point", 1), ("elder", 0)])
def test_3_4_who_leads(first_lead, leader):
    assert position(FORTY_TOO, FORTY, rules=f"talon first_lead={first_lead}").turn == leader
