import json
import random
import re

import numpy as np
import pytest

from imperiale import Card, Match, Showed, Took, Wiped, dumps, loads
from imperiale.bots.sampling import Sampler
from imperiale.coach.review import grading, stored
from imperiale.coach.review.deal import grade_deal, positions, rewound, with_hindsight
from imperiale.coach.review.grading import grade, noise
from imperiale.coach.review.lines import played_out, typical
from imperiale.coach.review.report import comment, move_json
from imperiale.coach.review.summary import summarise, totals
from imperiale.words import LANGUAGES, Words
from imperiale.words.review import Effect, Harm, Verdict
from tests.coach.records import careless, played
from tests.support import imperiale, play, position, random_match, vectors


@pytest.fixture(autouse=True)
def little_effort(monkeypatch):
    monkeypatch.setattr(grading, "EFFORT", 8)


def reviews_of(match):
    return [with_hindsight(grade_deal(deal), deal) for deal in match.deals]


def grade_of(match, card):
    return grade(match.view(match.turn), Card.parse(card), seed=0)


@pytest.mark.parametrize(("rules", "cards"), [("talon", 5), ("classic", 9), ("three", 10)])
def test_changing_only_unseen_cards_changes_no_grade(rules, cards):
    players = 3 if rules == "three" else 2
    match = positions(played(rules, "deals 1", *["random"] * players).deals[0])[cards]
    view = match.view(0)
    other = Match.imagined(view, Sampler(view).draw(random.Random(1)))
    assert other.current.layout.hands[1] != match.current.layout.hands[1]

    def own_moves(match):
        return [move for move in grade_deal(match.current).moves if move.seat == 0]

    assert own_moves(match) == own_moves(other) != []


def test_throwing_away_a_forced_win_is_a_loss_and_keeping_it_is_none():
    for ending in vectors("endings.jsonl")[:10]:
        match = loads(ending["record"])
        for card in map(str, match.legal_cards):
            graded = grade_of(match, card)
            assert (graded.loss == 0) == (card in ending["winning"])
            assert str(graded.best) in ending["winning"]
            assert graded.loss == pytest.approx(1 - graded.chances[graded.card])


def test_the_reason_names_the_honour_that_is_caught_and_the_points_that_are_wiped():
    match = play(
        position(
            "QH JH 9H KS QS AS 10S KD QD AD KC AC",
            "KH 10H JS 9S 8S 7S JD 10D 9D JC 10C 9C",
            rules="classic head=no show=trick point_scores=no",
            talon="QC AH 7H 8D 7D 8C 7C",
            score="0+20 0+16",
        ),
        "10S JS / KH",
    )
    graded = grade_of(match, "JH")
    assert (graded.best, graded.verdict) == (Card.parse("9H"), Verdict.BLUNDER)
    assert re.search("J♥ gets caught.* and gets 20 points wiped", comment(Words(), graded))


def test_a_difference_within_the_noise_is_no_mistake():
    grades = [move.grade for review in reviews_of(careless("deals 3")) for move in review.moves]
    behind = [
        each for each in grades if each.guesses > 1 and each.chances[each.card] < max(each.chances.values())
    ]
    excused = [each for each in behind if each.loss == 0]
    assert 0 < len(excused) < len(behind)
    assert all(each.best is each.card and each.explanation is None for each in excused)


def test_noise_seldom_passes_for_a_gap():
    gaps = np.random.default_rng(1).normal(0, 0.1, (2000, 100))
    assert np.mean([row.mean() > noise(row) for row in gaps]) < 0.015
    assert np.mean([row.mean() > noise(row) for row in gaps + 0.05]) > 0.98


def is_true(effect, seat, start, bad, good):
    """Read from the events of the two lines alone."""

    def count(deal, kind, **fields):
        news = deal.events[len(start.events) :]
        return [e for e in news if type(e) is kind and all(getattr(e, k) == v for k, v in fields.items())]

    def taken(deal, by):
        return {card for took in count(deal, Took, seat=by) for card in took.cards}

    def imperials(deal, of):
        return deal.board.scores[of].imperials - len(count(deal, Showed, seat=of))

    other, (harm, cards, number) = 1 - seat, effect
    if harm in (Harm.CAUGHT, Harm.ESCAPES):
        own = set(cards) <= set(start.position.hands[seat])
        return set(cards) <= taken(good, seat) & taken(bad, other) and own == (harm is Harm.CAUGHT)
    if harm.startswith(("misses", "allows")) and harm not in (Harm.MISSES_WIN, Harm.ALLOWS_24):
        shower, line, not_in = (seat, good, bad) if harm.startswith("misses") else (other, bad, good)
        return count(line, Showed, seat=shower, cards=cards) and not count(
            not_in, Showed, seat=shower, cards=cards
        )
    return {
        Harm.TRICKS: len(count(good, Took, seat=seat)) - len(count(bad, Took, seat=seat)) >= number,
        Harm.LOSES_MATCH: bad.board.winners == (other,) != good.board.winners,
        Harm.MISSES_WIN: good.board.winners == (seat,) != bad.board.winners,
        Harm.WIPED: sum(e.points for e in count(bad, Wiped, seat=seat)) == number,
        Harm.NO_WIPE: sum(e.points for e in count(good, Wiped, seat=other)) == number,
        Harm.SHORT_OF_24: imperials(bad, seat) < imperials(good, seat),
        Harm.ALLOWS_24: imperials(bad, other) > imperials(good, other),
        Harm.WORSE_SCORE: bad.board.scores != good.board.scores,
    }[harm]


def test_every_reason_is_a_fact_of_the_two_lines():
    harms = set()
    for seed in range(8):
        for deal in played("talon", "race 3", "random", "random", seed=seed).deals:
            for match, card in list(zip(positions(deal), deal.plays, strict=False))[8:]:
                graded = grade(match.view(match.turn), card, seed=0)
                if (why := graded.explanation) and graded.guesses == 1:
                    assert [line[0] for line in why.lines] == [card, graded.best]
                    ends = [played_out(match.current, line) for line in why.lines]
                    assert all(is_true(effect, match.turn, match.current, *ends) for effect in why.effects), (
                        why
                    )
                    harms.update(effect.harm for effect in why.effects)
    assert harms >= {Harm.CAUGHT, Harm.ESCAPES, Harm.TRICKS, Harm.WIPED, Harm.SHORT_OF_24, Harm.LOSES_MATCH}


def test_a_fluke_of_one_guess_is_left_out_of_the_reason():
    tombee, wiped = Effect(Harm.MISSES_TOMBEE), Effect(Harm.WIPED, number=8)
    one_trick, two_tricks = Effect(Harm.TRICKS, number=1), Effect(Harm.TRICKS, number=2)
    assert typical([(tombee, one_trick), (wiped,), (two_tricks,)]) == (one_trick,)
    assert typical([(tombee,), (wiped,)]) == (tombee,)


def test_hindsight_stands_apart_from_the_grade():
    match = played("three", "race 2", *["novice"] * 3)
    moves = [move for review in reviews_of(match) for move in review.moves]
    assert [move.grade for move in moves] == [m.grade for deal in match.deals for m in grade_deal(deal).moves]
    assert any(move.hindsight and move.grade.loss == 0 for move in moves)


@pytest.mark.parametrize("seed", range(8))
def test_under_any_house_rules_play_and_luck_add_up_to_the_result(seed):
    match = random_match(seed)[-1]
    reviews, players = reviews_of(match), match.rules.players
    summaries = totals([summarise(review, players) for review in reviews], players)
    for seat, summary in enumerate(summaries):
        result = (seat in match.winners) / len(match.winners)
        assert reviews[0].standings[0][seat] + summary.by_play + summary.by_luck == pytest.approx(result)
        losses = sorted(
            (m.grade.loss for review in reviews for m in review.moves if m.seat == seat), reverse=True
        )
        assert [mistake.loss for mistake in summary.costliest] == losses[: min(3, summary.mistakes)]
    assert sum(summary.by_play for summary in summaries) == pytest.approx(0)

    for review, deal in zip(reviews, match.deals, strict=True):
        assert len(review.standings) == len(deal.plays) + 2
        assert stored.review_from_json(json.loads(json.dumps(stored.to_json(review)))) == review
        for move in review.moves:
            assert 0 <= move.grade.loss <= 1
            assert len({move_json(Words(lang), 1, move)["text"] for lang in LANGUAGES}) == len(LANGUAGES)
    assert stored.summaries_from_json(json.loads(json.dumps(stored.to_json(summaries)))) == tuple(summaries)


def test_a_deal_that_ends_before_its_first_card_has_a_review():
    won_at_once = position("KS QS JS AS", rules="classic", format="race 1")
    for match in won_at_once, position("KS").resign(0):
        (review,) = reviews_of(match)
        assert (review.moves, len(review.standings)) == ((), 2)
    assert summarise(reviews_of(won_at_once)[0], 2)[0].by_luck == pytest.approx(0.5, abs=0.1)


def test_a_rewound_match_keeps_the_deals_before_and_none_after():
    match = careless("deals 3")
    again = rewound(match, match.deals[1], 5)
    assert (again.deals, again.current.plays) == (match.deals[:1], match.deals[1].plays[:5])
    assert loads(dumps(again)) == again


def test_the_command_grades_each_choice_and_repeats_with_its_seed():
    match = careless()
    match = rewound(match, match.deals[0], 8)
    first, again, other = (
        json.loads(imperiale("review", "-", "--json", "--seed", seed, input=dumps(match)).stdout)
        for seed in (1, 1, 2)
    )
    assert first == again != other
    choices = [
        (1, sum(each.view(None).tricks) + 1, each.turn, str(card))
        for each, card in zip(positions(match.current), match.current.plays, strict=False)
        if len(each.legal_cards) > 1
    ]
    assert [(move["deal"], move["trick"], move["seat"], move["card"]) for move in first["moves"]] == choices


def test_the_command_explains_a_mistake_in_a_deal_that_the_record_leaves_unfinished():
    ending = vectors("endings.jsonl")[0]
    done = imperiale("review", "-", input=ending["record"].rstrip() + " / 9C\n")
    text = " ".join(done.stdout.split())
    assert (done.returncode, "Trick 7 · Seat 1 · 9♣ · Blunder" in text) == (0, True)
    assert "misses a forced win" in text
    assert "Hindsight" not in text and "luck" not in text


def test_the_command_marks_three_players_figures_as_estimates():
    record = dumps(play(position("KH", "QH", "JH", rules="three"), "KH QH").resign(0))
    assert "estimations" in imperiale("review", "-", "--lang", "fr", input=record).stdout
