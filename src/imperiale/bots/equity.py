"""Match equity: each seat's chance of winning the match from a score between two deals.

Near the end of a match it is read from tables, which `scripts/equity.py` computes. Further off, where only
the size of a lead matters, it follows from how much a deal swings. A shared win counts as a part of one.
Only a match that is over has chances of exactly 0 and 1.
"""

from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..game import Deal, Format, Rules
from ..game.scoreboard import Scoreboard
from ..solver.kernel.state import IMPERIAL_COUNTERS
from ..solver.payoff import totals as totals_from
from .exponential import exp

Chances = NDArray[np.float64]
Counts = NDArray[np.int64]

#: The tables hold chances as multiples of one in so many.
CERTAIN = 65_535
# The logistic curve of this slope is within 0.01 of the normal one.
_SLOPE = 1.702


def equity(rules: Rules, board: Scoreboard, next_dealer: int | None) -> tuple[float, ...]:
    """Each seat's chance between deals. With no `next_dealer`, he is yet to be drawn by lot."""
    seats = range(rules.players)
    if board.over:
        return tuple((seat in board.winners) / len(board.winners) for seat in seats)
    scores, points = np.array(totals_from(board, (0,) * rules.players)), np.array(board.card_points)
    chances = [
        equities(rules, board.format, board.deals_played, dealer, scores, points)
        for dealer in (seats if next_dealer is None else [next_dealer])
    ]
    return tuple(np.mean(chances, axis=0).tolist())


def equity_after(deal: Deal) -> tuple[float, ...]:
    """Each seat's chance once this deal is over."""
    rules = deal.position.rules
    return equity(rules, deal.board, (deal.layout.dealer + 1) % rules.players)


def equities(
    rules: Rules, format: Format, played: int, dealer: int, totals: Counts, points: Counts
) -> Chances:
    """The chances for many scores at once, after `played` deals, with `dealer` to deal the next.

    Seats run along the last axis. `totals` are scores in counters, and `points` the card points.
    """
    totals, points = np.broadcast_arrays(totals, points)
    model, left = _model(rules), format.length - played
    if format.is_race:
        return _race(model, format.length, dealer, totals)
    if not left:
        return _shares(points, totals) if format.by_card_points else _shares(totals, points)
    if format.by_card_points:
        return _by_lead(points, model["card_swing"], left)
    if left > len(model["deals"]):
        return _by_lead(_standings(model, totals), model["swing"], left)
    table = model["deals"][left - 1]
    return _look_up(table, level_with_top(totals, len(table)), dealer)


def all_totals(players: int, size: int) -> Counts:
    """A grid that holds, at each place, its own indices."""
    return np.moveaxis(np.indices((size,) * players, np.int64), 0, -1)


def level_with_top(totals: Counts, size: int) -> Counts:
    """Shifts whole imperials, so that the leader has the last of a table. Those far behind are drawn in."""
    imperials = totals // IMPERIAL_COUNTERS
    shifted = imperials - imperials.max(axis=-1, keepdims=True) + size // IMPERIAL_COUNTERS - 1
    return np.asarray(np.maximum(shifted, 0) * IMPERIAL_COUNTERS + totals % IMPERIAL_COUNTERS)


def _race(model: dict[str, Any], length: int, dealer: int, totals: Counts) -> Chances:
    table, needs = model["race"], length * IMPERIAL_COUNTERS - totals
    # One method for all the scores that are to be compared, or its seam would count as a gain.
    if needs.max() <= len(table):
        chances = _look_up(table, len(table) - np.maximum(needs, 1), dealer)
    else:
        leaders = np.sort(needs, axis=-1)[..., :2].mean(axis=-1, keepdims=True)
        left = np.maximum(leaders / IMPERIAL_COUNTERS / model["pace"], 1)
        chances = _by_lead(_standings(model, totals), model["swing"], left)
    finished = needs <= 0
    return np.where(finished.any(axis=-1, keepdims=True), _shares(finished), chances)


def _look_up(table: NDArray[np.uint16], places: Counts, dealer: int) -> Chances:
    """A table counts the seats from the next dealer."""
    found = np.maximum(table[tuple(np.moveaxis(np.roll(places, -dealer, axis=-1), -1, 0))], 0.25)
    return np.asarray(np.roll(found / found.sum(axis=-1, keepdims=True), dealer, axis=-1))


def _standings(model: dict[str, Any], totals: Counts) -> Chances:
    """In imperials. Loose points count for less than their share, as they may be wiped."""
    return np.asarray(totals // IMPERIAL_COUNTERS + model["loose_worth"][totals % IMPERIAL_COUNTERS])


def _by_lead(standings: NDArray[Any], swing: float, deals: Any) -> Chances:
    """`swing` is the standard deviation of what one deal adds to a lead."""
    behind = (standings.max(axis=-1, keepdims=True) - standings) * _SLOPE / swing / np.sqrt(deals)
    weights = exp(-behind)
    return np.asarray(weights / weights.sum(axis=-1, keepdims=True))


def _shares(*standings: NDArray[Any]) -> Chances:
    """The win goes to the best by the first of `standings`, and ties to the next."""
    level = np.ones(standings[0].shape, bool)
    for standing in standings:
        level &= standing == np.where(level, standing, -1).max(axis=-1, keepdims=True)
    return np.asarray(level / level.sum(axis=-1, keepdims=True))


def _model(rules: Rules) -> dict[str, Any]:
    """House rules take the preset whose deals are most like theirs."""
    return _models()["three" if rules.players == 3 else "talon" if rules.draw else "classic"]


@cache
def _models() -> dict[str, dict[str, Any]]:
    models: dict[str, dict[str, Any]] = {}
    with (files(__package__) / "equity.npz").open("rb") as file, np.load(file) as arrays:
        for name, array in arrays.items():
            preset, _, part = name.partition(" ")
            models.setdefault(preset, {})[part] = array
    return models
