"""The mover's knowledge as an array, whose columns are the cards in the pack's own order."""

import numpy as np
from numpy.typing import NDArray

from ...bots.choices import cards_to_play
from ...bots.opening.knowledge import knowledge_of
from ...game import ImperialError, Suit, View
from ...game.cards import pack
from ...solver.batch import Integers
from ...solver.kernel.bits import TRUMPS
from ...solver.kernel.state import PLANES, Knowledge
from ...solver.numbering import numbers

#: The card of each column, and of each number that `Deals.step` takes.
CARDS = pack(2)
#: What each row of an observation holds.
ROWS = (*Knowledge._fields[:PLANES], "trumps", "numbers")
#: By the place of trumps among the suits: the kernel's number for each column.
NUMBERS = np.array([[numbers(trumps)[card] for card in CARDS] for trumps in Suit], np.int64)
#: The last row's numbers are divided by these, to lie mostly between 0 and 1.
_UNITS = np.array([16, 16, 1, 1, 100, 100, 24, 24], np.float32)
#: A suit's byte as eight columns, the king's first.
_FLOATS = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1).astype(np.float32)


def observe(view: View) -> NDArray[np.float32]:
    """What `Deals.observe` gives for the mover of this view, so that what was learnt there can play."""
    if view.rules.players != 2:
        raise ImperialError("a batch has deals for two players only")
    cards_to_play(view)
    assert view.trumps
    trumps = np.array([list(Suit).index(view.trumps)])
    return np.asarray(observations(np.array([knowledge_of(view)], np.int64), trumps)[0])


def observations(knowledge: Integers, trumps: Integers) -> NDArray[np.float32]:
    planes = np.empty((len(knowledge), len(ROWS)), np.uint32)
    planes[:, :PLANES], planes[:, PLANES:] = knowledge[:, :PLANES], (TRUMPS, 0)
    observed = _FLOATS.take(_suits(planes, trumps[:, None]), axis=0).reshape(*planes.shape, 32)
    observed[:, -1, : len(_UNITS)] = knowledge[:, PLANES:] / _UNITS
    return observed


def columns(masks: Integers, trumps: Integers) -> NDArray[np.bool_]:
    """The kernel's masks as flags for `CARDS`."""
    return np.unpackbits(_suits(masks.astype(np.uint32), trumps)).view(np.bool_).reshape(-1, 32)


def _suits(masks: NDArray[np.uint32], trumps: Integers) -> NDArray[np.uint8]:
    """Each mask's four bytes, with the trumps' back in its place."""
    shift = (8 * trumps).astype(np.uint32)
    before = (np.uint32(1) << shift) - np.uint32(1)
    in_place = masks >> 8 & before | (masks & TRUMPS) << shift | masks & ~before << 8
    return np.asarray(in_place, "<u4").reshape(-1).view(np.uint8)
