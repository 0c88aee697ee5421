"""Every view survives `dumps_view` and `loads_view`."""

import os
import random

import pytest

from imperiale import ImperialError, Match, Reason, RecordError, Showed, dumps, dumps_view, loads_view
from imperiale.record.reader import read_any
from tests.sampling.test_sampler import lumpy_match
from tests.support import random_match, random_steps


def survives(match):
    view = match.view(match.turn)
    text = dumps_view(view)
    assert loads_view(text) == view, text
    return text


@pytest.mark.parametrize("rules", ["talon", "classic", "three"])
def test_every_turn_of_a_preset(rules):
    for match in random_steps(Match.new(rules, "deals 1"), random.Random(1)):
        if match.current:
            assert survives(match).startswith("Version: 2\n")
            assert loads_view(dumps(match)) == match.view(match.turn)


@pytest.mark.parametrize("seed", range(5))
def test_every_turn_under_house_rules_in_any_format(seed):
    for match in random_match(seed):
        if match.current:
            survives(match)


def test_deals_rich_in_imperials():
    kinds = set()
    for seed in range(int(os.environ.get("LUMPY_DEALS", 150))):
        *states, last = lumpy_match(seed)
        for match in random.Random(seed).sample(states, min(1, len(states))):
            survives(match)
        view = last.view(seed % last.rules.players)
        account = read_any(dumps_view(view))[0].account
        assert (account.tell(None) if account.question else account).view == view
        kinds |= {
            event.kind for event in view.events if isinstance(event, Showed) and event.seat != view.seat
        }
    assert kinds == {Reason.SEQUENCE, Reason.SET, Reason.TURNED, Reason.WHITE, Reason.TOMBEE}


def test_off_its_turn_a_view_is_written_but_has_no_card_to_play():
    states = list(random_steps(Match.new("talon", "deals 2"), random.Random(2)))
    playing, between = states[6], next(match for match in states if match.deals)
    for view, why in (
        (playing.view(1 - playing.turn), f"seat {playing.turn + 1} is to play"),
        (between.view(0), "no deal is under way"),
        (states[-1].view(0), "the match has ended"),
        (playing.resign(0).view(playing.turn), "the match has ended"),
    ):
        text = dumps_view(view)
        assert read_any(text)[0].account.settled().view.hand == view.hand
        with pytest.raises(RecordError, match=why):
            loads_view(text)


def test_a_watcher_and_a_seat_without_cards_have_no_record():
    match = Match.new()
    for view in match.view(0), match.deal(random.Random(1)).view(None):
        with pytest.raises(ImperialError, match="only a seat that has been dealt cards"):
            dumps_view(view)
