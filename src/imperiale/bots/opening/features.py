"""What the network is given: the mover's `Knowledge`, suit by suit, and what is at stake.

Any change here needs new weights.
"""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...game import Rank
from ...solver.batch import Integers
from ...solver.kernel.state import IMPERIAL_COUNTERS, PLANES, Knowledge
from ..stakes import Stakes

Floats = NDArray[np.float32]

PER_SUIT, PER_DEAL = 161, 86
#: A race that needs more imperials than this is played as if it had no end.
_FAR = 5
#: The chance that an unseen card was dealt to the opponent: twelve were, and seven lay in the talon.
_DEALT = 12 / 19
#: The weight of the case that the cards which he has played in a suit were drawn, and not dealt.
_DRAWN = 0.05
_BEST_POINT = 75

_HOLDINGS = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1, bitorder="little")
_LENGTH = _HOLDINGS.sum(axis=1, dtype=np.int64)
_VALUE = _HOLDINGS @ np.array([min(rank, 10) + (rank == Rank.ACE) for rank in range(Rank.SEVEN, 15)])
#: For each holding, the ranks above it; and as many bits as it has cards.
_ABOVE = np.array([0xFF << holding.bit_length() & 0xFF for holding in range(256)], np.uint8)
_TALLY = ((1 << _LENGTH) - 1).astype(np.uint8)


def situation(stakes: Stakes) -> Floats:
    """What holds for the whole deal, in a row for each seat. The first four columns are in counters."""
    rules, format = stakes.rules, stakes.opening.format
    options = rules.head, rules.ace_honour, rules.capot, rules.show == "deal", format.by_card_points
    rows = [
        [
            *(stakes.finish[seat], stakes.finish[1 - seat], stakes.start[seat], stakes.start[1 - seat]),
            *(4 * stakes.par[seat] - 2, stakes.opening.in_last_deal, *options),
        ]
        for seat in (0, 1)
    ]
    return np.array(rows, np.float32)


def features(knowledge: Integers, situations: Floats) -> tuple[Floats, Floats]:
    """For rows of `Knowledge`, and each mover's row of `situation`: [n, 4, PER_SUIT] and [n, PER_DEAL]."""
    planes = knowledge[:, :PLANES].astype("<u4").view(np.uint8).reshape(-1, PLANES, 4)
    known: Any = Knowledge(*planes.swapaxes(0, 1), *knowledge[:, PLANES:].T)
    hand = known.hand
    out = ~(hand | known.my_played | known.his_played | known.turnup)
    unseen = out & ~known.his_exposed
    derived = [unseen, hand & _ABOVE[out], hand & _ABOVE[known.led], _TALLY[_LENGTH[hand]]]
    derived += [_TALLY[_LENGTH[out]], hand & known.my_exposed]
    by_suit = np.empty((len(knowledge), 4, PER_SUIT), np.float32)
    bits = np.concatenate([planes.swapaxes(1, 2), np.stack(derived, axis=2)], axis=2)
    by_suit[..., :-9] = np.unpackbits(bits, axis=2, bitorder="little")
    by_suit[..., -9:] = _by_the_point(known, unseen)
    return by_suit, _per_deal(known, out, situations)


def _per_deal(known: Any, out: NDArray[np.uint8], situations: Floats) -> Floats:
    totals = np.stack([known.my_total, known.his_total], axis=1)
    finish, start = situations[:, :2], situations[:, 2:4]
    needs = np.minimum((finish - totals - 1) // IMPERIAL_COUNTERS, _FAR)
    mine = np.bitwise_and.reduce(known.hand | out | known.turnup, axis=1)
    his = np.bitwise_and.reduce(out | known.turnup, axis=1)
    held = _HOLDINGS[known.hand].sum(axis=1) * _HOLDINGS[mine]
    parts = [
        _one_hot(known.my_tricks + known.his_tricks, 4),
        _one_hot(known.my_tricks, 4),
        _steps(totals % IMPERIAL_COUNTERS, np.arange(1, IMPERIAL_COUNTERS)),
        ~_steps(needs, np.arange(1, _FAR + 1)),
        _steps(known.his_point, np.array([1, 31, 38, 41, 42, 50, 57, 60])),
        _steps(known.my_point, np.array([1, 38, 42, 50, 57])),
        # The sets that are within each seat's reach.
        held >= 2,
        held >= 3,
        held == 4,
        _HOLDINGS[his],
        np.stack([known.is_dealer, known.white, known.led.any(axis=1), known.his_point / 50], axis=1),
        (totals - start) / IMPERIAL_COUNTERS,
        situations[:, 4:],
    ]
    return np.concatenate(parts, axis=1, dtype=np.float32)


def _one_hot(values: Integers, size: int) -> NDArray[np.bool_]:
    return np.asarray(values[:, None] == np.arange(size))


def _steps(values: NDArray[Any], thresholds: NDArray[Any]) -> NDArray[np.bool_]:
    return (values[..., None] >= thresholds).reshape(len(values), -1)


def _by_the_point(known: Any, unseen: NDArray[np.uint8]) -> Floats:
    """By what he said of his point: about how likely he was dealt each unseen card, and had it in this suit.

    The network could work this out, but would spend much of its training on it.
    """
    named = known.his_point > 0
    most = np.where(named, known.his_point, known.my_point - 1)[:, None]
    candidates = np.where(known.his_voids, 0, unseen)
    left = np.maximum(most - _VALUE[(known.his_played | known.his_exposed)], -1)
    table = _holdings_up_to()
    within = table[candidates, left + 2] + _DRAWN * table[candidates, most + 2]
    below = table[candidates, left + 1] + _DRAWN * table[candidates, most + 1]
    # A point that is named is one that no suit passes, less those that no suit reaches.
    reached = (1 - below[..., -1] / within[..., -1]) * named[:, None]
    missed = np.where(named, (1 - reached).prod(axis=1), 0).clip(max=0.9999)[:, None, None]
    shares = within / within[..., -1:] - missed * below / below[..., -1:]
    shares[..., -1] = reached
    return np.asarray(np.clip(shares / (1 - missed), 0, 1), np.float32)


@cache
def _holdings_up_to() -> Floats:
    """By a suit's unseen cards, and a total from -2 up: the chance that he was dealt no more than that.

    The chance is in the last column. The others give the part of it in which he has each rank.
    """
    unseen, dealt = np.nonzero(np.arange(256) & ~np.arange(256)[:, None] == 0)
    chances = _DEALT ** _LENGTH[dealt] * (1 - _DEALT) ** (_LENGTH[unseen] - _LENGTH[dealt])
    table = np.zeros((256, _BEST_POINT + 3, 9), np.float32)
    np.add.at(
        table, (unseen, _VALUE[dealt] + 2), chances[:, None] * np.c_[_HOLDINGS[dealt], np.ones(len(dealt))]
    )
    return table.cumsum(axis=1, dtype=np.float32)
