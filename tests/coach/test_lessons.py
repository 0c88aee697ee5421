"""All that the tutorial says is true on the engine: its answers to each card, and its ideas and morals."""

import re
from itertools import combinations, pairwise

import pytest

from imperiale import Card, Layout, Match, Rules
from imperiale.coach.lessons import CHAPTERS, LESSONS
from imperiale.game import Announced, Answer, Drew, Played, Reason, Scored, Showed, Suit, Took, Wiped
from imperiale.game.cards import of_suit, pack
from imperiale.game.claims import trick_points
from imperiale.game.marks import tombee_under_way, unshown_imperials, won_cards
from imperiale.game.tricks import beats
from imperiale.words import LANGUAGES, Words
from tests.coach.solutions import RIGHT
from tests.support import cards, play, position

YOU, RIVAL = 0, 1


def after(id, card=None):
    """The attempt with this card, or with the first right one."""
    return LESSONS[id].outcome(Card.parse(card or RIGHT[id].split()[0]))


def happened(attempt, kind):
    return [event for event in attempt.events if isinstance(event, kind)]


def scored(attempt):
    return [(event.seat, event.reason, event.points) for event in happened(attempt, Scored)]


def taker(attempt):
    return happened(attempt, Took)[0].seat


def shown(match):
    return [event.kind for event in match.view(YOU).events if isinstance(event, Showed) and event.seat == YOU]


def can_lose(lesson, card, lacking=None):
    """Is there a deal that fits what the learner sees, in which a rival `lacking` a suit beats this lead?"""
    view = lesson.view
    unseen = [each for each in pack(2) if each not in (*view.hand, view.turnup)]
    for hand in combinations([each for each in unseen if each.suit is not lacking], 12):
        talon = [each for each in unseen if each not in hand]
        match = Match.imagined(view, Layout(view.dealer, (view.hand, hand), view.turnup, talon))
        if match.view(YOU) == view:
            led = match.play(card)
            if any(led.play(reply).turn == RIVAL for reply in led.legal_cards):
                return True
    return False


def illegal(rule):
    return lambda lesson, card: lesson.view.objection(card).reason == rule


def loses_on_rank(lesson, card):
    (led,) = lesson.view.trick
    return card.suit is led.suit and card.rank < led.rank and taker(lesson.outcome(card)) == RIVAL


def gives_the_turnup_away(lesson, card):
    draws = happened(lesson.outcome(card), Drew)
    return draws[0].seat == YOU and draws[1] == Drew(RIVAL, lesson.view.turnup)


def gives_four_more(lesson, card):
    return lesson.outcome(card).after.scores[RIVAL].points == after(lesson.id).after.scores[RIVAL].points + 4


def leaves_you_with(lesson, card, points):
    attempt = lesson.outcome(card)
    paid_for = [each for event in happened(attempt, Scored) for each in event.cards]
    return taker(attempt) == YOU and card not in paid_for and attempt.after.scores[YOU] == (0, int(points))


def adds_up_to_less(lesson, card, total):
    return sum(each.value for each in of_suit(lesson.view.hand, card.suit)) == int(total) < 40


def breaks_the_four(lesson, card):
    attempt, (held,) = lesson.outcome(card), unshown_imperials(lesson.view)
    return taker(attempt) == YOU and card in held.cards and not happened(attempt, Showed)


#: Each reason against a card, and what must be so for it to be true.
PROOFS = {
    "You must follow suit": illegal("follow-suit"),
    "you must play a trump": illegal("trump"),
    "You must head the trick": illegal("head"),
    "The first lead must be a trump": illegal("lead-trump"),
    "is lower than .*, so it loses": loses_on_rank,
    "the ace is below the jack": loses_on_rank,
    "You would draw first, and leave": gives_the_turnup_away,
    "would take it, and score 4 more": gives_four_more,
    r"is no honour itself. That leaves you with (\d+) points": leaves_you_with,
    r"adds up to less: .* = (\d+)": adds_up_to_less,
    "has none of that suit, any trump beats": lambda lesson, card: can_lose(lesson, card, card.suit),
    "may hold a higher trump": can_lose,
    "it is one of the four": breaks_the_four,
}


def test_every_lesson_has_its_solution_and_an_id_of_its_own():
    assert [lesson.id for chapter in CHAPTERS for lesson in chapter.lessons] == list(RIGHT)


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_the_right_cards_pass_and_every_other_gets_a_true_reason(lesson):
    answers = {card: lesson.answer(Words(), card) for card in lesson.view.hand}
    wrong = {card: answer.text for card, answer in answers.items() if answer.after is None}
    assert wrong and answers.keys() - wrong.keys() == set(cards(RIGHT[lesson.id]))
    for card, text in wrong.items():
        [(proof, found)] = [
            (proof, found) for said, proof in PROOFS.items() if (found := re.search(said, text))
        ]
        assert proof(lesson, card, *found.groups()), (card, text)


def test_nothing_happens_before_it_is_taught():
    order = list(LESSONS)
    taught_in = {Scored: "honours", Wiped: "wipe", Drew: "draw", Showed: "sequence"}
    for id, lesson in LESSONS.items():
        untaught = tuple(kind for kind, where in taught_in.items() if order.index(id) < order.index(where))
        for card in RIGHT[id].split():
            attempt = after(id, card)
            assert not happened(attempt, untaught), id
            if Showed in untaught:
                views = lesson.view, attempt.after
                assert not any(unshown_imperials(view) or tombee_under_way(view) for view in views), id
        assert lesson.view.trumps is Suit.HEARTS


def test_the_lessons_teach_the_default_game_and_then_the_other_two():
    rules = {id: str(lesson.view.rules) for id, lesson in LESSONS.items()}
    optional = [lesson.id for chapter in CHAPTERS if chapter.optional for lesson in chapter.lessons]
    assert [rules.pop(id) for id in optional] == ["classic", "classic", "three", "three"]
    assert set(rules.values()) == {"talon"}
    assert {str(lesson.view.format) for lesson in LESSONS.values()} == {"race 5"}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_texts_stay_short(lang):
    """benchmarks/tutorial.py shows that so many words, and the play, fit in ten minutes."""
    say = Words(lang).say
    texts = [say(text) for each in LESSONS.values() for text in (each.idea, each.task, each.moral)]
    assert max(map(len, texts)) <= 130
    assert len(re.findall(r"\w\S*", " ".join(texts))) <= 880


@pytest.mark.parametrize(
    ("lang", "word", "explained_in"),
    [("en", r"\blead", "lead"), ("uk", "заход|захід|зайд", "lead"), ("uk", "фігур", None)],
)
def test_a_term_is_not_used_before_it_is_explained(lang, word, explained_in):
    def says_it(lesson):
        texts = lesson.title, lesson.idea, lesson.task, lesson.moral
        return re.search(word, " ".join(map(Words(lang).say, texts)), re.IGNORECASE)

    assert next((id for id, lesson in LESSONS.items() if says_it(lesson)), None) == explained_in


def test_the_taker_of_a_trick_plays_first_to_the_next():
    assert LESSONS["trick"].view.trick == cards("9S")
    assert taker(after("trick")) == after("trick").after.turn == YOU


def test_the_example_shows_the_order_of_the_cards():
    for higher, lower in pairwise(LESSONS["order"].example.split()):
        assert play(position(lower, higher), f"{lower} {higher}").turn == 1
    assert (taker(after("order", "QC")), taker(after("order", "AC"))) == (YOU, RIVAL)


def test_following_suit_loses_here():
    assert taker(after("follow")) == RIVAL


def test_a_little_trump_takes_a_king_and_another_suit_loses():
    assert happened(after("trumps"), Took) == [Took(YOU, cards("KC 8H"))]
    no_club_or_trump = "KS QS JS 10S 9S 8S KD QD JD 10D 9D 8D"
    match = play(position("7C", no_club_or_trump), "7C")
    assert set(match.legal_cards) == set(cards(no_club_or_trump))
    assert {match.play(card).turn for card in match.legal_cards} == {0}


@pytest.mark.parametrize("id", ["honours", "classic-ace", "three-six"])
def test_the_example_shows_the_honours(id):
    assert cards(LESSONS[id].example) == LESSONS[id].view.rules.honours(Suit.HEARTS)


def test_honours_score_for_whoever_takes_them():
    assert scored(after("honours")) == [(YOU, Reason.HONOURS, 8)]
    assert [(each.seat, each.cards) for each in happened(after("guard"), Scored)] == [(RIVAL, cards("KH"))]
    assert {taker(after("guard", card)) for card in ("10H", "7H")} == {RIVAL}


def test_the_seven_that_was_guarded_can_still_score():
    def outcomes(match):
        if match.turn is None:
            return [Card.parse("7H") in won_cards(match.view(YOU), YOU)]
        return [outcome for card in match.legal_cards for outcome in outcomes(match.play(card))]

    assert any(outcomes(play(LESSONS["guard"].match, "10H")))


def test_eight_tricks_of_sixteen_score_eight():
    attempt = after("tricks")
    assert (attempt.before.tricks, attempt.after.tricks) == ((6, 8), (8, 8))
    assert sorted(scored(attempt)) == [(YOU, Reason.TRICKS, 8), (RIVAL, Reason.TRICKS, 8)]


def test_24_make_an_imperial_which_wipes():
    imperial, wipe = after("imperial"), after("wipe")
    assert (imperial.before.scores[YOU], imperial.after.scores[YOU]) == ((0, 20), (1, 0))
    assert (wipe.before.scores, wipe.after.scores) == (((0, 16), (0, 20)), ((1, 0), (0, 0)))


def test_imperials_are_kept_and_the_fifth_wins():
    match = play(position("KH", "9H", score="4+20 3+8"), "KH 9H")
    assert (match.scores, match.winners) == (((5, 0), (3, 0)), (0,))


def test_the_winner_draws_first_and_the_loser_of_the_fourth_trick_gets_the_turnup():
    draw, turnup = after("draw"), after("turn-up")
    assert [event.seat for event in happened(draw, Drew)] == [YOU, RIVAL]
    assert (len(draw.before.hand), draw.before.talon_size, len(draw.after.hand)) == (12, 8, 12)
    assert (taker(turnup), sum(turnup.after.tricks), turnup.after.talon_size) == (RIVAL, 4, 0)
    assert happened(turnup, Drew)[-1] == Drew(YOU, Card.parse("KH"))


def test_the_best_point_leads_any_card():
    lesson = LESSONS["point"]
    view = lesson.view
    assert [card.value for card in of_suit(view.hand, Suit.SPADES)] == [10, 10, 11, 9]
    assert view.events[len(lesson.backdrop.events)] == Announced(YOU, None, 40)
    assert view.events[-1] == Announced(RIVAL, Answer.GOOD, None)
    assert view.legal_cards == view.hand
    for dealer in 0, 1:
        layout = lesson.match.current.layout
        assert Match.new().deal_cards(Layout(dealer, layout.hands, layout.turnup, layout.talon)).turn == YOU


def test_nothing_beats_the_king_of_trumps_and_the_lone_jack_must_fall():
    lesson = LESSONS["lead"]
    assert play(lesson.match, "KH").legal_cards == cards("JH")
    assert scored(after("lead")) == [(YOU, Reason.HONOURS, 8)]
    assert not any(beats(card, Card.parse("KH"), Suit.HEARTS) for card in pack(2))


@pytest.mark.parametrize(
    ("id", "four"),
    [
        ("sequence", "KS QS JS AS"),
        ("set", "7S 7H 7D 7C"),
        ("turned", "KH QH JH AH"),
        ("white", ""),
        ("tombee", "KH QH JH AH"),
    ],
)
def test_each_of_the_five_imperials_scores_24(id, four):
    for card in RIGHT[id].split():
        attempt = after(id, card)
        assert happened(attempt, Showed) == [Showed(YOU, Reason(id), cards(four))]
        assert (YOU, Reason(id), 24) in scored(attempt)
    assert LESSONS[id].example in (four, "")


def test_a_shown_imperial_wipes_and_frees_its_cards():
    assert happened(after("sequence"), Wiped) == [Wiped(RIVAL, 12, by=YOU)]
    assert not unshown_imperials(after("set").after)


@pytest.mark.parametrize("rank", ["K", "Q", "J", "A", "10", "9", "8", "7"])
def test_the_sets_are_those_named(rank):
    four = " ".join(rank + suit for suit in "SHDC")
    match = position(four, rules="talon show=deal", turnup="9H" if rank == "8" else "8H")
    sets = [event.cards for event in match.view(YOU).events if isinstance(event, Showed)]
    assert (cards(four) in sets) == (rank in "KQJA7")


def test_the_turned_imperial_is_the_dealers_while_the_turnup_lies_there():
    view = LESSONS["turned"].view
    assert (view.dealer, view.turnup, of_suit(view.hand, Suit.HEARTS)) == (
        YOU,
        *cards("JH"),
        cards("KH QH AH"),
    )
    hands = "KS QS JS AS", "KH QH AH 10S 9S 8S 7S"
    too_late = play(position(*hands, turnup="JH"), "KS 10S / QS 9S / JS 8S / AS 7S")
    assert [each.kind for each in unshown_imperials(too_late.view(1))] == [Reason.SEQUENCE]


def test_the_white_imperial_survives_the_draw_of_a_court():
    dealt = " ".join(map(str, LESSONS["white"].view.hand))
    assert not re.search("[KQJ]", dealt)
    match = play(position(dealt, "10D", turnup="9H", talon="KS"), "AD 10D")
    assert Card.parse("KS") in match.view(YOU).hand and shown(match) == [Reason.WHITE]


def test_the_tombee_counts_a_king_or_queen_once_played():
    view = LESSONS["tombee"].view
    assert Card.parse("JH") in won_cards(view, YOU) and view.trick == cards("AH")
    assert Card.parse("KH") not in after("tombee", "KH").after.hand


def test_what_differs_in_classic():
    assert LESSONS["classic"].view.trick == cards("JD") and taker(after("classic")) == YOU
    assert scored(after("classic-ace")) == [(YOU, Reason.HONOURS, 4)]
    match = position("KS QS JS AS", "KD QD AD 10D 9D 8D 7D 10S 9S", rules="classic", turnup="7H")
    sheet = [(entry.seat, entry.reason, entry.points) for entry in match.sheet]
    assert {(1, Reason.TURNUP, 4), (0, Reason.SEQUENCE, 24), (1, Reason.POINT, 4)} <= set(sheet)
    assert match.turn == 0, "elder leads, though the dealer has the best point"
    assert not happened(after("classic"), Drew) and after("classic").after.talon_size == 8
    assert (match.rules.tricks, trick_points(match.rules, 12)) == (12, 48)


def test_what_differs_with_three():
    three, attempt = Rules.parse("three"), after("three")
    assert attempt.before.talon_size == 0 and len(happened(attempt, Played)) == 3
    assert [trick_points(three, won) for won in (4, 5)] == [0, 4]
    assert [event.cards for event in happened(after("three-six"), Scored)] == [cards("6H")]
    sixes = position("6S 6H 6D 6C", rules="three", score="0+0 0+8 0+12").view(YOU).events
    assert Showed(YOU, Reason.SET, cards("6S 6H 6D 6C")) in sixes
    assert {event.seat for event in sixes if isinstance(event, Wiped) and event.by == YOU} == {1, 2}
