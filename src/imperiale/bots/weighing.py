"""Weighing a seat's cards: each one's chance of winning the match, in each of the same guessed deals."""

import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import takewhile
from math import inf
from random import Random
from time import monotonic

import numpy as np

from ..game import Card, Cards, Layout, View
from ..game.position import Position
from .choices import equals, hands_are_known, nothing_hidden
from .equity import Chances
from .open_cards import chances_in
from .sampling import Sampler
from .seeds import view_stream
from .stakes import stakes_of

#: More threads than this would wait for the GIL, and each has a table of 16 MB.
MOST_THREADS = 8


@dataclass(frozen=True, eq=False)
class Weighing:
    cards: Cards
    layouts: list[Layout]
    #: A row for each layout, and a column for each card.
    by_deal: Chances

    @staticmethod
    def of(same: dict[Card, Card], searched: Cards, layouts: list[Layout], by_deal: Chances) -> "Weighing":
        """Gives each card the column of the equal that was searched for it."""
        cards = tuple(card for card in same if same[card] in searched)
        return Weighing(cards, layouts, by_deal[:, [searched.index(same[card]) for card in cards]])

    @property
    def chances(self) -> dict[Card, float]:
        return dict(zip(self.cards, self.by_deal.mean(axis=0).tolist(), strict=True))


def weigh(view: View, seed: int, effort: int, *, threads: int | None = None) -> Weighing:
    """All the legal cards, in as many deals as a bot of this `effort` draws at most."""
    balance, same = Balance(view, threads), equals(view)
    layouts = balance.guess(view_stream(seed, view), balance.deals(effort))
    cards = tuple(dict.fromkeys(same.values()))
    return Weighing.of(same, cards, layouts, balance.chances(layouts, cards))


class Balance:
    """Weighs the cards of one view."""

    def __init__(self, view: View, threads: int | None = None, deadline: float = inf) -> None:
        assert view.dealer is not None
        self._view, self._deadline = view, deadline
        self._threads = threads or min(_cores(), MOST_THREADS)
        self._stakes = stakes_of(view.rules, view.opening, view.dealer)
        self.sampler = Sampler(view)

    def deals(self, effort: int) -> int:
        """How many to guess: `effort` where a deal is dearest to search, and more elsewhere."""
        return 1 if nothing_hidden(self._view) else effort * _cheapness(self._view)

    def guess(self, rng: Random, many: int) -> list[Layout]:
        """Deals that fit the view."""
        return self.sampler.spread(rng, many)

    def chances(self, layouts: list[Layout], cards: Cards) -> Chances:
        """A row for each layout. Past the deadline, only for the first few."""
        keys, distinct = [], {}
        for position in map(self.sampler.position, layouts):
            keys.append((position.hands, position.white, position.rules.draw and position.talon))
            distinct[keys[-1]] = position
        found = self._search(list(distinct.values()), cards)
        rows = dict(zip(distinct, found, strict=False))
        return np.array([rows[key] for key in takewhile(rows.__contains__, keys)])

    def _search(self, positions: list[Position], cards: Cards) -> Chances:
        size = max(1, _cheapness(self._view) // 2) * 2
        batches = [positions[start : start + size] for start in range(0, len(positions), size)]

        def search(batch: list[Position]) -> Chances | None:
            if self.out_of_time and batch is not batches[0]:
                return None
            return chances_in(batch, self._stakes, self._view.board, cards)

        if self._threads == 1 or len(batches) == 1:
            results = list(map(search, batches))
        else:
            with ThreadPoolExecutor(self._threads) as pool:
                results = list(pool.map(search, batches))
        return np.concatenate(list(takewhile(lambda rows: rows is not None, results)))

    @property
    def out_of_time(self) -> bool:
        return monotonic() > self._deadline


def _cheapness(view: View) -> int:
    if view.rules.draw and not hands_are_known(view):
        return {8: 1, 6: 2, 4: 3, 2: 4}[view.talon_size]
    return 4


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
