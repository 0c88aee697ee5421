"""Rules 6 to 8. The score needs no cards."""

import random

import pytest

from imperiale import Drew, Format, ImperialError, Match, Reason, Rules, Score, Wiped
from imperiale.game.claims import Claim, trick_claims
from imperiale.game.scoreboard import Scoreboard
from tests.support import play, position, random_steps

HANDS = "KH 10S JS AS QH 9H AD KC QC 10C 9C 7C", "JH KS 9S 8S 10H 7H KD JD 10D 9D 8D 7D"


def claims(rules, dealer, *tricks):
    return [claim[:3] for claim in trick_claims(Rules.parse(rules), dealer, tricks)]


def last_deal_ends(format, scores, card_points):
    return Scoreboard(Format.parse(format), tuple(Score(*score) for score in scores), card_points).end_deal()


def test_6_1_tricks_beyond_six_or_beyond_four():
    assert claims("classic", 0, 6, 6) == []
    assert claims("classic", 0, 4, 8) == [(1, "tricks", 8)]
    assert claims("three", 0, 5, 4, 3) == [(0, "tricks", 4)]


def test_6_2_the_most_tricks_score_first_and_equals_in_turn():
    assert claims("talon", 0, 9, 7) == [(0, "tricks", 12), (1, "tricks", 4)]
    assert claims("talon", 0, 8, 8) == [(1, "tricks", 8), (0, "tricks", 8)]
    assert claims("three", 0, 5, 2, 5) == [(2, "tricks", 4), (0, "tricks", 4)]


def test_6_3_capot():
    assert claims("classic", 0, 12, 0) == [(0, "capot", 48)]
    assert claims("classic capot=no", 0, 12, 0) == [(0, "tricks", 24)]
    assert claims("talon capot=yes", 0, 12, 4) == [(0, "tricks", 24)]


def test_7_1_the_score_carries_from_deal_to_deal():
    *_, match = random_steps(Match.new("talon", "deals 2"), random.Random(1))
    assert match.deals[1].opening.scores == match.deals[0].board.scores != (Score(), Score())


def test_7_2_and_7_3_an_imperial_keeps_the_surplus_and_wipes_the_opponent():
    match = play(position(*HANDS, score="0+20 2+16"), "KH JH")
    assert match.scores == (Score(1, 4), Score(2, 0))
    assert Wiped(1, 16, by=0) in match.view(None).events


def test_7_3_every_opponent_is_wiped_but_only_by_an_imperial():
    board = Scoreboard.new(Format(), 3, [(0, 16), (0, 8), (1, 20)])
    board, _ = board.award(Claim(0, Reason.HONOURS, 4))
    assert board.scores == ((0, 20), (0, 8), (1, 20))
    board, _ = board.award(Claim(0, Reason.CAPOT, 48))
    assert board.scores == ((2, 20), (0, 0), (1, 0))


def test_10_the_second_to_score_his_tricks_has_been_wiped_first():
    board = Scoreboard.new(Format(), 2, [(0, 16), (0, 20)])
    for claim in trick_claims(Rules(), 0, (9, 7)):
        board, _ = board.award(claim)
    assert board.scores == ((1, 4), (0, 4))


def test_8_a_race_stops_in_mid_deal_and_its_last_trick_counts():
    match = play(position(*HANDS, score="4+20 4+16"), "KH JH")
    assert (match.over, match.winners, match.turn, match.legal_cards) == (True, (0,), None, ())
    assert match.scores == (Score(5, 4), Score(4, 0))
    assert match.card_points == (20, 0)
    assert not any(isinstance(event, Drew) for event in match.view(0).events)


@pytest.mark.parametrize(
    ("format", "scores", "card_points", "winners"),
    [
        ("deals 1", [(2, 0), (1, 20)], (0, 300), (0,)),
        ("deals 1", [(1, 4), (1, 0)], (0, 300), (0,)),
        ("deals 1", [(1, 4), (1, 4)], (149, 151), (1,)),
        ("cards 1", [(9, 0), (0, 0)], (149, 151), (1,)),
        ("cards 1", [(0, 20), (1, 0)], (150, 150), (1,)),
        ("cards 1", [(1, 4), (1, 0)], (150, 150), (0,)),
        ("cards 1", [(1, 4), (0, 0), (1, 4)], (110, 104, 110), (0, 2)),
        ("deals 2", [(9, 0), (0, 0)], (0, 0), ()),
        ("race 1", [(0, 20), (0, 0)], (0, 0), ()),
    ],
)
def test_8_who_wins_after_a_deal(format, scores, card_points, winners):
    assert last_deal_ends(format, scores, card_points).winners == winners


def test_8_on_a_resignation_the_best_of_the_others_wins():
    match = Match.new("three", score=[(4, 0), (1, 0), (1, 4)])
    assert match.resign(0).winners == (2,)
    assert Match.new("three").resign(1).winners == (0, 2)
    with pytest.raises(ImperialError, match="has ended"):
        match.resign(0).resign(1)
    with pytest.raises(ImperialError, match="no seat"):
        match.resign(3)
