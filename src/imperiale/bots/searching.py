"""The bots `club` and `master`. They guess the hidden cards many times, and search each guess."""

from dataclasses import dataclass
from math import inf, sqrt
from time import monotonic

import numpy as np

from ..game import Card, Cards, Layout, View
from ..solver.payoff import POINTS
from ..solver.search import card_values
from .choices import equals
from .equity import Chances
from .novice import natural_card
from .seeds import view_stream
from .weighing import Balance, Weighing

#: A card is dropped when it trails the best by so many standard errors.
CONFIDENCE = 2.0
FIRST_ROUND = 6


@dataclass(frozen=True)
class SearchingBot:
    seed: int
    effort: int
    #: A casual player keeps to the natural card unless he sees one that is clearly better.
    casual: bool = False
    seconds: float | None = None
    threads: int | None = None

    def choose(self, view: View) -> Card:
        same = equals(view)
        if len(set(same.values())) == 1:
            return natural_card(view, view.legal_cards)
        return self.think(view, weigh_all=False)[0]

    def think(self, view: View, weigh_all: bool) -> tuple[Card, Weighing]:
        """Its card, and the weighing behind it: of the cards that stayed in the running, or of all."""
        balance = Balance(view, self.threads, inf if self.seconds is None else monotonic() + self.seconds)
        same, rng = equals(view), view_stream(self.seed, view)
        running = cards = tuple(dict.fromkeys(same.values()))
        layouts: list[Layout] = []
        by_deal = np.empty((0, len(cards)))
        for size in _rounds(balance.deals(self.effort)):
            guesses = balance.guess(rng, size)
            by_deal = np.concatenate([by_deal, balance.chances(guesses, cards)])
            layouts = (layouts + guesses)[: len(by_deal)]
            running = self._contenders(view, running, _columns(by_deal, cards, running))
            if not weigh_all:
                cards, by_deal = running, _columns(by_deal, cards, running)
            if len(running) == 1 or balance.out_of_time:
                break
        best = self._best(view, balance, layouts, running, _columns(by_deal, cards, running).mean(axis=0))
        card = natural_card(view, tuple(card for card in same if same[card] in best))
        return card, Weighing.of(same, cards, layouts, by_deal)

    def _slack(self, view: View) -> float:
        """The chance that it will give up for a natural card. A deal counts for less in a long match."""
        return 0.1 / sqrt(1 + view.format.length) if self.casual else 1e-14

    def _contenders(self, view: View, cards: Cards, by_deal: Chances) -> Cards:
        behind = by_deal[:, [by_deal.mean(axis=0).argmax()]] - by_deal
        doubt = CONFIDENCE * behind.std(axis=0) / sqrt(max(1, len(behind) - 1))
        keep = behind.mean(axis=0) <= doubt + self._slack(view)
        return tuple(card for card, kept in zip(cards, keep, strict=True) if kept)

    def _best(
        self, view: View, balance: Balance, layouts: list[Layout], cards: Cards, means: Chances
    ) -> Cards:
        """The cards that it cannot tell apart. Where the match is as good as settled, points decide."""
        best = tuple(
            c for c, mean in zip(cards, means, strict=True) if mean >= means.max() - self._slack(view)
        )
        if len(best) == 1 or view.rules.players == 3 or 1e-4 < means.max() < 1 - 1e-4:
            return best
        positions = map(balance.sampler.position, layouts[:FIRST_ROUND])
        points = np.sum([list(card_values(p, view.board, POINTS, best).values()) for p in positions], axis=0)
        return tuple(card for card, total in zip(best, points, strict=True) if total == points.max())


def _rounds(deals: int) -> list[int]:
    """Each round draws as many deals as all before it. The more there are, the longer the first."""
    sizes, least = [deals], max(FIRST_ROUND, sqrt(2 * deals))
    while sizes[0] >= 2 * least:
        sizes[:1] = sizes[0] // 2, sizes[0] - sizes[0] // 2
    return sizes


def _columns(by_deal: Chances, cards: Cards, wanted: Cards) -> Chances:
    return by_deal[:, [cards.index(card) for card in wanted]]
