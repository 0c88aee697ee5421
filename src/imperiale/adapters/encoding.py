"""A `View` as numbers, a card as an action, and a result as returns. docs/encoding.md is the reference."""

from collections.abc import Iterable
from itertools import accumulate
from math import prod
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..game import Announced, Answer, Card, Dealt, Drew, Played, Reason, Rules, Showed, Suit, Took, View
from ..game.cards import pack
from ..game.claims import IMPERIAL
from ..game.imperials import IN_HAND
from ..game.scoreboard import Scoreboard

__all__ = ["CARDS", "VERSION", "Encoding", "action_of", "card_of", "returns"]

#: Raised whenever an action, a tensor or a string changes its meaning.
VERSION = 1
#: The card of each action.
CARDS = pack(3)

Tensor = NDArray[np.float32]
Cells: TypeAlias = "list[float] | memoryview[float]"

_PACK = len(CARDS)
_SUITS = {suit: column for column, suit in enumerate(Suit)}
_ANSWERS = {answer: column for column, answer in enumerate(Answer)}
_IMPERIALS = (*IN_HAND, Reason.TURNED, Reason.WHITE, Reason.TOMBEE)
_DRAWS = 4


def action_of(card: Card) -> int:
    return card.index


def card_of(action: int) -> Card:
    if not 0 <= action < _PACK:
        raise ValueError(f"{action} is no action: they run from 0 to {_PACK - 1}")
    return CARDS[action]


def returns(winners: Iterable[int], players: int) -> list[float]:
    """1 for a sole winner, paid equally by the others. Those who share a win share what it brings."""
    winners = tuple(winners)
    if not winners:
        return [0.0] * players
    return [((seat in winners) * players / len(winners) - 1) / (players - 1) for seat in range(players)]


class Encoding:
    """Turns views into flat tensors of values from 0 to 1. Seats count clockwise from the viewer's."""

    def __init__(self, rules: Rules, perfect_recall: bool = False) -> None:
        self._players, self._recall = rules.players, perfect_recall
        #: The pieces of a tensor, in order.
        self.shapes = _present(rules.players) | (_past(rules) if perfect_recall else {})
        *starts, self.size = accumulate(map(prod, self.shapes.values()), initial=0)
        self._at = dict(zip(self.shapes, starts, strict=True))

    def encode(self, view: View) -> Tensor:
        tensor = np.zeros(self.size, np.float32)
        # Single cells are set faster through the buffer than through NumPy.
        self._fill(tensor.data.cast("B").cast("f"), view)
        return tensor

    def as_list(self, view: View) -> list[float]:
        cells = [0.0] * self.size
        self._fill(cells, view)
        return cells

    def pieces(self, tensor: Tensor) -> dict[str, Tensor]:
        """The pieces by name, each in its shape. They share the tensor's memory."""
        return {
            name: tensor[self._at[name] :][: prod(shape)].reshape(shape)
            for name, shape in self.shapes.items()
        }

    def _fill(self, cells: Cells, view: View) -> None:
        at, players, me = self._at, self._players, view.seat or 0
        if view.seat is not None:
            cells[at["seat"] + me] = 1.0
        if view.turn is not None:
            cells[at["turn"] + (view.turn - me) % players] = 1.0
        for card in view.hand:
            cells[at["hand"] + card.index] = 1.0
        for seat, tricks in enumerate(view.tricks):
            cells[at["tricks"] + (seat - me) % players] = tricks / 16
        cells[at["deals"]] = _squashed(view.board.deals_played, 5)
        self._score(cells, at["score"], view.board, me)
        self._events(cells, view, me)
        if self._recall:
            self._score(cells, at["opening_score"], view.opening, me)
            self._order(cells, view)

    def _score(self, cells: Cells, start: int, board: Scoreboard, me: int) -> None:
        for seat, (imperials, points) in enumerate(board.scores):
            row = start + 3 * ((seat - me) % self._players)
            cells[row] = _squashed(imperials, 5)
            cells[row + 1] = points / IMPERIAL
            cells[row + 2] = _squashed(board.card_points[seat], 300)

    def _events(self, cells: Cells, view: View, me: int) -> None:
        at, players = self._at, self._players
        played, won = at["played"], at["won"]
        trick: list[int] = []
        for event in view.events:
            if type(event) is Played:
                trick.append(cell := (event.seat - me) % players * _PACK + event.card.index)
                cells[played + cell] = 1.0
            elif type(event) is Took:
                trick.clear()
                for card in event.cards:
                    cells[won + (event.seat - me) % players * _PACK + card.index] = 1.0
            elif type(event) is Drew:
                if event.card is view.turnup:
                    cells[at["drew_turnup"] + (event.seat - me) % players] = 1.0
            elif type(event) is Announced:
                row = (event.seat - me) % players
                cells[at["point"] + row] = (event.point or 0) / 100
                if event.answer:
                    cells[at["answer"] + row * len(_ANSWERS) + _ANSWERS[event.answer]] = 1.0
            elif type(event) is Showed:
                cells[at["imperials"] + (event.seat - me) % players * len(_IMPERIALS) + _column(event)] = 1.0
            elif type(event) is Dealt:
                cells[at["dealer"] + (event.dealer - me) % players] = 1.0
                cells[at["turnup"] + event.turnup.index] = 1.0
                cells[at["trumps"] + _SUITS[event.turnup.suit]] = 1.0
        for cell in trick:
            cells[at["trick"] + cell] = 1.0

    def _order(self, cells: Cells, view: View) -> None:
        at, plays = self._at, 0
        for event in view.events:
            if type(event) is Played:
                cells[at["plays"] + plays * _PACK + event.card.index] = 1.0
                plays += 1
            elif type(event) is Drew:
                if event.card and event.seat == view.seat:
                    cells[at["draws"] + (plays // self._players - 1) * _PACK + event.card.index] = 1.0
            elif type(event) is Showed:
                cells[at["showings"] + plays // self._players * len(_IMPERIALS) + _column(event)] = 1.0
            elif type(event) is Dealt:
                for card in event.hand:
                    cells[at["dealt"] + card.index] = 1.0


def _present(players: int) -> dict[str, tuple[int, ...]]:
    return {
        "hand": (_PACK,),
        "trick": (players, _PACK),
        "played": (players, _PACK),
        "won": (players, _PACK),
        "turnup": (_PACK,),
        "trumps": (len(_SUITS),),
        "drew_turnup": (players,),
        "seat": (players,),
        "dealer": (players,),
        "turn": (players,),
        "point": (players,),
        "answer": (players, len(_ANSWERS)),
        "imperials": (players, len(_IMPERIALS)),
        "tricks": (players,),
        "score": (players, 3),
        "deals": (1,),
    }


def _past(rules: Rules) -> dict[str, tuple[int, ...]]:
    return {
        "opening_score": (rules.players, 3),
        "dealt": (_PACK,),
        "draws": (_DRAWS, _PACK),
        "plays": (rules.tricks * rules.players, _PACK),
        "showings": (rules.tricks + 1, len(_IMPERIALS)),
    }


def _column(showed: Showed) -> int:
    in_hand = (showed.kind, showed.cards)
    return _IMPERIALS.index(in_hand if in_hand in _IMPERIALS else showed.kind)


def _squashed(count: int, half: int) -> float:
    """Brings a count with no upper limit below 1."""
    return count / (count + half)
