import hashlib
import random
import subprocess
import sys

import numpy as np
import pytest

from imperiale import Card, Match, loads
from imperiale.adapters.encoding import CARDS, VERSION, Encoding, action_of, card_of, returns
from imperiale.adapters.strings import present, recalled
from imperiale.bots.sampling import Sampler
from tests.support import cards, play, position, random_match, vectors


def cards_in(row):
    return tuple(CARDS[action] for action in np.flatnonzero(row))


def test_actions_are_the_pack_from_the_king_of_spades_to_the_six_of_clubs():
    assert [str(card_of(action)) for action in (0, 8, 9, np.int64(35))] == ["KS", "6S", "KH", "6C"]
    assert action_of(Card.parse("QH")) == 10
    for action in -1, 36:
        with pytest.raises(ValueError, match="no action"):
            card_of(action)


@pytest.mark.parametrize(
    "winners, expected",
    [
        ((), [0, 0]),
        ((1,), [-1, 1]),
        ((0, 1), [0, 0]),
        ((0,), [1, -0.5, -0.5]),
        ((0, 2), [0.25, -0.5, 0.25]),
        ((0, 1, 2), [0, 0, 0]),
    ],
)
def test_returns_sum_to_zero(winners, expected):
    assert returns(winners, len(expected)) == expected


def test_the_pieces_tell_the_deal_from_the_viewers_seat():
    match = play(position("KS QS JS AS 9D", "7S 8D", talon="7C 8C", score="1+8 0+0"), "9D 8D KS")
    encoding = Encoding(match.rules, perfect_recall=True)
    pieces = encoding.pieces(encoding.encode(match.view(1)))
    assert cards_in(pieces["hand"]) == match.view(1).hand
    assert [cards_in(row) for row in pieces["trick"]] == [(), cards("KS")]
    assert [cards_in(row) for row in pieces["won"]] == [(), cards("9D 8D")]
    assert [cards_in(row) for row in pieces["plays"][:4]] == [cards("9D"), cards("8D"), cards("KS"), ()]
    assert cards_in(pieces["draws"][0]) == cards("8C")
    assert pieces["imperials"][1, 0] == pieces["showings"][1, 0] == 1
    assert pieces["dealer"].tolist() == pieces["turn"].tolist() == [1, 0]
    assert pieces["opening_score"][1].tolist() == pytest.approx([1 / 6, 8 / 24, 0])


@pytest.mark.parametrize("seed", range(10))
def test_with_recall_just_the_views_that_are_equal_are_encoded_alike(seed):
    rng, states = random.Random(seed), random_match(seed)
    views = {match.view(seat) for match in states for seat in range(match.rules.players)}
    for match in states[1::4]:
        # Another seat's view of a deal that seat 0 cannot tell from this one differs in few ways.
        views.add(Match.imagined(match.view(0), Sampler(match.view(0)).draw(rng)).view(1))
    encoding = Encoding(states[0].rules, perfect_recall=True)
    tensors = [encoding.encode(view) for view in views]
    assert len({tensor.tobytes() for tensor in tensors}) == len(set(map(recalled, views))) == len(views)
    assert np.min(tensors) == 0 and np.max(tensors) == 1


def test_a_change_of_the_encoding_needs_a_new_version():
    digest = hashlib.sha256()
    for vector in vectors("matches.jsonl"):
        match = loads(vector["record"])
        for view in match.view(0), match.view(1):
            digest.update(np.array(Encoding(match.rules, True).as_list(view), "<f4").tobytes())
            digest.update((recalled(view) + present(view)).encode())
    assert (VERSION, digest.hexdigest()[:16]) == (1, "43ff242103623efd")


@pytest.mark.parametrize("extra, library", [("openspiel", "pyspiel"), ("pettingzoo", "pettingzoo")])
def test_without_its_library_an_adapter_names_the_extra(extra, library):
    code = f"import sys; sys.modules['{library}'] = None; import imperiale.adapters.{extra}"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert f".[{extra}]" in run.stderr.splitlines()[-1]
