"""What one deal's endings are worth in chances of winning the match, in the form that the searches take."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..game import Deal, Rules, View
from ..game.claims import COUNTER
from ..game.scoreboard import Scoreboard
from ..solver.kernel.state import IMPERIAL_COUNTERS, THREE_TOTALS, TOTALS
from ..solver.payoff import Payoff
from ..solver.payoff import totals as totals_from
from ..solver.three import Aims
from .equity import Chances, Counts, all_totals, equities, equity

#: More than the 300 card points of a deal for two.
_BEYOND_CARDS = 301
#: A deal well won: by four tricks' swing, in counters and in card points.
_SWING, _CARD_SWING = 8, 150
_LEAST_WORTH = 1e-9
#: Telling endings apart only by so many points saves a third of the search.
_GRAIN, _MOST_GRAINS = 2, 10_000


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
            totals + IMPERIAL_COUNTERS * np.array(self._base),
            card_points,
        )

    @cached_property
    def exact(self) -> Scale:
        """For two: it tells apart any two endings whose chances differ."""
        by_cards = self.opening.format.by_card_points
        if not (by_cards or self.opening.in_last_deal):
            levels, merit = np.unique(self._by_totals(TOTALS)[..., 0], return_inverse=True)
            payoff = Payoff(merit.reshape(TOTALS, TOTALS).astype(np.int16), self._base, self.finish)
            return Scale(payoff, lambda values: levels[values])
        if not self.opening.in_last_deal:
            payoff = Payoff(np.zeros((TOTALS, TOTALS), np.int16), self._base, per_card_point=1)
            return Scale(payoff, self._by_card_lead)
        return self._last_deal(1, 2) if by_cards else self._last_deal(3 * _BEYOND_CARDS, 1)

    @cached_property
    def quick(self) -> Scale:
        """For the endings of rollouts, whose noise dwarfs what this leaves out: fine shades, card points."""
        if self.opening.format.by_card_points:
            scale = self._last_deal(0, 1) if self.opening.in_last_deal else self.exact
            return scale._replace(payoff=replace(scale.payoff, even_tricks=True))
        if self.opening.in_last_deal:
            return self._last_deal(1, 0)
        par, grain = self.par[0], _GRAIN * self.point_worth
        merit = np.round((self._by_totals(TOTALS)[..., 0] - par) / grain).clip(-_MOST_GRAINS, _MOST_GRAINS)
        payoff = Payoff(merit.astype(np.int16), self._base, self.finish)
        return Scale(payoff, lambda values: np.clip(par + grain * values, 0, 1))

    @cached_property
    def aims(self) -> Aims:
        """For three. Points break ties, so that a seat whose match is settled still plays sensibly."""
        totals = all_totals(3, THREE_TOTALS)
        worth = 1e-5 * (totals - totals.mean(axis=-1, keepdims=True))
        by_cards = self.opening.format.by_card_points
        if not by_cards:
            worth += self._by_totals(THREE_TOTALS)
        return Aims(worth.astype(np.float32), self._base, self.finish, per_card_point=1.0 * by_cards)

    @cached_property
    def start(self) -> list[int]:
        """The totals with which the deal began."""
        return totals_from(self.opening, self._base)

    @cached_property
    def par(self) -> tuple[float, ...]:
        """Each seat's chance before the cards were dealt."""
        return equity(self.rules, self.opening, self.dealer)

    @cached_property
    def point_worth(self) -> float:
        """For two: about what a point of lead in this deal adds to a chance. It is the policy's unit."""
        ahead, banked = np.eye(2, dtype=np.int64), np.array(self.opening.card_points)
        won, lost = self.chances(self.start + _SWING * ahead, banked + _CARD_SWING * ahead)[:, 0]
        return max(float(won - lost) / (2 * _SWING * COUNTER), _LEAST_WORTH)

    @property
    def _base(self) -> tuple[int, ...]:
        return tuple(score.imperials for score in self.opening.scores)

    @property
    def finish(self) -> tuple[int, ...]:
        """The totals that win a race."""
        format = self.opening.format
        return tuple(
            min(IMPERIAL_COUNTERS * (format.length - start), TOTALS) if format.is_race else TOTALS
            for start in self._base
        )

    def _by_totals(self, size: int) -> Chances:
        """With the card points level."""
        players = self.rules.players
        return self.chances(all_totals(players, size), np.zeros(players, np.int64))

    def _last_deal(self, for_score: int, per_card_point: int) -> Scale:
        """The match is won, shared or lost by the sign of a sum, in which one count outweighs the other."""
        mine, his = np.indices((TOTALS, TOTALS))
        ahead = np.sign(mine - his + IMPERIAL_COUNTERS * (self._base[0] - self._base[1]))
        lead = np.clip(
            self.opening.card_points[0] - self.opening.card_points[1], -_BEYOND_CARDS, _BEYOND_CARDS
        )
        merit = (for_score * ahead + per_card_point * lead).astype(np.int16)
        payoff = Payoff(merit, self._base, per_card_point=per_card_point, enough=1)
        return Scale(payoff, lambda values: (values + 1) / 2)

    def _by_card_lead(self, leads: Counts) -> Chances:
        points = np.stack([leads, np.zeros_like(leads)], axis=-1) + self.opening.card_points
        return self.chances(np.zeros(2, np.int64), points)[..., 0]


def stakes_in(deal: Deal | View) -> Stakes:
    """The same value for all the choices of a deal, so that its tables are made once."""
    if isinstance(deal, Deal):
        return _known_stakes(deal.position.rules, deal.opening, deal.layout.dealer)
    assert deal.dealer is not None
    return _known_stakes(deal.rules, deal.opening, deal.dealer)


#: Each keeps about 100 kB of tables.
_known_stakes = lru_cache(maxsize=256)(Stakes)
