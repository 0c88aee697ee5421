"""What the kernel's `features.py` needs beside a seat's knowledge. Any change here needs new weights."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ...game import Rank
from ...solver.batch import Integers
from ...solver.kernel.shapes import INPUTS
from ...solver.kernel.state import KNOWLEDGE
from ...solver.loading import kernel
from ..stakes import Stakes

Floats = NDArray[np.float32]

#: The chance that an unseen card was dealt to the opponent: twelve were, and seven lay in the talon.
_DEALT = 12 / 19
_BEST_POINT = 75


def situation(stakes: Stakes) -> Floats:
    """What holds for the whole deal, in a row for each seat. The first four columns are in counters."""
    rules, format = stakes.rules, stakes.opening.format
    options = rules.head, rules.ace_honour, rules.capot, rules.show == "deal", rules.turned_set
    rows = [
        [
            *(stakes.finish[seat], stakes.finish[1 - seat], stakes.start[seat], stakes.start[1 - seat]),
            *(4 * stakes.par[seat] - 2, stakes.opening.in_last_deal, *options, format.by_card_points),
        ]
        for seat in (0, 1)
    ]
    return np.array(rows, np.float32)


def features(knowledge: Integers, situations: Floats) -> NDArray[Any]:
    """The network's INPUTS, for rows of `Knowledge` and each mover's row of `situation`."""
    inputs = np.zeros(len(knowledge), INPUTS)
    kernel().describe_all(knowledge.view(KNOWLEDGE).ravel(), situations, holdings_up_to(), inputs)
    return inputs


@cache
def holdings_up_to() -> Floats:
    """By a suit's unseen cards, and a total from -2 up: the chance that he was dealt no more than that.

    The chance is in the last column. The others give the part of it in which he has each rank.
    """
    ranks = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1, bitorder="little")
    values = ranks @ np.array([min(rank, 10) + (rank == Rank.ACE) for rank in range(Rank.SEVEN, 15)])
    unseen, dealt = np.nonzero(np.arange(256) & ~np.arange(256)[:, None] == 0)
    chances = np.ones(len(dealt))
    for is_unseen, is_dealt in zip(ranks[unseen].T, ranks[dealt].T, strict=True):
        chances *= np.where(is_dealt, _DEALT, np.where(is_unseen, 1 - _DEALT, 1))
    table = np.zeros((256, _BEST_POINT + 3, 9))
    np.add.at(table, (unseen, values[dealt] + 2), chances[:, None] * np.c_[ranks[dealt], np.ones(len(dealt))])
    return table.cumsum(axis=1).astype(np.float32)
