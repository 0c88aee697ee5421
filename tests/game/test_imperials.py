"""Rules 5, and the marks that a seat works out from its view. Hearts are trumps."""

from imperiale import Card, Showed, dumps, loads
from imperiale.game.marks import breaks, known_cards, tombee_under_way, unshown_imperials
from tests.support import cards, play, position

SPADES = "KS QS JS AS 10H 9H KD 9D 8D KC 9C 8C"
PLAIN = "10S 9S 8S KH JH 7H QD AD 10D QC AC 10C"
WHITE = "AS 10S 9S 8S 10H 9H AD 10D 9D 10C 9C 7C"
COURTS = "KS QS 7S KH JH 7H KD JD 8D QC JC 8C"
TOMBEE = "KH QH AH KS 10S 9S KD 10D 9D QC 10C 9C", "JH 10H 9H QS JS 8S QD JD 8D KC 8C AC"
AT_DEAL = "talon show=deal first_lead=elder"


def imperials(match):
    return [(entry.seat, entry.reason) for entry in match.sheet if entry.points == 24]


def test_5_1_a_sequence_is_shown_on_winning_a_trick():
    match = position(SPADES, PLAIN)
    assert imperials(match) == []
    assert imperials(play(match, "8D QD")) == []
    assert imperials(play(match, "KD 10D")) == [(0, "sequence")]


def test_5_2_sets_come_after_sequences_and_a_card_may_serve_twice():
    match = position("KS QS JS AS KH KD KC 7S 7H 7D 7C 9C", rules=AT_DEAL)
    shown = [event.cards for event in match.view(1).events if isinstance(event, Showed) and event.seat == 0]
    assert shown == [cards("KS QS JS AS"), cards("KS KH KD KC"), cards("7S 7H 7D 7C")]


def test_5_2_four_tens_are_nothing_and_four_sixes_count_with_three():
    hand = "10S 10H 10D 10C 6S 6H 6D 6C KS 9H 9D 9C"
    assert [kind for seat, kind in imperials(position(hand, rules="three")) if seat == 0] == ["set"]


QUEENS = "QS QD QC KH 10H 9H AS 10S 9S 10D 9D 9C"
NO_QUEENS = "KS JS 8S 8H 7H KD JD 8D 7D KC 10C 8C"


def test_5_2_with_turned_set_the_turn_up_completes_the_dealers_set_alone():
    rules = AT_DEAL + " turned_set=yes"
    match = position(NO_QUEENS, QUEENS, rules=rules, turnup="QH")
    assert imperials(match) == [(1, "set")]
    assert Showed(1, "set", cards("QS QH QD QC")) in match.view(0).events
    assert known_cards(match.view(0), 1) == cards("QS QD QC")
    assert loads(dumps(match)) == match
    assert imperials(position(QUEENS, NO_QUEENS, rules=rules, turnup="QH")) == []
    assert imperials(position(NO_QUEENS, QUEENS, rules=AT_DEAL, turnup="QH")) == []


def test_5_2_a_turned_set_keeps_its_place_in_the_order_and_the_turn_up_may_serve_twice():
    hand = "QS QD QC KH JH AH 7S 7H 7D 7C 9D 9C"
    match = position("", hand, rules=AT_DEAL + " turned_set=yes", turnup="QH")
    shown = [event.cards for event in match.view(0).events if isinstance(event, Showed) and event.seat == 1]
    assert shown == [cards("QS QH QD QC"), cards("7S 7H 7D 7C"), cards("KH QH JH AH")]


def test_5_2_a_turned_ten_completes_nothing():
    hand = "10S 10D 10C KH QH 9H AS 9S 8S 9D 8D 8C"
    match = position("", hand, rules=AT_DEAL + " turned_set=yes", turnup="10H")
    assert (1, "set") not in imperials(match)


def turned_set_with_drawing():
    rules = "talon first_lead=elder turned_set=yes"
    return position(NO_QUEENS, QUEENS, rules=rules, turnup="QH", talon="7S JH 7C AD AC JC AH")


def test_5_2_a_turned_set_is_marked_and_scores_once_though_the_turn_up_is_drawn():
    match = turned_set_with_drawing()
    assert unshown_imperials(match.view(1)) == [("set", cards("QS QH QD QC"))]
    assert breaks(play(match, "8S").view(1), Card.parse("QS"))
    match = play(match, "8S 9S")
    assert imperials(match) == [(1, "set")]
    match = play(match, "9D JD / KD 10D / KS 10S")
    assert known_cards(match.view(0), 1) == cards("QS QH QD QC")
    assert imperials(play(match, "7H 9H")).count((1, "set")) == 1


def test_5_2_no_turned_set_once_the_other_has_drawn_the_turn_up():
    match = play(turned_set_with_drawing(), "KD 9D / JD 10D / KS 9S / 8S 10S")
    assert Card.parse("QH") in match.view(0).hand
    assert (1, "set") not in imperials(match)
    assert not unshown_imperials(match.view(1))


def test_5_3_the_turned_imperial_is_the_dealers_alone():
    three = "KH QH JH KS 10S 9S KD 10D 9D QC 10C 9C"
    other = "10H 9H QS JS 8S QD JD 8D KC JC 8C AC"
    assert imperials(position(other, three, rules=AT_DEAL, turnup="AH")) == [(1, "turned")]
    assert imperials(position(three, other, rules=AT_DEAL, turnup="AH")) == []


def test_5_3_not_once_the_turn_up_has_left_the_talon():
    hands = "KS QS 10S KD QD 10D 9D KC 10H 9H 8C 7C", "KH QH JH 9S 8S 7S 8D 7D AD QC JC 9C"
    match = position(*hands, turnup="AH", talon="8H 10C 7H AC JS JD AS")
    match = play(match, "KS 7S / QS 8S / KD 7D / 7C 9C")
    assert Card.parse("AH") in match.view(0).hand
    assert imperials(match) == []


def test_5_4_white_is_as_dealt_and_needs_a_trick():
    match = play(position(WHITE, COURTS, talon="QH JS QD KC AH AC 7D"), "9D JD")
    assert Card.parse("JS") in match.view(0).hand
    assert imperials(match) == []
    match = play(match, "7S AS")
    assert imperials(match) == [(0, "white")]
    assert Showed(0, "white", ()) in match.view(1).events
    assert imperials(play(match, "AD 8D")) == [(0, "white")]


def test_5_5_the_tombee_needs_jack_and_ace_in_his_tricks_whoever_played_them():
    match = play(position(*TOMBEE, rules=AT_DEAL + " draw=no"), "KH JH")
    assert imperials(match) == []
    assert imperials(play(match, "AH 9H")) == [(0, "tombee")]


def test_4_5_4_a_drawn_queen_completes_the_tombee():
    hands = TOMBEE[0].replace("QH", "7S"), TOMBEE[1]
    match = play(position(*hands, talon="7D 7C QH"), "KH JH / AH 9H")
    assert imperials(match) == [(0, "tombee")]


def test_5_6_an_imperial_scores_once():
    assert imperials(play(position(SPADES, PLAIN), "KD 10D / KC 10C")).count((0, "sequence")) == 1


def test_5_6_the_sequence_in_trumps_rules_out_the_tombee():
    hands = "KH QH JH AH 10S 9S KD 10D 9D QC 10C 9C", "10H 9H QS JS 8S QD JD 8D KC JC 8C AC"
    match = play(position(*hands, rules=AT_DEAL + " draw=no"), "JH 9H / AH 10H")
    assert imperials(match) == [(0, "sequence")]


def test_5_7_the_cards_must_still_be_in_hand():
    assert imperials(play(position(SPADES, PLAIN), "KS 8S")) == []


def test_5_7_drawn_cards_count_and_everyone_sees_them():
    match = play(position(SPADES.replace("AS", "7S"), PLAIN, talon="AS"), "KD 10D")
    assert imperials(match) == [(0, "sequence")]
    assert known_cards(match.view(1), 0) == cards("KS QS JS AS")
    assert known_cards(play(match, "KS").view(None), 0) == cards("QS JS AS")


def test_an_unshown_imperial_is_marked_and_playing_its_card_breaks_it():
    match = position(SPADES, PLAIN)
    (held,) = unshown_imperials(match.view(0))
    assert held.cards == cards("KS QS JS AS")
    assert breaks(match.view(0), Card.parse("JS")) == [held]
    assert breaks(match.view(0), Card.parse("KD")) == []
    assert unshown_imperials(play(match, "KD 10D").view(0)) == []


def test_a_forced_card_breaks_nothing_by_choice():
    view = play(position(PLAIN, SPADES), "8S").view(1)
    assert [breaks(view, card) for card in view.legal_cards] == [[]] * 4


def test_a_tombee_is_under_way_until_one_of_its_cards_is_lost():
    match = position(*reversed(TOMBEE), rules=AT_DEAL + " draw=no")
    assert tombee_under_way(match.view(1)) == cards("JH AH")
    assert tombee_under_way(match.view(0)) == ()
    view = play(match, "JH").view(1)
    assert [imperial.kind for imperial in breaks(view, Card.parse("AH"))] == ["tombee"]
    assert breaks(view, Card.parse("QH")) == []
    assert tombee_under_way(play(match, "JH AH").view(1)) == ()
