"""What the searches work on."""

from typing import Any, NamedTuple

import numpy as np

#: Scores are counted in counters of 4 points.
IMPERIAL = 6
#: No player's total, as `Payoff` counts it, can reach this in one deal.
TOTALS = 90
BEYOND = 30_000
TABLE_BITS = 20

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


WORKSPACE = np.dtype(
    [
        # The rules.
        ("head", "?"),
        ("honours", "i8"),
        ("trick_points", "i8", 17),
        # The deal. `undrawn` and `turned` are indexed by the number of cards drawn.
        ("dealer", "i8"),
        ("to_draw", "i8"),
        ("talon", "i8", 8),
        ("undrawn", "i8", 9),
        ("turned", "i8", 9),
        # The payoff: see `Payoff`.
        ("keeps_score", "?"),
        ("per_card_point", "i8"),
        ("even_tricks", "?"),
        ("finish", "i8", 2),
        ("merit", "i2", (2, TOTALS, TOTALS)),
        ("ceiling", "i2", (2, TOTALS, TOTALS)),
        # They keep apart the table's entries for other rules and payoffs, and for other talons.
        ("payoff_salt", "i8"),
        ("deal_salt", "i8"),
        ("nodes", "i8"),
        # The cards to try at each depth, and how well cards have done before.
        ("moves", "i8", (34, 12)),
        ("credit", "i2", 1 << 16),
        ("table", "i8", 2 << TABLE_BITS),
    ],
    align=True,
)

#: One record of the type above. Compiled code passes it as a bare pointer.
Workspace = Any

#: With three players, totals from here up count as the one below.
THREE_TOTALS = 30

#: What does not change in a deal for three.
THREE_GAME = np.dtype(
    [
        ("head", "?"),
        ("honours", "i8"),
        ("trick_points", "i8", 13),
        ("dealer", "i8"),
        # The cards of each seat's unshown imperials. A white one has none.
        ("imperials", "i8", (3, 8)),
        ("finish", "i8", 3),
        ("per_card_point", "f8"),
        ("worth", "f4", (THREE_TOTALS, THREE_TOTALS, THREE_TOTALS, 3)),
    ],
    align=True,
)

THREE_STATE = np.dtype(
    [
        *[(name, "i8", 3) for name in ("hands", "tricks", "totals", "card_points", "unshown")],
        # `tombee` is the seat that can still make it, or -1. `best` and `winner` are the trick's so far.
        *[
            (name, "i8")
            for name in ("tombee", "seat", "trick", "trick_value", "led", "best", "winner", "over")
        ],
    ]
)
