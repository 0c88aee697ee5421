"""The batch is held to the core: each of its deals is played again there, card by card."""

import random

import numpy as np
import pytest

from imperiale import Card, IllegalCard, ImperialError, Match, loads
from imperiale.adapters.batch import CARDS, ROWS, Deals, observe
from imperiale.adapters.batch import deals as module
from imperiale.bots import make_bot
from imperiale.bots.choices import is_drawing, nothing_hidden
from imperiale.bots.sampling import Sampler
from imperiale.coach.review.deal import positions
from imperiale.solver import solve
from imperiale.solver.batch import shuffled
from tests.support import random_rules


def lumpy(rng, many):
    """Badly shuffled packs, half of them, which are rich in imperials, voids and white hands."""
    packs = shuffled(rng, many)
    for pack in packs[::2]:
        key = pack % 8 / 3 if rng.random() < 0.6 else pack / 8
        pack[:] = np.roll(pack[np.argsort(key + rng.normal(0, 0.6, 32))], rng.choice([0, 12, 20, 24]))
    return packs ^ packs[:, -1:] & 24


def any_cards(deals, rng):
    return (deals.legal() * (1 + rng.random((len(deals), 32)))).argmax(axis=1)


def played_out(deals, seed=0):
    rng = np.random.default_rng(seed)
    while not deals.over.all():
        deals.step(any_cards(deals, rng))
    return [loads(deals.record(deal)) for deal in range(len(deals))]


def test_under_every_option_it_agrees_with_the_core(monkeypatch):
    monkeypatch.setattr(module, "shuffled", lumpy)
    reasons = set()
    for seed in range(40):
        deals, rng = (
            Deals(random_rules(random.Random(seed), players=2), 16, seed),
            np.random.default_rng(seed),
        )
        matches = [loads(deals.record(deal)) for deal in range(len(deals))]
        while True:
            assert deals.over.tolist() == [match.over for match in matches]
            assert deals.turn.tolist() == [-1 if match.over else match.turn for match in matches]
            assert deals.legal().tolist() == [
                [card in each.legal_cards for card in CARDS] for each in matches
            ]
            assert deals.points.tolist() == [
                [sum(entry.points for entry in match.sheet if entry.seat == seat) for seat in (0, 1)]
                for match in matches
            ]
            if deals.over.all():
                break
            # Built from the View alone, so the batch shows nothing that the mover has not seen.
            assert (deals.observe() == [observe(match.view(match.turn)) for match in matches]).all()
            deals.step(cards := any_cards(deals, rng))
            matches = [match.play(CARDS[card]) for match, card in zip(matches, cards, strict=True)]
        assert [loads(deals.record(deal)) for deal in range(len(deals))] == matches
        reasons.update(entry.reason for match in matches for entry in match.sheet)
    assert len(reasons) == 10


def test_an_observation_names_the_cards():
    deals = Deals("talon", 8, seed=1)
    deals.step(led := deals.legal().argmax(axis=1))
    for deal, observed in enumerate(deals.observe()):
        match = loads(deals.record(deal))
        view = match.view(match.turn)
        rows = {
            name: tuple(CARDS[at] for at in row.nonzero()[0])
            for name, row in zip(ROWS, observed, strict=True)
        }
        assert (rows["hand"], rows["led"], rows["turnup"]) == (view.hand, (CARDS[led[deal]],), (view.turnup,))
        assert {card.suit for card in rows["trumps"]} == {view.trumps}
        other = Match.imagined(view, Sampler(view).draw(random.Random(1)))
        assert (observe(other.view(view.seat)) == observed).all()


def test_its_novice_plays_the_very_cards_of_novice(monkeypatch):
    monkeypatch.setattr(module, "shuffled", lumpy)
    for seed in range(30):
        deals = Deals(random_rules(random.Random(seed), players=2), 16, seed, opponent="novice")
        assert not deals.turn.any()
        for match in played_out(deals, seed):
            for before, card in zip(positions(match.deals[0]), match.deals[0].plays, strict=False):
                assert before.turn == 0 or card is make_bot("novice").choose(before.view(1))


def test_its_policy_beats_novice_and_makes_no_slip_once_the_talon_is_drawn():
    leads = {}
    for opponent in "novice", "policy":
        deals = Deals("talon", 60, seed=1, opponent=opponent)
        matches = played_out(deals)
        leads[opponent] = (deals.points @ (-1, 1)).mean()
    assert leads["policy"] > leads["novice"] + 4
    for match in matches[:20]:
        for before, card in zip(positions(match.deals[0]), match.deals[0].plays, strict=False):
            if before.turn == 1 and not is_drawing(view := before.view(1)) and nothing_hidden(view):
                assert solve(before)[card] == max(solve(before).values())


def test_a_seed_repeats_the_deals_which_have_any_trumps_and_either_dealer():
    first, again, other = ([Deals("classic", 30, seed).record(n) for n in range(30)] for seed in (1, 1, 2))
    assert first == again != other
    views = [loads(record).view(0) for record in first]
    assert (len({view.trumps for view in views}), {view.dealer for view in views}) == (4, {0, 1})


def test_an_illegal_card_raises_and_changes_nothing():
    deals = Deals("talon", 5, seed=1)
    before, cards = deals.observe(), deals.legal().argmax(axis=1)
    cards[3] = deals.legal()[3].argmin()
    with pytest.raises(IllegalCard, match="deal 3"):
        deals.step(cards)
    for wrong in cards[:4], cards + 32, cards - 32, cards / 1, [Card.parse("KS")] * 5:
        with pytest.raises(ImperialError, match="for each of the 5 deals"):
            deals.step(wrong)
    assert (deals.observe() == before).all()
    played_out(deals)
    with pytest.raises(IllegalCard):
        deals.step(cards)


@pytest.mark.parametrize(
    ("rules", "count", "opponent", "cause"),
    [
        ("three", 1, None, "two players"),
        ("talon", 0, None, "at least one"),
        ("talon", 1, "master", "not master"),
        ("classic", 1, "policy", "with drawing"),
    ],
)
def test_what_a_batch_cannot_be_is_refused(rules, count, opponent, cause):
    with pytest.raises(ImperialError, match=cause):
        Deals(rules, count, opponent=opponent)
