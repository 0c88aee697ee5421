"""Weighing a seat's cards: each one's chance of winning the match, in each of the same guessed deals."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import takewhile
from math import ceil, inf
from random import Random
from time import monotonic

import numpy as np

from ..game import Card, Cards, Layout, View
from ..game.position import Position
from .choices import equals, nothing_hidden
from .cores import cores
from .equity import Chances
from .open_cards import chances_in
from .sampling import Sampler
from .seeds import view_stream
from .stakes import stakes_of
from .tells import likeliest, tells

#: More threads than this would wait for the GIL, and each has a table of 16 MB.
MOST_THREADS = 8
#: To heed tells, so many times more deals are drawn than searched.
POOL = 4
MANY_DEALS = 100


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
    balance, same = Balance(view, effort, threads), equals(view)
    layouts = balance.guess(view_stream(seed, view), balance.deals)
    cards = tuple(dict.fromkeys(same.values()))
    return Weighing.of(same, cards, layouts, balance.chances(layouts, cards))


class Balance:
    """Guesses the deals behind one view, and weighs its cards in them."""

    def __init__(self, view: View, effort: int, threads: int | None = None, deadline: float = inf) -> None:
        assert view.dealer is not None
        self._view, self._deadline = view, deadline
        self._threads = threads or min(cores(), MOST_THREADS)
        self._stakes = stakes_of(view.rules, view.opening, view.dealer)
        self.sampler = Sampler(view)
        #: How many deals to guess.
        self.deals = 1 if nothing_hidden(view) else ceil(effort * _share(view))
        self._drawing = view.rules.draw and view.talon_size > 0
        # Tells are worth their time where a search is dear, or more guesses would add little.
        heeds_tells = self._drawing or (self.deals >= MANY_DEALS and not view.rules.draw)
        self._tells = tells(view) if heeds_tells else []

    @property
    def out_of_time(self) -> bool:
        return monotonic() > self._deadline

    def guess(self, rng: Random, many: int) -> list[Layout]:
        """Deals that fit the view, and most often those that best explain the others' play."""
        if not self._tells:
            return self.sampler.spread(rng, many)
        return likeliest(self.sampler.spread(rng, POOL * many), self._tells, many, rng)

    def chances(self, layouts: list[Layout], cards: Cards) -> Chances:
        """A row for each layout. Past the deadline, only for the first few."""
        keys, distinct = [], {}
        for position in map(self.sampler.position, layouts):
            keys.append((position.hands, position.white, self._drawing and position.talon))
            distinct[keys[-1]] = position
        rows = dict(zip(distinct, self._search(list(distinct.values()), cards), strict=False))
        return np.array([rows[key] for key in takewhile(rows.__contains__, keys)])

    def _search(self, positions: list[Position], cards: Cards) -> Chances:
        # A batch takes some hundredths of a second: the deadline is looked at between them.
        dear = self._drawing or (self._view.format.kind == "cards" and self._view.rules.players == 2)
        size = 2 if dear else 32
        batches = [positions[start : start + size] for start in range(0, len(positions), size)]

        def search(batch: list[Position]) -> Chances:
            if self.out_of_time and batch is not batches[0]:
                return np.empty((0, len(cards)))
            return chances_in(batch, self._stakes, self._view.board, cards)

        if self._threads == 1 or len(batches) == 1:
            results = list(map(search, batches))
        else:
            with ThreadPoolExecutor(self._threads) as pool:
                results = list(pool.map(search, batches))
        return np.concatenate(list(takewhile(len, results)))


def _share(view: View) -> float:
    """The deals for a unit of effort: more where they are cheap, fewer for a reply, which matters less."""
    for_a_lead = {8: 1, 6: 1.5, 4: 2, 2: 3, 0: 3}[view.talon_size] if view.rules.draw else 2
    return for_a_lead / 2 if view.trick else for_a_lead
