"""The deals that fit a view, numbered, so that drawing one is drawing a number."""

from functools import cached_property
from math import factorial
from random import Random

import numpy as np
from numpy.typing import NDArray

from ...deduction.clues import UNDRAWN, read_clues
from ...deduction.counting import Integers, Placings, laid_out
from ...game import Card, Drew, Layout, Match, Played, Reason, Showed, View
from ...game.cards import in_order, pack
from ...game.imperials import is_white
from ...game.layout import HIDDEN_IN_TALON
from ...game.position import Position


class Sampler:
    """Every `Layout` for which `Match.imagined(view, layout)` gives the seat this same view."""

    def __init__(self, view: View) -> None:
        if view.seat is None or view.dealt is None:
            raise ValueError("only the view of a seat that has been dealt cards can be sampled")
        self._view, self._dealt = view, view.dealt
        clues = read_clues(view, view.seat, view.dealt)
        self._placings = Placings(clues)
        self._orders = factorial(clues.sizes.get(UNDRAWN, 0))
        #: How many layouts fit. Each order of the talon counts.
        self.count = self._placings.count * self._orders

    def layout(self, number: int) -> Layout:
        """The layout with this number, from 0 up to `count`. Near numbers give like layouts."""
        if not 0 <= number < self.count:
            raise IndexError(f"{self.count} layouts fit this view, and none has the number {number}")
        placing, order = divmod(number, self._orders)
        return laid_out(self._dealt, self._view.rules.players, self._placings.find(placing), order)

    def draw(self, rng: Random) -> Layout:
        """One layout, each as likely as any other."""
        return self.layout(rng.randrange(self.count))

    def spread(self, rng: Random, many: int) -> list[Layout]:
        """`many` layouts, one from each equal share of the numbers, so that they clump less than draws."""
        return [self.layout(number) for number in self.spread_numbers(rng, many)]

    def spread_numbers(self, rng: Random, many: int) -> list[int]:
        numbers = [(share * self.count + rng.randrange(self.count)) // many for share in range(many)]
        rng.shuffle(numbers)
        return numbers

    def reshuffled(self, number: int, rng: Random) -> int:
        """The number of the same layout, but for the order of the cards that nobody has drawn."""
        return number - number % self._orders + rng.randrange(self._orders)

    def places(self, numbers: list[int]) -> Integers:
        """As `layout`, for many deals for two: a row for each, and a column for each card of the pack.

        A card's place is the seat that was dealt it, or from 2 up its place in the talon.
        """
        placing, order = np.divmod(np.array(numbers, np.int64), self._orders)
        found = self._placings.find_all(placing)
        places = np.stack([found[card] for card in pack(2)], axis=1).astype(np.int64)
        rows = np.arange(len(numbers))
        for left in range(np.count_nonzero(places[0] == UNDRAWN), 0, -1):
            order, pick = np.divmod(order, left)
            undrawn = np.nonzero(places == UNDRAWN)[1].reshape(-1, left)
            places[rows, undrawn[rows, pick]] = 2 + HIDDEN_IN_TALON - left
        return places

    def shares(self, seat: int) -> dict[Card, float]:
        """For each card, the exact share of the layouts in which `seat` was dealt it or has drawn it."""
        counts = self._placings.counts_in(self._places_of(seat))
        return {card: count / self._placings.count for card, count in counts.items()}

    def received(self, seat: int, numbers: list[int]) -> dict[Card, NDArray[np.bool_]]:
        """For each card, whether that is so in each of these layouts."""
        found = self._placings.find_all(np.array(numbers, np.int64) // self._orders)
        return {card: np.isin(places, self._places_of(seat)) for card, places in found.items()}

    def _places_of(self, seat: int) -> list[int]:
        draws = [event for event in self._view.events if isinstance(event, Drew)]
        return [seat, *(at for at, drew in enumerate(draws, self._view.rules.players) if drew.seat == seat)]

    def position(self, layout: Layout) -> Position:
        """How the cards lie now under one of these layouts: what a replay gives, in far less time."""
        model, played, draws, shown_white = self._model
        hands = [list(hand) for hand in layout.hands]
        talon = (*layout.talon, layout.turnup) if layout.talon else ()
        for seat, card in zip(draws, talon, strict=False):
            hands[seat].append(card)
        return model._replace(
            hands=tuple([in_order([card for card in hand if card not in played]) for hand in hands]),
            talon=talon[len(draws) :],
            white=frozenset([s for s, hand in enumerate(layout.hands) if is_white(hand)]) - shown_white,
        )

    @cached_property
    def _model(self) -> tuple[Position, set[Card], list[int], set[int]]:
        """One position that fits, the cards played, the seats that drew, and those that showed white."""
        deal = Match.imagined(self._view, self.layout(0)).current
        if deal is None:
            raise ValueError("the deal is over")
        events = deal.events
        return (
            deal.position,
            {event.card for event in events if isinstance(event, Played)},
            [event.seat for event in events if isinstance(event, Drew)],
            {event.seat for event in events if isinstance(event, Showed) and event.kind is Reason.WHITE},
        )
