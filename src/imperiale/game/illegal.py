"""One error for each way a card can be wrong."""

from typing import ClassVar

from .cards import Card
from .errors import ImperialError, later


class IllegalCard(ImperialError):
    """`card` may not be played by `seat`. `reason` names the rule."""

    reason: ClassVar[str]
    _says: ClassVar[str]

    def __init__(self, card: Card, seat: int | None = None) -> None:
        super().__init__(self._says, card=str(card), seat=None if seat is None else seat + 1)
        self.card = card
        self.seat = seat


class MatchOver(IllegalCard):
    reason = "match-over"
    _says = later("{card} comes after the match has ended")


class NotDealt(IllegalCard):
    reason = "between-deals"
    _says = later("{card} cannot be played between deals")


class OutOfTurn(IllegalCard):
    reason = "out-of-turn"
    _says = later("{card}: it is not the turn of seat {seat}")


class NotInHand(IllegalCard):
    reason = "not-in-hand"
    _says = later("seat {seat} is to play, and does not hold {card}")


class MustLeadTrump(IllegalCard):
    reason = "lead-trump"
    _says = later("{card}: seat {seat} must lead a trump to the first trick")


class MustFollowSuit(IllegalCard):
    reason = "follow-suit"
    _says = later("{card}: seat {seat} must follow suit")


class MustTrump(IllegalCard):
    reason = "trump"
    _says = later("{card}: seat {seat} must trump")


class MustHead(IllegalCard):
    reason = "head"
    _says = later("{card}: seat {seat} must head the trick")
