"""How a deal for three is likely to end after each card, with all the cards in sight."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..game import Card, Cards, Rank, Suit
from ..game.cards import COURTS, pack
from ..game.claims import COUNTER, trick_points
from ..game.imperials import SEQUENCES
from ..game.position import Position
from ..game.scoreboard import Scoreboard
from .batch import Integers
from .kernel.state import THREE_GAME, THREE_STATE, TOTALS
from .loading import kernel
from .payoff import totals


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
    """For one turn of a deal. Each `level` more costs some twenty times as much."""

    def __init__(self, position: Position, board: Scoreboard, aims: Aims, level: int) -> None:
        self._position, self._level = position, level
        self._number, self._totals = _numbers(position.trumps), totals(board, aims.base)
        self._card_points, self._games = board.card_points, np.zeros(1, THREE_GAME)
        game, rules = self._games[0], position.rules
        game["head"], game["dealer"] = rules.head, position.dealer
        game["honours"] = self._mask(rules.honours(position.trumps))
        game["trick_points"] = [trick_points(rules, won) // COUNTER for won in range(13)]
        game["worth"], game["finish"], game["per_card_point"] = aims.worth, aims.finish, aims.per_card_point

    def starts(self, places: Integers | None = None) -> NDArray[Any]:
        """The state before the trick on the table: as the cards lie, or for each row of `Sampler.places`."""
        position, seats = self._position, np.arange(3)
        assert position.turn is not None
        if places is None:
            dealt = [(*hand, *played) for hand, played in zip(position.hands, position.played, strict=True)]
            hands = np.array([list(map(self._mask, dealt))], np.int64)
        else:
            bits = np.array([1 << self._number[card] for card in pack(3)], np.int64)
            hands = (places[:, None] == seats[:, None]) @ bits
        states = np.zeros(len(hands), THREE_STATE)
        states["hands"] = hands & ~self._mask(card for won in position.won for card in won)
        states["tricks"], states["totals"] = position.tricks, self._totals
        states["card_points"], states["seat"] = self._card_points, (position.turn - len(position.trick)) % 3
        states["may_show"] = [position.rules.show == "trick" and not won for won in position.won]
        states["white"] = hands & self._mask(card for card in pack(3) if card.rank in COURTS) == 0
        states["tombee"] = self._hoping_for_tombee(hands)
        return states

    def results(self, starts: NDArray[Any], cards: Cards) -> NDArray[Any]:
        """The state at the deal's end: a row for each start, and a column for each of the legal `cards`."""
        return self._play_out(starts, cards, np.empty(0, np.int64))

    def line(self, card: Card) -> Cards:
        """`card`, and the play that follows it to the end of the deal."""
        line, cards = np.full(36, -1, np.int64), {number: card for card, number in self._number.items()}
        self._play_out(self.starts(), (card,), line)
        return (card, *[cards[number] for number in line.tolist() if number >= 0])

    def _play_out(self, starts: NDArray[Any], cards: Cards, line: Integers) -> NDArray[Any]:
        trick = self._position.trick
        firsts = np.array([[self._number[each] for each in (*trick, card)] for card in cards], np.int64)
        ends, room = np.empty((len(starts), len(cards)), THREE_STATE), np.empty(self._level + 1, THREE_STATE)
        kernel().play_out(self._games, starts, firsts, room, ends, line)
        return ends

    def _hoping_for_tombee(self, dealt: Integers) -> Integers:
        """The seat that was dealt its king and queen, if no other has won its jack or ace; else -1."""
        position = self._position
        top = SEQUENCES[position.trumps]
        couple, hoping = self._mask(top[:2]), np.full(len(dealt), -1, np.int64)
        takers = {seat for seat, won in enumerate(position.won) if not set(won).isdisjoint(top[2:])}
        for seat in range(3):
            if top not in position.spent and takers <= {seat}:
                hoping[dealt[:, seat] & couple == couple] = seat
        return hoping

    def _mask(self, cards: Iterable[Card]) -> int:
        return sum([1 << self._number[card] for card in cards])


@cache
def _numbers(trumps: Suit) -> dict[Card, int]:
    suits = sorted(Suit, key=lambda suit: suit is not trumps)
    return {card: 16 * suits.index(card.suit) + card.rank - Rank.SIX for card in pack(3)}
