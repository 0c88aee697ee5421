"""What one deal's endings are worth in chances of winning the match, in the form that the searches take."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..game import Rules
from ..game.scoreboard import Scoreboard
from ..solver.kernel.state import IMPERIAL, THREE_TOTALS, TOTALS
from ..solver.payoff import Payoff
from ..solver.three import Aims
from .equity import Chances, Counts, all_totals, equities

#: More than the 300 card points of a deal for two.
_BEYOND_CARDS = 301


class Scale(NamedTuple):
    """A payoff for two, and the way back from seat 0's values to its chances."""

    payoff: Payoff
    chance: Callable[[Counts], Chances]

    def chances(self, values: ArrayLike, seat: int) -> Chances:
        return 1 - self.chance(-np.asarray(values)) if seat else self.chance(np.asarray(values))


@dataclass(frozen=True)
class Stakes:
    rules: Rules
    opening: Scoreboard
    dealer: int

    def chances(self, totals: Counts, card_points: Counts) -> Chances:
        """Each seat's chance if the deal ends so. `totals` start from the imperials that it began with."""
        return equities(
            self.rules,
            self.opening.format,
            self.opening.deals_played + 1,
            (self.dealer + 1) % self.rules.players,
            totals + IMPERIAL * np.array(self._base),
            card_points,
        )

    @cached_property
    def exact(self) -> Scale:
        """For two: it tells apart any two endings whose chances differ."""
        kind = self.opening.format.kind
        if kind == "race" or (kind == "deals" and not self._last):
            levels, merit = np.unique(self._by_totals(TOTALS)[..., 0], return_inverse=True)
            payoff = Payoff(merit.reshape(TOTALS, TOTALS).astype(np.int16), self._base, self._finish)
            return Scale(payoff, lambda values: levels[values])
        if not self._last:
            payoff = Payoff(np.zeros((TOTALS, TOTALS), np.int16), self._base, per_card_point=1)
            return Scale(payoff, self._by_card_lead)
        return self._last_deal(1, 2) if kind == "cards" else self._last_deal(3 * _BEYOND_CARDS, 1)

    @cached_property
    def quick(self) -> Scale:
        """As `exact`, but sparing of card points, which are slow to search while much is left to draw."""
        if self.opening.format.kind == "cards":
            scale = self._last_deal(0, 1) if self._last else self.exact
            return scale._replace(payoff=replace(scale.payoff, even_tricks=True))
        return self._last_deal(1, 0) if self._last else self.exact

    @cached_property
    def aims(self) -> Aims:
        """For three. Points break ties, so that a seat whose match is settled still plays sensibly."""
        totals = all_totals(3, THREE_TOTALS)
        worth = 1e-5 * (totals - totals.mean(axis=-1, keepdims=True))
        by_cards = self.opening.format.kind == "cards"
        if not by_cards:
            worth += self._by_totals(THREE_TOTALS)
        return Aims(worth.astype(np.float32), self._base, self._finish, per_card_point=1.0 * by_cards)

    @property
    def _base(self) -> tuple[int, ...]:
        return tuple(score.imperials for score in self.opening.scores)

    @property
    def _finish(self) -> tuple[int, ...]:
        format = self.opening.format
        return tuple(
            min(IMPERIAL * (format.length - start), TOTALS) if format.kind == "race" else TOTALS
            for start in self._base
        )

    @property
    def _last(self) -> bool:
        format = self.opening.format
        return format.kind != "race" and self.opening.deals_played + 1 == format.length

    def _by_totals(self, size: int) -> Chances:
        """With the card points level."""
        players = self.rules.players
        return self.chances(all_totals(players, size), np.zeros(players, np.int64))

    def _last_deal(self, for_score: int, per_card_point: int) -> Scale:
        """The match is won, shared or lost by the sign of a sum, in which one count outweighs the other."""
        mine, his = np.indices((TOTALS, TOTALS))
        ahead = np.sign(mine - his + IMPERIAL * (self._base[0] - self._base[1]))
        lead = np.clip(
            self.opening.card_points[0] - self.opening.card_points[1], -_BEYOND_CARDS, _BEYOND_CARDS
        )
        merit = (for_score * ahead + per_card_point * lead).astype(np.int16)
        payoff = Payoff(merit, self._base, per_card_point=per_card_point, enough=1)
        return Scale(payoff, lambda values: (values + 1) / 2)

    def _by_card_lead(self, leads: Counts) -> Chances:
        points = np.stack([leads, np.zeros_like(leads)], axis=-1) + self.opening.card_points
        return self.chances(np.zeros(2, np.int64), points)[..., 0]


@lru_cache(maxsize=64)
def stakes_of(rules: Rules, opening: Scoreboard, dealer: int) -> Stakes:
    """The same value for all the choices of a deal, so that its tables are made once."""
    return Stakes(rules, opening, dealer)
