"""An account offers just the answers that some deal fits."""

import random

import pytest

from imperiale import Announced, Drew, ImperialError, Match, Played, Showed
from imperiale.deduction.account import Account
from imperiale.deduction.questions import Ask
from imperiale.game.cards import pack
from imperiale.game.imperials import IN_HAND, WHITE
from tests.sampling.test_sampler import lumpy_match
from tests.support import position


def account_of(view):
    return Account.start(view.rules, view.opening, view.seat, view.dealer, view.dealt.hand, view.turnup)


def conceivable(account):
    ask, seat = account.question
    if ask is Ask.IMPERIAL:
        return [Showed(seat, *imperial) for imperial in (*IN_HAND, WHITE)]
    if ask is Ask.POINT:
        return [account.said(point) for point in range(account.best_point or 1, 90)]
    return [(Drew if ask is Ask.DRAW else Played)(seat, card) for card in pack(3)]


@pytest.mark.parametrize("seed", range(24))
def test_what_really_happens_is_always_on_offer(seed):
    match = lumpy_match(seed)[-1]
    view = match.view(seed % match.rules.players)
    account = account_of(view)
    while account.question:
        assert account.view.events == view.events[: len(account.events)]
        coming = view.events[len(account.events) :]
        real = coming[0] if coming else None
        if account.question.ask is Ask.IMPERIAL and not (
            isinstance(real, Showed) and real.seat == account.question.seat
        ):
            real = None
        assert real in account.answers
        account = account.tell(real)
    assert account.view == view


@pytest.mark.parametrize("seed", range(18))
def test_any_answers_on_offer_make_a_real_deal_and_all_others_are_refused(seed):
    rng = random.Random(seed)
    match = lumpy_match(seed + 100)[0]
    start = account = account_of(match.view(seed % match.rules.players))
    while account.question:
        refused = [told for told in conceivable(account) if told not in account.answers]
        for told in rng.sample(refused, 2):
            with pytest.raises(ImperialError):
                account.tell(told)
        account = account.tell(rng.choice(account.answers))
    deal = account.example.deals[0]
    deal.layout.check(match.rules.players)
    assert Match.imagined(account.view, deal.layout).view(account.seat).events == account.events
    for told in account.told:
        start = start.tell(told)
    assert start.settled().told == account.told


def test_the_score_is_known_while_a_point_is_awaited():
    hand = "KS QS JS AS KH QH KD QD 9C 8C 7C 7D"
    view = position(hand, rules="classic", turnup="7H", score="0+8 0+12").view(0)
    account = account_of(view).tell(None)
    assert account.question == (Ask.POINT, 1) and account.view.turn is None
    assert account.view.scores == ((1, 8), (0, 0))
    assert account.view.events[-1] == Announced(0, None, 41)
