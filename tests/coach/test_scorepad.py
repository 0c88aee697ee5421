import pytest

from imperiale import Format, Rules
from imperiale.coach.scorepad import Count, Scorepad, Tap, card_points_in, worths
from imperiale.game import ImperialError, Reason, Scored
from tests.support import random_match


def pad(rules="talon", format="race 5", *entries):
    pad = Scorepad.new(Rules.parse(rules), Format.parse(format), dealer=0)
    for entry in entries:
        pad, _ = pad.enter(entry)
    return pad


def honours(seat, count):
    return [Tap(seat, Reason.HONOURS)] * count


def entries_of(deal):
    """What the people at the table would enter."""
    for event in deal.events:
        if isinstance(event, Scored) and event.reason is Reason.HONOURS:
            yield from honours(event.seat, len(event.cards))
        elif isinstance(event, Scored) and event.reason not in (Reason.TRICKS, Reason.CAPOT):
            yield Tap(event.seat, event.reason)
    if deal.position.turn is None:
        yield Count(deal.position.tricks, deal.card_points)


def test_the_pad_agrees_with_whole_matches_under_any_rules_and_format():
    reasons = set()
    for seed in range(300):
        match = random_match(seed)[-1]
        kept = Scorepad.new(match.rules, match.format, match.deals[0].layout.dealer)
        for deal in match.deals:
            for entry in entries_of(deal):
                kept = kept if kept.board.over and isinstance(entry, Count) else kept.enter(entry)[0]
            if not (deal.board.over and match.format.kind == "race"):
                assert kept.board == deal.board, seed
        assert kept.board.scores == match.scores, seed
        assert kept.board.winners == match.winners
        reasons |= {entry.reason for entry in match.sheet}
    assert reasons >= set(Reason) - {Reason.CAPOT, Reason.WHITE}


def test_the_most_tricks_score_first_and_wipe():
    before = *honours(0, 4), Count((6, 10)), *honours(1, 1)
    assert pad("talon", "race 5", *before).board.scores == ((0, 16), (0, 20))
    assert pad("talon", "race 5", *before, Count((9, 7))).board.scores == ((1, 4), (0, 4))


def test_capot_and_white():
    assert pad("classic", "race 5", Count((12, 0))).board.scores == ((2, 0), (0, 0))
    assert pad("talon", "race 5", Tap(0, Reason.WHITE), Tap(1, Reason.WHITE)).board.scores == ((1, 0), (1, 0))


def test_only_what_the_rules_score_is_offered():
    assert list(worths(Rules.parse("talon"))) == ["honours", "sequence", "set", "turned", "white", "tombee"]
    assert list(worths(Rules.parse("three"))) == [
        "turn-up",
        "sequence",
        "set",
        "white",
        "point",
        "honours",
        "tombee",
    ]


@pytest.mark.parametrize(
    ("rules", "before", "tap"),
    [
        ("talon", honours(1, 4), Tap(0, Reason.HONOURS)),
        ("classic", honours(1, 5), Tap(0, Reason.HONOURS)),
        ("classic", [Tap(1, Reason.POINT)], Tap(0, Reason.POINT)),
        ("classic", [], Tap(1, Reason.TURNUP)),
        ("talon", [], Tap(1, Reason.TURNED)),
        ("talon", [Tap(0, Reason.TURNED)], Tap(1, Reason.TOMBEE)),
        ("talon", [Tap(0, Reason.WHITE)], Tap(0, Reason.WHITE)),
    ],
)
def test_what_the_cards_cannot_bring_is_refused_until_the_next_deal(rules, before, tap):
    kept = pad(rules, "race 5", *before)
    with pytest.raises(ImperialError, match="cannot score that in this deal"):
        kept.enter(tap)
    assert kept.enter(Count((kept.rules.tricks // 2,) * 2))[0].allows(tap)


@pytest.mark.parametrize(
    ("format", "entry", "message"),
    [
        ("race 5", Count((8, 7)), "must add up to 16"),
        ("race 5", Count((17, -1)), "must add up to 16"),
        ("race 5", Count((16,)), "must add up to 16"),
        ("cards 5", Count((8, 8)), "give each player’s card points"),
        ("cards 5", Count((8, 8), (150, 149)), "299 card points do not fit"),
        ("deals 5", Count((1, 15), (30, 270)), "from 14 to 22"),
        ("race 5", Tap(2, Reason.HONOURS), "no seat 2"),
        ("race 5", Tap(0, Reason.POINT), "cannot score that"),
        ("race 5", Tap(0, Reason.CAPOT), "cannot score that"),
    ],
)
def test_a_faulty_entry_is_refused_with_its_cause(format, entry, message):
    with pytest.raises(ImperialError, match=message):
        pad("talon", format, entry)


def test_nothing_is_entered_after_the_end():
    with pytest.raises(ImperialError, match="the match has ended"):
        pad("talon", "race 1", Tap(0, Reason.SET), Count((8, 8)))


def test_card_points_break_a_tie_and_without_them_the_win_is_shared():
    assert pad("talon", "deals 1", Count((8, 8), (149, 151))).board.winners == (1,)
    assert pad("talon", "deals 1", Count((8, 8))).board.winners == (0, 1)


@pytest.mark.parametrize("order", [1, -1])
def test_card_points_of_only_some_deals_break_no_tie(order):
    board = pad("talon", "deals 2", *[Count((8, 8), (149, 151)), Count((8, 8))][::order]).board
    assert (board.winners, board.card_points) == ((0, 1), (0, 0))


def test_the_trick_that_wins_a_race_counts_all_its_honours_and_nothing_else():
    won = pad("talon", "race 1", Count((11, 5)), *honours(0, 1))
    taps = [Tap(seat, reason) for seat in (0, 1) for reason in Reason]
    assert won.board.winners == (0,) and list(filter(won.allows, taps)) == honours(0, 1)
    both, _ = won.enter(Tap(0, Reason.HONOURS))
    assert (both.board.winners, both.board.scores[0]) == ((0,), (1, 4))
    assert not any(map(both.allows, taps))
    with pytest.raises(ImperialError, match="the match has ended"):
        both.enter(Tap(0, Reason.HONOURS))


def test_the_total_of_card_points_is_known_only_where_every_card_is_played():
    talon, classic, three = (
        card_points_in(r, r.tricks) for r in map(Rules.parse, ("talon", "classic", "three"))
    )
    assert (list(talon), list(three), (classic[0], classic[-1])) == ([300], [324], (216, 240))
