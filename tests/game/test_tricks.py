"""Rules 4. Hearts are trumps."""

import pickle

import pytest

from imperiale import Card, Drew, IllegalCard, Match, Score
from tests.support import cards, play, position

NO_CLUBS = "KS 9S 8S KH 10H 7H KD JD 10D 9D 8D 7D"
NO_CLUBS_OR_TRUMPS = "KS QS 9S 8S 7S KD QD JD 10D 9D 8D 7D"
ELDER = "10S JS AS QH JH 9H AD KC QC 10C 9C 7C"


def refusal(match, card):
    with pytest.raises(IllegalCard) as caught:
        match.play(Card.parse(card))
    assert match.view(match.turn).objection(Card.parse(card)).reason == caught.value.reason
    assert pickle.loads(pickle.dumps(caught.value)).reason == caught.value.reason
    return caught.value.reason


def test_4_1_the_leader_plays_any_card_that_he_holds():
    match = position(ELDER, NO_CLUBS)
    assert set(match.legal_cards) == set(cards(ELDER))
    assert refusal(match, "KS") == "not-in-hand"


def test_4_1_with_trump_lead_the_first_lead_alone_must_be_a_trump():
    match = position(ELDER, NO_CLUBS, rules="talon first_lead=elder trump_lead=yes")
    assert match.legal_cards == cards("QH JH 9H")
    assert refusal(match, "KC") == "lead-trump"
    assert len(play(match, "QH 10H").legal_cards) == 12


def test_4_1_with_trump_lead_and_no_trump_any_card_will_do():
    assert len(position(NO_CLUBS_OR_TRUMPS, rules="talon first_lead=elder trump_lead=yes").legal_cards) == 12


def test_4_2_follow_suit():
    match = play(position(ELDER, NO_CLUBS), "10S")
    assert match.legal_cards == cards("KS 9S 8S")
    assert refusal(match, "KH") == "follow-suit"


def test_4_2_else_trump():
    match = play(position(ELDER, NO_CLUBS), "KC")
    assert match.legal_cards == cards("KH 10H 7H")
    assert refusal(match, "7D") == "trump"


def test_4_2_even_with_a_trump_that_cannot_win():
    hands = "KC QC JC AC 10C 9C 8C 7C 6C 6S 7S 8S", "KH QH JH AH 10H 9H 7H 9S 10S AS 6D 7D"
    assert play(position(*hands, rules="talon players=3 first_lead=elder"), "KC KH").legal_cards == cards(
        "8H 6H"
    )


def test_4_2_else_anything():
    assert len(play(position(ELDER, NO_CLUBS_OR_TRUMPS), "KC").legal_cards) == 12


def test_4_3_with_head_he_must_beat_the_trick_if_he_can():
    match = position(ELDER, NO_CLUBS, rules="classic")
    assert play(match, "10S").legal_cards == cards("KS")
    assert refusal(play(match, "10S"), "8S") == "head"
    assert play(position(NO_CLUBS, ELDER, rules="classic"), "KS").legal_cards == cards("JS AS 10S")


@pytest.mark.parametrize(("trick", "winner"), [("10S KS", 1), ("10S 9S", 0), ("KC 10H", 1), ("AD JD", 1)])
def test_4_4_and_4_6_the_winner_leads_next(trick, winner):
    assert play(position(ELDER, NO_CLUBS), trick).turn == winner


def test_4_4_a_discard_never_wins():
    assert play(position(ELDER, NO_CLUBS_OR_TRUMPS), "7C KS").turn == 0


def test_4_5_1_the_winner_scores_the_honours_whoever_played_them_and_counts_the_cards():
    match = play(position(ELDER, NO_CLUBS), "JH KH")
    assert match.scores == (Score(0, 0), Score(0, 8))
    assert match.card_points == (0, 20)
    assert [dict(entry) for entry in match.sheet] == [
        {"deal": 1, "trick": 1, "seat": 1, "for": "honours", "points": 8}
    ]


def test_4_5_2_the_winner_draws_first_and_the_loser_of_the_fourth_trick_gets_the_turn_up():
    match = play(position(ELDER, NO_CLUBS, talon="QS 7S AH QD JC AC 8C"), "10S KS / KD AD / 8S AS / QH 10H")
    draws = [(e.seat, e.card and str(e.card)) for e in match.view(0).events if isinstance(e, Drew)]
    assert draws == [(1, None), (0, "7S"), (1, None), (0, "QD"), (0, "JC"), (1, None), (0, "8C"), (1, "8H")]
    assert match.view(0).talon_size == 0


def test_4_5_2_without_draw_the_talon_stays():
    view = play(position(ELDER, NO_CLUBS, rules="classic"), "10S KS").view(0)
    assert (len(view.hand), view.talon_size) == (11, 8)


def test_no_card_is_played_outside_a_deal():
    for match, reason in (Match.new(), "between-deals"), (position().resign(0), "match-over"):
        with pytest.raises(IllegalCard) as caught:
            match.play(Card.parse("KS"))
        assert caught.value.reason == reason
