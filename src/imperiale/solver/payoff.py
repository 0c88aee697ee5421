"""What the search plays for, as data."""

from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b

import numpy as np
from numpy.typing import NDArray

from ..game.claims import COUNTER, IMPERIAL
from ..game.scoreboard import Scoreboard
from .kernel.state import INFINITY, TOTALS


@dataclass(frozen=True, eq=False)
class Payoff:
    """What an ending is worth to seat 0 of two, as a whole number. Seat 1 gets the negative.

    A *total* is a score in counters of 4 points, from the imperials in `base` up.
    """

    #: The worth of each pair of totals at the deal's end, `TOTALS` a side. With None, the counters still to
    #: come are added up, unwiped.
    merit: NDArray[np.int16] | None = None
    base: tuple[int, ...] = (0, 0)
    #: The totals that end the deal at once.
    finish: tuple[int, ...] = (TOTALS, TOTALS)
    #: Added for each card point that seat 0 takes more than seat 1 in the deal.
    per_card_point: int = 0
    #: Once the talon is drawn, count each trick at the mean card points of those left. It is an estimate,
    #: some fifty times faster.
    even_tricks: bool = False
    #: Values past this, on either side, are as good as it, and are not told apart.
    enough: int = INFINITY // 2

    @cached_property
    def tables(self) -> NDArray[np.int16]:
        """For each seat, its worth by its own total and the other's."""
        merit = np.zeros((TOTALS, TOTALS), np.int16) if self.merit is None else self.merit
        return np.stack([merit, -merit.T])

    @cached_property
    def ceilings(self) -> NDArray[np.int16]:
        """For each seat, the most that it can have with at most this total, if the other has at least that.

        More is not always better: 20 loose points, which threaten a wipe, can outweigh an imperial.
        """
        tables = self.tables.copy()
        for table, finish in zip(tables, self.finish, strict=True):
            table[finish:] = table.max()  # Where both might finish, this seat might be first.
        return np.maximum.accumulate(np.maximum.accumulate(tables, axis=1)[..., ::-1], axis=2)[..., ::-1]

    @cached_property
    def signature(self) -> int:
        """Equal for payoffs that give equal values, which can then share what was proved."""
        facts = f"{self.merit is None} {self.finish} {self.per_card_point} {self.even_tricks}".encode()
        return int.from_bytes(blake2b(facts + self.tables.tobytes(), digest_size=7).digest())


POINTS = Payoff()


def totals(board: Scoreboard, base: tuple[int, ...]) -> list[int]:
    """Each seat's score in counters, from its imperials in `base` up."""
    return [
        ((score.imperials - start) * IMPERIAL + score.points) // COUNTER
        for score, start in zip(board.scores, base, strict=True)
    ]
