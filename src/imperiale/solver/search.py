"""The one search behind `solve`, the bots and the review: position and payoff in, each card's value out."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache

import numpy as np

from ..game import Card, Cards, Deal, Rank, Rules, Suit
from ..game.cards import pack
from ..game.claims import COUNTER, trick_points
from ..game.imperials import SEQUENCES, SETS
from ..game.position import Position
from ..game.scoreboard import Scoreboard
from .kernel.state import TOMBEE, WHITE, WORKSPACE
from .loading import warm_up
from .payoff import POINTS, Payoff, totals


class Searcher:
    """One thread's workspace. What it remembers makes later searches faster, and changes no value."""

    def __init__(self) -> None:
        warm_up()
        from .kernel.two import evaluate

        self._evaluate = evaluate
        self._works = np.zeros(1, WORKSPACE)
        self._work = self._works[0]
        self._set_for: tuple[Rules, Payoff, int] | None = None

    @property
    def nodes(self) -> int:
        """How many positions it has visited."""
        return int(self._work["nodes"])

    def values(self, position: Position, board: Scoreboard, payoff: Payoff, cards: Cards) -> list[int]:
        """The mover's payoff after each of the legal `cards`, when both play perfectly with all in sight."""
        seat, number = position.turn, _numbers(position.trumps)
        assert seat is not None
        self._set(position.rules, payoff, position.dealer)
        scores = [0, 0] if payoff.merit is None else totals(board, payoff.base)
        sides = np.array([_side(position, player, scores[player]) for player in (0, 1)], np.int64)
        talon = np.array([number[card] for card in position.talon], np.int64)
        led = number[position.trick[0]] if position.trick else -1
        banked = payoff.per_card_point and payoff.per_card_point * _card_points_lead(position, seat)
        found = np.empty(32, np.int64)
        turnup, asked = number[position.turnup], _mask(cards, position.trumps)
        low, high = -payoff.enough - banked, payoff.enough - banked
        draw = position.rules.draw
        self._evaluate(self._works, sides, talon, draw, turnup, seat, led, asked, low, high, found)
        return [int(found[number[card]]) + banked for card in cards]

    def _set(self, rules: Rules, payoff: Payoff, dealer: int) -> None:
        if self._set_for == (rules, payoff, dealer):
            return
        work, keeps_score = self._work, payoff.merit is not None
        work["head"], work["dealer"] = rules.head, dealer
        work["honours"] = _mask(rules.honours(Suit.SPADES), Suit.SPADES)
        work["trick_points"] = [trick_points(rules, won) // COUNTER for won in range(17)]
        work["keeps_score"], work["per_card_point"] = keeps_score, payoff.per_card_point
        work["even_tricks"], work["finish"] = payoff.even_tricks, payoff.finish
        work["merit"], work["ceiling"] = payoff.tables, payoff.ceilings
        options = rules.draw, rules.head, rules.ace_honour, rules.capot
        work["payoff_salt"] = hash((*options, payoff.signature, keeps_score and dealer))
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
def _numbers(trumps: Suit) -> dict[Card, int]:
    suits = sorted(Suit, key=lambda suit: suit is not trumps)
    return {card: 8 * suits.index(card.suit) + card.rank - Rank.SEVEN for card in pack(2)}


def _mask(cards: Iterable[Card], trumps: Suit) -> int:
    number = _numbers(trumps)
    return sum([1 << number[card] for card in cards])


@cache
def _hope_bits(trumps: Suit) -> dict[Cards, int]:
    sequences = {cards: _mask(cards[-1:], trumps) << 8 for cards in SEQUENCES.values()}
    return sequences | {cards: 1 << rank - Rank.SEVEN for rank, cards in SETS.items() if rank != Rank.SIX}


def _side(position: Position, seat: int, total: int) -> tuple[int, int, int, int]:
    """The fields of the kernel's `Side`. The kernel itself drops the hopes that the hand cannot fulfil."""
    trumps, hopes = position.trumps, WHITE if seat in position.white else 0
    if position.rules.show == "trick":
        hopes += sum([bit for cards, bit in _hope_bits(trumps).items() if cards not in position.spent])
    if hopes_for_tombee(position, seat):
        hopes += TOMBEE
    hand = position.hands[seat] + (position.trick if seat != position.turn else ())
    return _mask(hand, trumps), hopes, len(position.won[seat]) // 2, total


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
