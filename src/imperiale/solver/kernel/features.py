"""What the network is given: the mover's `Knowledge`, suit by suit, and what is at stake.

Any change here needs new weights.
"""

from typing import Any

from .bits import card_points
from .jit import bit_length, compiled, count, inlined
from .shapes import ONE, PER_SUIT, Inputs
from .state import IMPERIAL_COUNTERS, Known

#: A race that needs more imperials than this is played as if it had no end.
_FAR = 5
#: The weight of the case that the cards which he has played in a suit were drawn, and not dealt.
_DRAWN = 0.05
#: Where a suit's inputs by the point begin: one for each rank, and one for the suit.
_BY_POINT = PER_SUIT - 9


@compiled
def describe(inputs: Inputs, known: Known, situation: Any, holdings: Any) -> None:
    """`situation` and `holdings` are made in `bots/opening/features.py`."""
    out = ~(known.hand | known.my_played | known.his_played | known.turnup)
    for suit in range(4):
        _describe_suit(inputs.by_suit[suit], known, out, 8 * suit)
    _describe_point(inputs, known, out & ~known.his_exposed, holdings)
    _describe_deal(inputs.per_deal, known, out, situation)


@inlined
def _put_ranks(row: Any, start: int, ranks: int) -> int:
    """Eight inputs, from the lowest byte of `ranks`. As all that put, it returns the place after them."""
    for rank in range(8):
        row[start + rank] = ONE * (ranks >> rank & 1)
    return start + 8


@inlined
def _put(row: Any, start: int, values: Any) -> int:
    for place in range(len(values)):
        row[start + place] = ONE * values[place]
    return start + len(values)


@inlined
def _put_steps(row: Any, start: int, value: int, thresholds: Any) -> int:
    for place in range(len(thresholds)):
        row[start + place] = ONE * (value >= thresholds[place])
    return start + len(thresholds)


@inlined
def _describe_suit(row: Any, known: Known, out: int, shift: int) -> None:
    own = known.hand, known.legal, known.led, known.turnup, known.unshown, known.leads, known.won
    seen = known.my_played, known.his_played, known.my_exposed, known.his_exposed
    inferred = known.my_voids, known.his_voids, out & ~known.his_exposed
    place = 0
    for cards in own + seen + inferred:
        place = _put_ranks(row, place, cards >> shift)
    hand, others, led = known.hand >> shift & 255, out >> shift & 255, known.led >> shift & 255
    tops, winners = hand & -1 << bit_length(others), hand & -1 << bit_length(led)
    my_length, their_length = (1 << count(hand)) - 1, (1 << count(others)) - 1
    for ranks in tops, winners, my_length, their_length, hand & known.my_exposed >> shift:
        place = _put_ranks(row, place, ranks)
    row[PER_SUIT] = ONE


@inlined
def _describe_point(inputs: Inputs, known: Known, unseen: int, holdings: Any) -> None:
    """By what he said of his point: about how likely he was dealt each unseen card, and had it in this suit.

    The network could work this out, but would spend much of its training on it.
    """
    # A point that is named is one that no suit passes, less those that no suit reaches.
    missed = 1.0 if known.his_point else 0.0
    for suit in range(4):
        by_total, left, most = _bounds(known, unseen, 8 * suit, holdings)
        missed *= _up_to(by_total, left - 1, most - 1, 8) / _up_to(by_total, left, most, 8)
    missed = min(missed, 0.9999)
    for suit in range(4):
        by_total, left, most = _bounds(known, unseen, 8 * suit, holdings)
        within, below = _up_to(by_total, left, most, 8), _up_to(by_total, left - 1, most - 1, 8)
        row, scale = inputs.by_suit[suit], ONE / (1 - missed)
        for_within, for_below = scale / within, scale * missed / below
        for rank in range(8):
            share = for_within * _up_to(by_total, left, most, rank)
            row[_BY_POINT + rank] = _rounded(share - for_below * _up_to(by_total, left - 1, most - 1, rank))
        row[_BY_POINT + 8] = _rounded(scale * (1 - below / within)) if known.his_point else 0


@inlined
def _bounds(known: Known, unseen: int, shift: int, holdings: Any) -> tuple[Any, int, int]:
    """A suit's row of `holdings`, and the most that its unseen cards count: beside those seen, and alone."""
    most = known.his_point or known.my_point - 1
    seen = card_points((known.his_played | known.his_exposed) >> shift & 255)
    candidates = 0 if known.his_voids >> shift & 255 else unseen >> shift & 255
    return holdings[candidates], max(most - seen, -1), most


@inlined
def _up_to(by_total: Any, left: int, most: int, column: int) -> float:
    return float(by_total[left + 2, column] + _DRAWN * by_total[most + 2, column])


@inlined
def _rounded(share: float) -> int:
    return int(min(max(share, 0.0), ONE) + 0.5)


@inlined
def _in_every_suit(cards: int) -> int:
    return cards & cards >> 8 & cards >> 16 & cards >> 24 & 255


@inlined
def _describe_deal(row: Any, known: Known, out: int, situation: Any) -> None:
    totals = known.my_total, known.his_total
    place = _put_ranks(row, 0, 1 << known.my_tricks + known.his_tricks & 15 | 16 << known.my_tricks)
    for total in totals:
        place = _put_steps(row, place, total % IMPERIAL_COUNTERS, (1, 2, 3, 4, 5))
    for seat in range(2):
        for imperials in range(1, _FAR + 1):
            place = _put(row, place, (situation[seat] - totals[seat] <= IMPERIAL_COUNTERS * imperials,))
    place = _put_steps(row, place, known.his_point, (1, 31, 38, 41, 42, 50, 57, 60))
    place = _put_steps(row, place, known.my_point, (1, 38, 42, 50, 57))
    # The sets that are within each seat's reach.
    reach = _in_every_suit(known.hand | out | known.turnup)
    for least in range(2, 5):
        for rank in range(8):
            held = count(known.hand >> rank & 0x01010101) * (reach >> rank & 1)
            place = _put(row, place, (held >= least,))
    place = _put_ranks(row, place, _in_every_suit(out | known.turnup))
    place = _put(row, place, (known.is_dealer > 0, known.white > 0, known.led > 0))
    place = _put(row, place, (known.his_point / 50,))
    for seat in range(2):
        place = _put(row, place, ((totals[seat] - situation[2 + seat]) / IMPERIAL_COUNTERS,))
    _put(row, place, situation[4:])
