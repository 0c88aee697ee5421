"""How a deal for three is likely to end after each card, with all the cards in sight."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..game import Card, Cards, Rank, Suit
from ..game.cards import pack
from ..game.claims import COUNTER, trick_points
from ..game.imperials import showable
from ..game.position import Position
from ..game.scoreboard import Scoreboard
from .kernel.state import THREE_GAME, THREE_STATE, TOTALS
from .loading import kernel
from .payoff import totals
from .search import hopes_for_tombee


@dataclass(frozen=True, eq=False)
class Aims:
    """What each of three seats plays for. Totals are counted as in `Payoff`."""

    #: By the three totals at the deal's end, `THREE_TOTALS` a side, and then by seat.
    worth: NDArray[np.float32]
    base: tuple[int, ...] = (0, 0, 0)
    finish: tuple[int, ...] = (TOTALS,) * 3
    #: Added for each card point that a seat has more than its nearest rival.
    per_card_point: float = 0


class ThreeSearcher:
    """For the positions of one deal, in one thread. Each `level` more costs some twenty times as much."""

    def __init__(self, position: Position, aims: Aims, level: int) -> None:
        self._play_out, self._aims, self._level = kernel("three").play_out, aims, level
        self._number = _numbers(position.trumps)
        self._cards = {number: card for card, number in self._number.items()}
        self._games, self._states = np.zeros(1, THREE_GAME), np.zeros(level + 1, THREE_STATE)
        game, rules = self._games[0], position.rules
        game["head"], game["dealer"] = rules.head, position.dealer
        game["honours"] = self._mask(rules.honours(position.trumps))
        game["trick_points"] = [trick_points(rules, won) // COUNTER for won in range(13)]
        game["worth"], game["finish"], game["per_card_point"] = aims.worth, aims.finish, aims.per_card_point

    def results(self, position: Position, board: Scoreboard, cards: Cards) -> NDArray[np.int64]:
        """For each of the legal `cards`, a row of the seats' totals and one of their card points."""
        start, ends = self._start(position, board), np.empty(len(cards), THREE_STATE)
        for place, card in enumerate(cards):
            self._run(start, (*position.trick, card), _NO_LINE)
            ends[place] = self._states[-1]
        return np.stack([ends["totals"], ends["card_points"]], axis=1)

    def line(self, position: Position, board: Scoreboard, card: Card) -> Cards:
        """`card`, and the play that follows it to the end of the deal."""
        line = np.empty(36, np.int64)
        length = self._run(self._start(position, board), (*position.trick, card), line)
        return (card, *[self._cards[number] for number in line[:length]])

    def _run(self, start: NDArray[Any], first: Cards, line: NDArray[np.int64]) -> int:
        self._states[-1:] = start
        numbers = np.array([self._number[card] for card in first], np.int64)
        return int(self._play_out(self._games, self._states, self._level, numbers, line))

    def _start(self, position: Position, board: Scoreboard) -> NDArray[Any]:
        """The state before the trick on the table was begun."""
        assert position.turn is not None
        leader, hands = (position.turn - len(position.trick)) % 3, list(position.hands)
        for step, card in enumerate(position.trick):
            hands[(leader + step) % 3] += (card,)
        unshown = [0, 0, 0]
        for seat in range(3 if position.rules.show == "trick" else 0):
            for imperial in showable(hands[seat], None, seat in position.white, position.spent):
                self._games["imperials"][0, seat, unshown[seat]] = self._mask(imperial.cards)
                unshown[seat] += 1
        tombee = next((seat for seat in range(3) if hopes_for_tombee(position, seat)), -1)
        masks, scores = [self._mask(hand) for hand in hands], totals(board, self._aims.base)
        fields = masks, position.tricks, scores, board.card_points, unshown, tombee, leader, *[0] * 6
        return np.array([fields], THREE_STATE)

    def _mask(self, cards: Iterable[Card]) -> int:
        return sum([1 << self._number[card] for card in cards])


_NO_LINE = np.empty(0, np.int64)


@cache
def _numbers(trumps: Suit) -> dict[Card, int]:
    suits = sorted(Suit, key=lambda suit: suit is not trumps)
    return {card: 16 * suits.index(card.suit) + card.rank - Rank.SIX for card in pack(3)}
