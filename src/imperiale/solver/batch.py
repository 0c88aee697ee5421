"""Many deals for two at once, in the kernel's numbers: for rollouts, for training, and for bot writers."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..game import Rules, Suit
from ..game.rules import HAND_SIZE
from .kernel.state import DEAL, KNOWLEDGE, Knowledge
from .loading import kernel
from .numbering import mask_of

Integers = NDArray[np.int64]


def shuffled(rng: np.random.Generator, many: int) -> Integers:
    """A pack in each row: seat 0's hand, seat 1's, and the talon from the top down to the turn-up."""
    packs = rng.permuted(np.tile(np.arange(32, dtype=np.int64), (many, 1)), axis=1)
    # The suits are renamed, so that the turn-up's is the first.
    return np.asarray(packs ^ packs[:, -1:] & 24)


@dataclass(frozen=True, eq=False)
class Batch:
    rules: Rules
    #: Records of the kernel's DEAL.
    deals: NDArray[Any]

    @staticmethod
    def dealt(
        rules: Rules, packs: Integers, dealer: ArrayLike, totals: ArrayLike, finish: ArrayLike
    ) -> "Batch":
        """At the first lead. `packs` are as `shuffled` gives them, and the totals as in `Payoff`."""
        deals = np.zeros(len(packs), DEAL)
        for option in "head", "turned_set", "draw", "trump_lead", "turnup_scores", "point_scores":
            deals[option] = getattr(rules, option)
        deals["show_at_trick"], deals["point_leads"] = rules.show == "trick", rules.first_lead == "point"
        deals["honours"] = mask_of(rules.honours(Suit.SPADES), Suit.SPADES)
        deals["dealer"], deals["totals"], deals["finish"] = dealer, totals, finish
        masks = 1 << packs
        deals["hands"] = masks[:, : 2 * HAND_SIZE].reshape(-1, 2, HAND_SIZE).sum(axis=2)
        kernel().start(deals, masks[:, 2 * HAND_SIZE :].flatten())
        return Batch(rules, deals)

    def __len__(self) -> int:
        return len(self.deals)

    def take(self, places: ArrayLike) -> "Batch":
        """Copies of the deals at these places."""
        return Batch(self.rules, self.deals.take(np.asarray(places)))

    def draw_by_seat(self) -> None:
        """From now on a seat draws the same unseen cards whoever wins the tricks: common random numbers.

        Any order of them is as likely as another, so no mean changes. But two ways of playing one deal
        then differ by the play, and not by the luck of the draw as well, which is most of their noise.
        """
        self.deals["draws_by_seat"] = True

    def legal(self) -> Integers:
        """As masks. A deal that is over has none."""
        masks = np.empty(len(self), np.int64)
        kernel().legal_cards(self.deals, masks)
        return masks

    def knowledge(self) -> Integers:
        """Each mover's `Knowledge`, in a row."""
        rows = np.empty((len(self), len(Knowledge._fields)), np.int64)
        kernel().knowledge(self.deals, rows.view(KNOWLEDGE).ravel())
        return rows

    def step(self, cards: ArrayLike) -> None:
        """Plays these cards, or this one in all. They must be legal, or NO_CARD for a deal that waits."""
        kernel().step(self.deals, np.full(len(self), cards, np.int64).reshape(-1, 1))

    def replay(self, line: list[int]) -> None:
        """Plays all these cards in each deal."""
        kernel().step(self.deals, np.array([line], np.int64))
