"""A record from one hand, as people type it, and what cannot have happened."""

import itertools
import json
import operator

import pytest
from click.testing import CliRunner

from imperiale import Card, Reason, RecordError, RecordWarning, Showed, dumps, dumps_view, loads, loads_view
from imperiale.cli import main
from imperiale.record.errors import OneHandError
from imperiale.words import Words
from tests.record.test_reader import FUZZ_RECORDS, count_read
from tests.support import cards, play, position

OWN = "KS QS 9S AH 10H 8H KD JD 7D QC 10C 8C"
TALON = f"""Rules: talon
Score: 2+12 1+0
Dealer: 2
Hand 1: {OWN}
Hand 2: ?
Turn-up: 7H
Point 2: 30
Drew: 10S
Play: JS KS
"""
WHOLE = (
    TALON.replace("?", "JS AS 8S KH JH 9H QD AD 9D KC AC 7C")
    .replace("Point 2: 30\n", "")
    .replace("Drew: 10S", "Talon: 10S 7S QH 10D 8D JC 9C")
)
CLASSIC = f"Rules: classic\nDealer: 2\nHand 1: {OWN}\nHand 2: ?\nTurn-up: 7H\nPoint 2: 48\nPlay: "
LOW = "10S 9S 8S 7S 10H 9H 10D 9D 8D 10C 9C QC"
#: Seat 2 takes the first trick and shows four kings.
KINGS = f"""Rules: talon
Dealer: 2
Hand 1: {LOW}
Hand 2: ?
Turn-up: 8H
Point 2: good
Imperial 2: KS KH KD KC after trick 1
Drew: 7D
Play: 7S QS / KD
"""
THREE = f"""Rules: three
Dealer: 1
Hand 1: {OWN}
Hand 2: ?
Hand 3: ?
Turn-up: 8H
Point 2: 31
Point 3: equal
"""


def test_one_hand_gives_the_view_that_the_whole_deal_does():
    assert loads_view(TALON) == loads_view(WHOLE) == loads(WHOLE).view(0)
    assert (
        dumps_view(loads_view(TALON)).replace("\n\n", "\n").replace("Format: race 5\n", "")
        == f"Version: 2\n{TALON}"
    )


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("Version: 2\n" + TALON, TALON),
        (TALON.replace("Hand 2: ?\n", ""), TALON),
        (TALON.replace("?", "? ? ?\nTalon: ?"), TALON),
        (TALON.replace("Drew: 10S\n", "") + "drew: ten of spades", TALON),
        (TALON.replace("30", "Not good, 30 points!\nPoint 1: 29\nImperial 2: none"), TALON),
        (TALON.replace("Play:", "Trick 1:").replace("Dealer", "Deal:\nDealer"), TALON),
        (TALON.replace("Point 2", "Очки 2").replace("Drew", "Взяв"), TALON),
        (("Донька питає\n" + TALON).encode("utf-16"), TALON),
        (
            "Правила: талон\nРахунок: 2+12 1+0\nЗдавач: 2\nРука 1: ♠К Д 9 ♥Т 10 8 ♦К В 7 ♣Д 10 8\nРука 2: ?\n"
            "Козир: 7♥\nОголошення 2: не годиться, 30\nДобір: 10п\nГра:\n1. В♠ К♠\n",
            TALON,
        ),
        (
            f"Règles : talon\nDonneur : 2\nMain 1 : {LOW}\nMain 2 : ?\nRetourne : 8♥\nPoint 2 : Bon\n"
            "Impériale 2 : quatre rois, après la 1re levée\nPioche : 7♦\nJeu : 7♠ D♠ / R♦\n",
            KINGS,
        ),
        (
            KINGS.replace("good", "годиться").replace(
                "Imperial 2: KS KH KD KC after trick", "Імперіал 2: королі після взятки"
            ),
            KINGS,
        ),
        (KINGS.replace("good", "31"), KINGS),
        (KINGS.replace("KS KH KD KC after trick 1", "K♣, K♦, K♥, K♠ (trick 1)"), KINGS),
        (KINGS.replace(" after trick 1", ""), KINGS),
        (THREE.replace("equal", "Égal") + "Play: KH 6H", THREE.replace("equal", "31") + "Play: KH 6H"),
    ],
    ids=itertools.count(),
)
def test_it_may_be_typed_freely(typed, clean):
    assert loads_view(typed) == loads_view(clean)


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        (TALON.replace("30", "70"), 7, "no hand gives seat 2 a point of 70"),
        (TALON.replace("30", "3"), 7, "no hand gives seat 2 a point of 3"),
        (TALON.replace("30", "0"), 7, "no hand gives seat 2 a point of 0"),
        (TALON.replace("30", "many"), 7, "takes a number, equal or good"),
        (TALON.replace("30", "good 30"), 7, "the point to beat is 29"),
        (TALON.replace("Dealer: 2", "Dealer: 1").replace("30", "good"), 7, "seat 2 is elder"),
        (TALON.replace("30", "30\nPoint 1: 28"), 8, "has a point of 29"),
        (TALON.replace("Point 2: 30\n", ""), 3, "no Point 2 line"),
        (TALON.replace("Point 2", "Point 3"), 7, "no seat 3"),
        (
            CLASSIC.replace("48", "31") + "KS JS / QS AS / 9S 8S / KD 8D / 7D QD / 7S",
            6,
            "point of 31, given the cards seen up to 7S",
        ),
        (CLASSIC + "KS 9H /\nJS", 8, "seat 2 cannot hold JS: he did not follow suit in trick 1"),
        (CLASSIC + "9S 8S / KS JS", 7, "cannot hold JS: he did not head trick 1"),
        (CLASSIC + "KS 7C", 7, "7C: seat 2 must trump"),
        (CLASSIC + "KS JS / QS JS", 7, "JS has been played already"),
        (CLASSIC + "KS QS", 7, "QS is in the hand of seat 1"),
        (CLASSIC + "KS 7H", 7, "7H is the turn-up"),
        (CLASSIC + "KS 6S", 7, "sixes belong to the game for three"),
        (CLASSIC + "JS", 7, "does not hold JS"),
        (CLASSIC + "KS", 7, "seat 2 is to play, and his hand is unknown"),
        (CLASSIC + "\nDrew: 10S", 8, "10S is a draw too many"),
        (TALON.replace("JS KS", "JS AH"), 9, "AH: seat 1 must follow suit"),
        (TALON.replace("JS KS", "TC QC"), 9, "Cyrillic Т is the ace"),
        (TALON.replace("10S", "10S 7S"), 8, "7S is a draw too many"),
        (TALON.replace("10S", "JS"), 8, "JS has been played already"),
        (TALON.replace("10S", "QS"), 8, "QS is drawn, but is in the hand already"),
        (TALON.replace("Drew: 10S\n", ""), 8, "drew after trick 1 is missing"),
        (TALON.replace("7H", "KS"), 6, "KS is dealt twice"),
        (TALON.replace("9S", "KS"), 4, "KS is dealt twice"),
        (TALON.replace("9S ", ""), 4, "11 cards here"),
        (TALON.replace(OWN, "?"), 3, "no hand is given"),
        (TALON.replace("Drew", "Talon"), 8, "no cards under Talon"),
        (TALON + "Dealer: 1\n", 10, "has one deal"),
        (KINGS.replace("KS KH KD KC", "queens"), 7, "cannot have shown this imperial"),
        (KINGS.replace("KS KH KD KC", "KS KH KD QS"), 7, "is no imperial"),
        (KINGS.replace("trick 1", "trick 2"), 7, "cannot have shown this imperial then"),
        (KINGS.replace("Imperial 2", "Imperial 1"), 7, "seat 1 cannot have shown"),
        (KINGS.replace("7D", "KH"), 7, "cannot have shown this imperial"),
        (KINGS.replace("/ KD", "/ KD 8D / QD").replace("7D", "7D KH"), 8, "KH cannot have been in the talon"),
        (KINGS.replace("/ KD", "/ KD 8D").replace(" after trick 1", ""), 7, "say after which trick"),
        (
            KINGS.replace("/ KD", "/ KD 8D / QD 9D / JD 10D / KH 9H / AD 7D / 7H"),
            8,
            "drew after trick 2 is missing",
        ),
        (
            f"Rules: classic\nDealer: 1\nHand 1: {LOW}\nHand 2: ?\nTurn-up: 8H\nPoint 2: 31\n"
            "Play: KS 7S / KH 9H / KD 8D /\nKC",
            8,
            "must have shown the imperial KS KH KD KC; add a line such as “Imperial 2: KS KH KD KC”",
        ),
        (THREE.replace("8H\nPoint", "7H\nPoint"), 6, "must be a card of the dealer's hand"),
        (THREE + "Play: JS", 8, "no hands give the two points announced"),
        (
            THREE.replace("31", "43").replace("equal", "52") + "Play: JS 7S KS / AH KH",
            9,
            "he led no trump to trick 1",
        ),
        ("Format: deals 2\nDeal: 3\n" + TALON, 2, "this match has no deal 3"),
        ("Format: cards 3\nDeal: 2\n" + TALON, 2, "add a Card points line"),
        (
            "Format: cards 3\nDeal: 2\nCard points: 200 90\n" + TALON,
            3,
            "add up to 290, but before deal 2 they come to 300",
        ),
        ("Deal: two\n" + TALON, 1, "write as in “Deal: 3”"),
        ("Version: 3\n" + TALON, 1, "version 3 of the record is unknown"),
        (WHOLE + "Point 2: 30", 9, "Point 2 belongs to a record from one hand"),
    ],
    ids=itertools.count(),
)
def test_what_cannot_be_is_refused_with_its_line_and_cause(text, line, says):
    with pytest.raises(RecordError) as caught:
        loads_view(text)
    assert (caught.value.line, says in str(caught.value)) == (line, True), caught.value
    assert len({Words(lang).error(caught.value) for lang in ("en", "uk", "fr")}) == 3


def test_a_tombee_needs_its_line_only_while_a_card_of_it_is_unseen():
    match = position(
        "JH AH 7H KS QS 9S KD JD 7D QC 10C 8C", "KH QH 7S 7C", rules="talon draw=no first_lead=elder"
    )
    view = play(match, "JH KH / QH AH / 7S").view(0)
    lines = dumps_view(view).splitlines()
    lines.remove("Imperial 2: tombee after trick 2")
    assert Showed(1, Reason.TOMBEE, cards("KH QH JH AH")) in view.events
    assert loads_view("\n".join(lines)) == view


def test_a_point_that_cannot_be_matched_needs_no_answer():
    text = "Rules: talon\nDealer: 2\nHand 1: KS QS JS AS 10S 9S 8S 7S KH QH 9D 9C\nHand 2: ?\nTurn-up: 7H\n"
    assert Card.parse("KS") in loads_view(text).legal_cards


def test_a_score_with_no_deals_number_gets_a_warning_where_deals_are_counted():
    with pytest.warns(RecordWarning, match="taken for the first deal"):
        loads_view("Format: deals 3\n" + TALON)
    view = loads_view("Format: cards 3\nЗдача: 3\nОчки карт: 320, 280\n" + TALON)
    assert (view.deal_number, view.card_points) == (3, (340, 280))


def test_a_whole_record_is_as_it_was():
    with pytest.raises(OneHandError, match=r"lacks the other players' cards.*loads_view"):
        loads(TALON)
    assert loads("Imperial 2: the return\nDeal: a good one\n" + WHOLE) == loads(WHOLE)
    assert "Version" not in dumps(loads(WHOLE))


def test_any_bytes_give_a_view_or_a_record_error():
    samples = [
        TALON,
        KINGS,
        THREE + "Play: KH 6H",
        CLASSIC + "KS JS",
        "Deal: 2\nCard points: 9 291\n" + KINGS,
    ]
    samples = [text.encode() for text in samples]
    assert count_read(loads_view, dumps_view, samples, FUZZ_RECORDS // 3) > 10


def test_the_commands_answer_as_for_the_whole_record_or_say_what_they_lack(tmp_path):
    match = position(rules="classic")
    for _ in range(12):
        match = match.play(match.legal_cards[-1])
    seat, whole, own = match.turn, tmp_path / "whole.imp", tmp_path / "own.imp"
    whole.write_text(dumps(match))
    own.write_text(dumps_view(match.view(seat)))

    def run(*arguments):
        return CliRunner().invoke(main, list(map(str, arguments)))

    def both(command):
        return (json.loads(run(command, file, "--json", "--seed", 3).stdout) for file in (whole, own))

    assert operator.eq(*both("hint"))
    of_whole, of_own = both("review")
    assert of_own["moves"] == [move for move in of_whole["moves"] if move["seat"] == seat] != []
    assert (of_own["hand"], "hindsight or luck" in of_own["note"]) == (seat, True)
    for command in "replay", "solve", "play":
        refused = run(command, own)
        assert (refused.exit_code, "lacks the other players' cards" in refused.stderr) == (1, True)
