"""What the searches work on. It can be imported without loading Numba."""

from typing import Any, NamedTuple

import numpy as np

#: Scores are counted in counters of 4 points.
IMPERIAL_COUNTERS = 6
#: No player's total, as `Payoff` counts it, can reach this in one deal.
TOTALS = 90
#: More than any payoff, and twice it still fits 16 bits.
INFINITY = 30_000
#: The transposition table has two to this power of entries, of 16 bytes each.
TRANSPOSITION_BITS = 20

NO_CARD = -1
TOMBEE = 1 << 40
WHITE = 1 << 41


class Side(NamedTuple):
    hand: int
    #: The imperials that he may yet score: for a set its rank's bit, for a sequence the bit eight above
    #: its ace, TOMBEE and WHITE.
    hopes: int
    tricks: int
    #: His score in counters. It stays 0 under a payoff that only adds up points.
    total: int


class Node(NamedTuple):
    """A position with `mover` to play. A card that is `led` stays in its hand until the trick is done."""

    mover: Side
    other: Side
    seat: int
    led: int
    drawn: int


#: All that the rules of play in `play.py` read, from a workspace or from a deal.
_FOR_PLAY: list[Any] = [
    ("head", "?"),
    ("turned_set", "?"),
    ("honours", "i8"),
    # `undrawn` and `turned` are indexed by the number of cards drawn.
    ("dealer", "i8"),
    ("to_draw", "i8"),
    ("talon", "i8", 8),
    ("undrawn", "i8", 9),
    ("turned", "i8", 9),
    # Of the payoff: see `Payoff`.
    ("keeps_score", "?"),
    ("per_card_point", "i8"),
    ("finish", "i8", 2),
]

WORKSPACE = np.dtype(
    [
        *_FOR_PLAY,
        ("trick_points", "i8", 17),
        ("even_tricks", "?"),
        ("merit", "i2", (2, TOTALS, TOTALS)),
        ("ceiling", "i2", (2, TOTALS, TOTALS)),
        # They keep apart the table's entries for other rules and payoffs, and for other talons.
        ("payoff_salt", "i8"),
        ("deal_salt", "i8"),
        ("nodes", "i8"),
        # The cards to try at each depth, and how well cards have done before.
        ("moves", "i8", (34, 12)),
        ("credit", "i2", 1 << 16),
        ("transpositions", "i8", 2 << TRANSPOSITION_BITS),
    ],
    align=True,
)

#: One record of the type above. Compiled code passes it as a bare pointer.
Workspace = Any

#: A deal for two in play, with all that its seats have seen of it.
DEAL = np.dtype(
    [
        *_FOR_PLAY,
        *[(option, "?") for option in ("draw", "show_at_trick", "point_leads", "trump_lead")],
        *[(option, "?") for option in ("turnup_scores", "point_scores", "draws_by_seat")],
        # As in `Node` and `Side`.
        *[(name, "i8") for name in ("seat", "led", "drawn")],
        *[(name, "i8", 2) for name in ("hands", "hopes", "tricks", "totals")],
        # The counters scored, and not wiped. Those for tricks are left to the caller.
        ("scored", "i8", 2),
        # As in `Knowledge`. `spent` holds the imperials that have scored, as hopes.
        *[(name, "i8") for name in ("leads", "spent")],
        *[(name, "i8", 2) for name in ("played", "won", "exposed", "voids", "points")],
    ],
    align=True,
)
Deal = Any


class Knowledge(NamedTuple):
    """What the mover of a deal for two knows. The fields before `my_tricks` have a byte for each suit."""

    hand: int
    legal: int
    #: The card that he answers, and the turn-up while it lies in the talon.
    led: int
    turnup: int
    #: His cards that make an imperial, which he will show if he wins a trick and still has them.
    unshown: int
    #: The cards that began a trick, and those in the tricks that he has won.
    leads: int
    won: int
    my_played: int
    his_played: int
    #: The cards that both have seen as a seat's: in an imperial, or as the turn-up that it drew.
    my_exposed: int
    his_exposed: int
    #: Bit n of a suit says that the seat showed that it had none, after drawing n cards.
    my_voids: int
    his_voids: int
    my_tricks: int
    his_tricks: int
    is_dealer: int
    #: 1 while he has a white imperial to score.
    white: int
    #: The points that were named. Who said "good" has 0.
    my_point: int
    his_point: int
    #: As in `Side`.
    my_total: int
    his_total: int


PLANES = Knowledge._fields.index("my_tricks")
#: The same as a record, which the kernel fills and reads.
KNOWLEDGE = np.dtype([(name, "i8") for name in Knowledge._fields])
Known = Any

#: With three players, totals from here up count as the one below.
THREE_TOTALS = 30

#: What does not change in a deal for three.
THREE_GAME = np.dtype(
    [
        ("head", "?"),
        ("honours", "i8"),
        ("trick_points", "i8", 13),
        ("dealer", "i8"),
        ("finish", "i8", 3),
        ("per_card_point", "f8"),
        ("worth", "f4", (THREE_TOTALS, THREE_TOTALS, THREE_TOTALS, 3)),
    ],
    align=True,
)

THREE_STATE = np.dtype(
    [
        *[(name, "i8", 3) for name in ("hands", "tricks", "totals", "card_points")],
        # A seat that `may_show` will do so at its first trick. One that is `white` was dealt no court.
        *[(name, "i1", 3) for name in ("may_show", "white")],
        # `tombee` is the seat that can still make it, or -1. `best` and `winner` are the trick's so far.
        *[
            (name, "i8")
            for name in ("tombee", "seat", "trick", "trick_value", "led", "best", "winner", "over")
        ],
    ],
    align=True,
)
