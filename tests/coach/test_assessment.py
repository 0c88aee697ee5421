"""What a review says to a learner is true to its figures."""

import random
import re

import pytest

from imperiale import Card, Played, dumps, loads
from imperiale.coach.review.assessment import finding, has_won, luck
from imperiale.coach.review.best_play import best_play
from imperiale.coach.review.deal import DealReview, Move
from imperiale.coach.review.grading import grade
from imperiale.coach.review.summary import Summary
from imperiale.terminal.review import ReviewPrinter
from imperiale.words import Narrator, Words
from imperiale.words.assessment import Finding, luck_text
from imperiale.words.review import Effect, Harm, likely_reason
from tests.api.test_one_thread import Person
from tests.support import position, vectors

KING, JACK = Card.parse("KD"), Card.parse("JD")


@pytest.mark.parametrize(
    ("own", "theirs", "lucky", "won", "expected"),
    [
        (0, [0.4], -0.9, False, Finding.FAULTLESS),
        (0.02, [0.4], 0.1, True, Finding.SMALL_MISTAKES),
        (0.3, [], 0, None, Finding.COSTLY_MISTAKES),
        (0.8, [1.4], -0.1, True, Finding.OTHERS_WORSE),
        (0.9, [1.0], -0.6, False, Finding.LEVEL),
        (0.3, [0.1, 0.5], 0.7, True, Finding.LEVEL),
        (1.5, [0.1], 1.9, True, Finding.SAVED_BY_LUCK),
        (1.5, [0.1], 0.9, False, Finding.THREW_IT_AWAY),
        (0.2, [0.1], -0.4, False, Finding.OUTPLAYED),
        (1.5, [0.1], 0.9, None, Finding.OUTPLAYED),
        (0.2, [0], 0.1, True, Finding.OUTPLAYED),  # He began far ahead, so luck made up for nothing.
    ],
)
def test_the_verdict_follows_the_losses_and_not_the_result(own, theirs, lucky, won, expected):
    others = [Summary(30, 5, loss) for loss in theirs]
    assert finding(Summary(30, 5 if own else 0, own, by_luck=lucky), others, won) is expected


def test_no_play_is_praised_and_no_resignation_is_blamed_on_the_cards():
    assert finding(Summary(), [Summary()], won=True) is Finding.NO_CHOICE
    assert [has_won(position().resign(0).board, seat) for seat in (0, 1)] == [None, None]


@pytest.mark.parametrize(
    ("by_play", "by_luck", "text"),
    [
        (-1.39, 1.89, "on your side. It counted for about 60%, and the difference in play for 40%."),
        (0, -0.5, "against you. It counted for about 95%, and the difference in play for 5%."),
        (0.48, 0.02, "about even."),
    ],
)
def test_luck_is_a_share_of_the_whole(by_play, by_luck, text):
    own = Summary(by_play=by_play, by_luck=by_luck)
    assert luck_text(Narrator(Words(), [None, None], 0), 0, luck(own)) == f"Luck was {text}"


def test_a_reason_says_how_often_the_cards_did_the_same_and_its_shares_add_up():
    told = likely_reason(Words(), JACK, KING, [Effect(Harm.TRICKS, number=1)], 0.09, 0.88)
    assert "better in 9% of the ways the cards could lie, the same in 88%, and worse in 3%." in told
    for better, equal in (1, 1), (100, 100), (299, 0), (1, 299):
        shares = re.findall(r"(\d+)%", likely_reason(Words(), JACK, KING, [], better / 300, equal / 300))
        assert sum(map(int, shares)) == 100
        assert [share != "0" for share in shares] == [True, equal > 0, better + equal < 300]


def thrown_away():
    """A finished deal, and the step at which its winner by force went wrong."""
    ending = vectors("endings.jsonl")[0]
    match, rng = loads(ending["record"]), random.Random(1)
    step, seat = len(match.current.plays) + 1, match.turn
    card = next(card for card in match.legal_cards if str(card) not in ending["winning"])
    move = Move(step, (step + 1) // 2, seat, grade(match.view(seat), card, 0))
    match = match.play(card)
    while match.turn is not None:
        match = match.play(rng.choice(match.legal_cards))
    return match, move


def test_each_card_of_the_best_play_is_its_players_and_the_better_line_wins():
    match, move = thrown_away()
    bad, good = best_play(match.deals[-1], move)
    assert good.end.board.winners == (move.seat,) != bad.end.board.winners
    for line, card in (bad, move.grade.card), (good, move.grade.best):
        assert (line.tricks[0].number, line.tricks[0].cards[move.seat]) == (move.trick, card)
        plays = [event for event in line.end.events if isinstance(event, Played)][2 * (move.trick - 1) :]
        assert all(line.tricks[at // 2].cards[each.seat] is each.card for at, each in enumerate(plays))
        assert [trick.winner for trick in line.tricks[:-1]] == [each.seat for each in plays[2::2]]


def test_the_print_of_one_hand_opens_on_the_verdict_and_labels_the_lines(capsys):
    match, move = thrown_away()
    ReviewPrinter(Words(), match, move.seat).print([DealReview(1, (move,))])
    text = capsys.readouterr().out
    assert re.match(r"Only one hand is known[^.]*\.\nYour mistakes were costly\.\nCostliest mistakes", text)
    assert re.search(r"\* takes the trick\)\n +Trick +7 .*\n +You .*\n +Seat 2 ", text)
    assert "At the end: You win the match!" in text
    assert "Luck" not in text and not re.search(r"\d\.\d\d%", text)


def test_the_api_gives_a_verdict_once_a_deal_is_reviewed():
    ann = Person()
    table = ann.ask("POST", "/records", dumps(position().resign(0)).encode())["id"]
    assert ann.ask("GET", "/tables/{table}/review", table=table)["seats"][0]["assessment"] is None
    ann.ask("POST", "/tables/{table}/review", table=table)
    overview = ann.ask("GET", "/tables/{table}/review", table=table)
    assert overview["result"].startswith("You resign.")
    assert overview["seats"][0]["assessment"]["text"] == "You had no real choice to make."
