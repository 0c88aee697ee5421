"""The one search behind `solve`, the bots and the review: position and payoff in, each card's value out."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import numpy as np
from numpy.typing import NDArray

from ..game import Card, Cards, Deal, Rank, Rules, Suit
from ..game.claims import COUNTER, trick_points
from ..game.imperials import SEQUENCES, SETS
from ..game.position import Position
from ..game.scoreboard import Scoreboard
from .batch import Batch
from .kernel.state import TOMBEE, WHITE, WORKSPACE
from .loading import kernel
from .numbering import flags, mask_of, numbers
from .payoff import POINTS, Payoff, totals


class Searcher:
    """One thread's workspace. What it remembers makes later searches faster, and changes no value."""

    def __init__(self) -> None:
        self._works = np.zeros(1, WORKSPACE)
        self._work = self._works[0]
        self._set_for: tuple[Rules, Payoff, int] | None = None

    @property
    def nodes(self) -> int:
        """How many positions it has visited."""
        return int(self._work["nodes"])

    def values(self, position: Position, board: Scoreboard, payoff: Payoff, cards: Cards) -> list[int]:
        """The mover's payoff after each of the legal `cards`, when both play perfectly with all in sight."""
        seat, number = position.turn, numbers(position.trumps)
        assert seat is not None
        self._set(position.rules, payoff, position.dealer)
        scores = [0, 0] if payoff.merit is None else totals(board, payoff.base)
        sides = np.array([_side(position, player, scores[player]) for player in (0, 1)], np.int64)
        talon = np.array([1 << number[card] for card in position.talon], np.int64)
        led = number[position.trick[0]] if position.trick else -1
        banked = payoff.per_card_point and payoff.per_card_point * _card_points_lead(position, seat)
        found = np.empty(32, np.int64)
        turnup, asked = 1 << number[position.turnup], mask_of(cards, position.trumps)
        root = sides, talon, position.rules.draw, turnup, seat, led
        kernel().evaluate(self._works, *root, asked, banked, payoff.enough, found)
        return [int(found[number[card]]) for card in cards]

    def values_in(self, batch: Batch, payoff: Payoff, cards: list[int]) -> NDArray[np.int64]:
        """The same for the cards of these numbers, in a row for each deal. All have one dealer."""
        found, asked = np.empty((len(batch), 32), np.int64), sum(1 << card for card in cards)
        self._set(batch.rules, payoff, int(batch.deals["dealer"][0]))
        kernel().evaluate_deals(self._works, batch.deals, asked, payoff.enough, found)
        return found[:, cards]

    def endings(self, batch: Batch, payoff: Payoff) -> NDArray[np.int64]:
        """Seat 0's payoff in each deal, with perfect play. Nothing is left to draw in them.

        Under a payoff that keeps the score, they must have one dealer.
        """
        values = np.empty(len(batch), np.int64)
        self._set(batch.rules, payoff, int(batch.deals["dealer"][0]))
        kernel().evaluate_endings(self._works, batch.deals, payoff.enough, values)
        return values

    def best_cards(self, batch: Batch) -> NDArray[np.int64]:
        """For the mover of each deal with nothing left to draw, a card that scores most with perfect play."""
        places, cards = np.nonzero(legal := flags(batch.legal()))
        tries = batch.take(places)
        tries.step(cards)
        lead = self.endings(tries, POINTS) + tries.deals["scored"] @ (1, -1)
        values = np.full(legal.shape, -np.inf)
        values[legal] = lead * (1 - 2 * batch.deals["seat"][places])
        return np.asarray(values.argmax(axis=1))

    def _set(self, rules: Rules, payoff: Payoff, dealer: int) -> None:
        if self._set_for == (rules, payoff, dealer):
            return
        work, keeps_score = self._work, payoff.merit is not None
        work["head"], work["turned_set"], work["dealer"] = rules.head, rules.turned_set, dealer
        work["honours"] = mask_of(rules.honours(Suit.SPADES), Suit.SPADES)
        work["trick_points"] = [trick_points(rules, won) // COUNTER for won in range(17)]
        work["keeps_score"], work["per_card_point"] = keeps_score, payoff.per_card_point
        work["even_tricks"], work["finish"] = payoff.even_tricks, payoff.finish
        work["merit"], work["ceiling"] = payoff.tables, payoff.ceilings
        # Not by `hash`, which has only 32 bits in a browser.
        options = (
            rules.draw,
            rules.head,
            rules.ace_honour,
            rules.capot,
            keeps_score and dealer,
            rules.turned_set,
        )
        work["payoff_salt"] = payoff.signature ^ sum(option << 56 + bit for bit, option in enumerate(options))
        self._set_for = rules, payoff, dealer


_idle: list[Searcher] = []


@contextmanager
def searcher() -> Iterator[Searcher]:
    """Lends one that no thread is using, so there are only as many as have ever searched at once."""
    try:
        lent = _idle.pop()
    except IndexError:
        lent = Searcher()
    try:
        yield lent
    finally:
        _idle.append(lent)


def card_values(position: Position, board: Scoreboard, payoff: Payoff, cards: Cards = ()) -> dict[Card, int]:
    """What each of `cards`, or of all the legal ones, is worth to the mover."""
    cards = cards or position.legal_cards
    with searcher() as lent:
        return dict(zip(cards, lent.values(position, board, payoff, cards), strict=True))


def best_line(deal: Deal, payoff: Payoff) -> Cards:
    """Perfect play to the end of the deal. Of cards alike in payoff and in points, each spends the lowest."""
    line = []
    while not deal.over:
        position, cards = deal.position, deal.position.legal_cards
        for aim in dict.fromkeys([payoff, POINTS]):
            if len(cards) > 1:
                values = card_values(position, deal.board, aim, cards)
                cards = tuple(card for card in cards if values[card] == max(values.values()))
        line.append(min(cards, key=lambda card: (card.suit is position.trumps, card.rank)))
        deal = deal.play(line[-1])
    return tuple(line)


@cache
def _hope_bits(trumps: Suit) -> dict[Cards, int]:
    sequences = {cards: mask_of(cards[-1:], trumps) << 8 for cards in SEQUENCES.values()}
    return sequences | {cards: 1 << rank - Rank.SEVEN for rank, cards in SETS.items() if rank != Rank.SIX}


def _side(position: Position, seat: int, total: int) -> tuple[int, int, int, int]:
    """The fields of the kernel's `Side`. The kernel itself drops the hopes that the hand cannot fulfil."""
    trumps, hopes = position.trumps, WHITE if seat in position.white else 0
    if position.rules.show == "trick":
        hopes += sum([bit for cards, bit in _hope_bits(trumps).items() if cards not in position.spent])
    if hopes_for_tombee(position, seat):
        hopes += TOMBEE
    hand = position.hands[seat] + (position.trick if seat != position.turn else ())
    return mask_of(hand, trumps), hopes, len(position.won[seat]) // 2, total


def hopes_for_tombee(position: Position, seat: int) -> bool:
    """None of its four cards has gone to another seat, or lies in a talon that nobody draws (rules 5.5)."""
    king, queen, jack, ace = top = SEQUENCES[position.trumps]
    if top in position.spent or not (position.rules.draw or set(top).isdisjoint(position.talon)):
        return False
    for other, won in enumerate(position.won):
        own = position.hands[other] + position.played[other]
        if other != seat and (king in own or queen in own or jack in won or ace in won):
            return False
    return True


def _card_points_lead(position: Position, seat: int) -> int:
    points = [sum([card.value for card in won]) for won in position.won]
    return points[seat] - points[1 - seat]
