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
from ...solver.loading import kernel


class Sampler:
    """Every `Layout` for which `Match.imagined(view, layout)` gives the seat this same view."""

    def __init__(self, view: View) -> None:
        if view.seat is None or view.dealt is None:
            raise ValueError("only the view of a seat that has been dealt cards can be sampled")
        self._view, self._dealt = view, view.dealt
        clues = read_clues(view, view.seat, view.dealt)
        self._placings = Placings(clues)
        self._seen, self._undrawn = clues.seen, clues.sizes.get(UNDRAWN, 0)
        self._orders = factorial(self._undrawn)
        #: How many layouts fit. Each order of the talon counts.
        self.count = self._placings.count * self._orders

    def layout(self, number: int) -> Layout:
        """The layout with this number, from 0 up to `count`. Near numbers give like layouts."""
        if not 0 <= number < self.count:
            raise IndexError(f"{self.count} layouts fit this view, and none has the number {number}")
        placing, order = divmod(int(number), self._orders)
        return laid_out(self._dealt, self._view.rules.players, self._placings.find(placing), order)

    def draw(self, rng: Random) -> Layout:
        """One layout, each as likely as any other."""
        return self.layout(rng.randrange(self.count))

    def spread(self, rng: Random, many: int) -> list[Layout]:
        """`many` layouts, one from each equal share of the numbers, so that they clump less than draws."""
        return [self.layout(number) for number in self.spread_numbers(rng, many)]

    def spread_numbers(self, rng: Random, many: int) -> Integers:
        shares = _random_numbers(rng, many).argsort(kind="stable").astype(np.int64)
        return (shares * self.count + _random_numbers(rng, many) % self.count) // max(many, 1)

    def reshuffled(self, number: int, rng: Random) -> int:
        """The number of the same layout, but for the order of the cards that nobody has drawn."""
        return number - number % self._orders + rng.randrange(self._orders)

    def places(self, numbers: Integers) -> Integers:
        """As `layout`, for many at once: a row for each, and a column for each card of the pack.

        A card's place is the seat that was dealt it, or from 2 up its place in the talon.
        """
        placings, orders = np.divmod(numbers, self._orders)
        places, end = self._placed(placings), 2 + HIDDEN_IN_TALON
        kernel().order_undrawn(orders, UNDRAWN, end - self._undrawn, end, places)
        return places

    def shares(self, seat: int) -> dict[Card, float]:
        """For each card, the exact share of the layouts in which `seat` was dealt it or has drawn it."""
        counts = self._placings.counts_in(self._places_of(seat))
        return {card: count / self._placings.count for card, count in counts.items()}

    def received(self, seat: int, numbers: Integers) -> NDArray[np.bool_]:
        """Whether that is so in each of these layouts: a row for each, and a column for each card."""
        places = self._placed(numbers // self._orders)
        return np.asarray(np.logical_or.reduce([places == place for place in self._places_of(seat)]))

    def _placed(self, placings: Integers) -> Integers:
        places = self._seen_places.repeat(len(placings), axis=0)
        kernel().find_placings(*self._placings.tables, placings, places)
        return places

    @cached_property
    def _seen_places(self) -> Integers:
        return np.array([[self._seen.get(card, 0) for card in pack(self._view.rules.players)]], np.int64)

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


def _random_numbers(rng: Random, many: int) -> Integers:
    """Of 63 bits: so many more than a count of layouts has that their remainders are as good as even."""
    return np.asarray(np.frombuffer(rng.randbytes(8 * many), "<i8") & 2**63 - 1)
