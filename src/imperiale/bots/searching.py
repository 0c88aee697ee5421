"""The bots `club` and `master`. They guess the hidden cards many times, and search each guess."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import compress
from math import inf, sqrt
from time import monotonic

import numpy as np

from ..game import Card, Cards, Layout, View
from ..game.position import Position
from ..solver.payoff import POINTS
from ..solver.search import card_values
from .choices import equals
from .equity import Chances
from .instinct import head_starts
from .novice import natural_card
from .seeds import view_stream
from .weighing import Balance, Weighing

#: A card is dropped when it trails the best by so many standard errors.
CONFIDENCE = 1.5
FIRST_ROUND = 3
#: Chances nearer than this are equal but for rounding.
ROUNDING = 1e-14


@dataclass(frozen=True)
class SearchingBot:
    seed: int
    effort: int
    #: A casual player keeps to the natural card unless he sees one that is clearly better.
    casual: bool = False
    seconds: float | None = None
    threads: int | None = None

    def choose(self, view: View) -> Card:
        if len(set(equals(view).values())) == 1:
            return natural_card(view, view.legal_cards)
        return self.think(view, weigh_all=False)[0]

    def think(self, view: View, weigh_all: bool) -> tuple[Card, Weighing]:
        """Its card, and the weighing behind it: of the cards that stayed in the running, or of all."""
        deadline = inf if self.seconds is None else monotonic() + self.seconds
        balance, rng = Balance(view, self.effort, self.threads, deadline), view_stream(self.seed, view)
        same = equals(view)
        natural = same[natural_card(view, view.legal_cards)]
        leanings = head_starts(view, natural, self.casual)
        running = cards = tuple(dict.fromkeys(same.values()))
        layouts: list[Layout] = []
        by_deal = np.empty((0, len(cards)))
        for size in _rounds(balance.deals):
            guesses = balance.guess(rng, size)
            by_deal = np.concatenate([by_deal, balance.chances(guesses, cards)])
            layouts = (layouts + guesses)[: len(by_deal)]
            running, best = self._sift(view, running, _columns(by_deal, cards, running), natural, leanings)
            if not weigh_all:
                cards, by_deal = running, _columns(by_deal, cards, running)
            if len(running) == 1 or balance.out_of_time:
                break
        if len(best) > 1 and view.rules.players == 2 and _is_settled(_columns(by_deal, cards, best)):
            best = _best_for_points(view, map(balance.sampler.position, layouts[:FIRST_ROUND]), best)
        card = natural_card(view, tuple(card for card in same if same[card] in best))
        return card, Weighing.of(same, cards, layouts, by_deal)

    def _sift(
        self, view: View, cards: Cards, by_deal: Chances, natural: Card, leanings: dict[Card, float]
    ) -> tuple[Cards, Cards]:
        """The cards that may yet prove the best, and those that now seem so."""
        merits, deals = by_deal.mean(axis=0), len(by_deal)
        noise = (by_deal - by_deal[:, [merits.argmax()]]).std(axis=0)
        merits += np.array([leanings.get(card, 0) for card in cards]) * noise.mean() / deals
        if natural in cards:
            merits[cards.index(natural)] += self._slack(view)
        behind = merits.max() - merits - ROUNDING
        doubt = CONFIDENCE * np.maximum(noise, noise.mean()) / sqrt(deals)
        return tuple(compress(cards, behind <= doubt)), tuple(compress(cards, behind <= 0))

    def _slack(self, view: View) -> float:
        """The chance that it gives up for the natural card. It is more where choices weigh more."""
        return (0.1 if view.rules.draw else 0.025) / sqrt(1 + view.format.length) if self.casual else 0


def _is_settled(chances: Chances) -> bool:
    return bool(chances.max() < 1e-4 or chances.min() > 1 - 1e-4)


def _best_for_points(view: View, positions: Iterable[Position], cards: Cards) -> Cards:
    """Where the match is as good as won or lost, it still plays on as a person would."""
    points = np.sum([list(card_values(p, view.board, POINTS, cards).values()) for p in positions], axis=0)
    return tuple(compress(cards, points == points.max()))


def _rounds(deals: int) -> list[int]:
    """Each round draws as many deals as all before it. The more there are, the longer the first."""
    sizes, least = [deals], max(FIRST_ROUND, sqrt(2 * deals))
    while sizes[0] >= 2 * least:
        sizes[:1] = sizes[0] // 2, sizes[0] - sizes[0] // 2
    return sizes


def _columns(by_deal: Chances, cards: Cards, wanted: Cards) -> Chances:
    return by_deal[:, [cards.index(card) for card in wanted]]
