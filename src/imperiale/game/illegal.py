"""One error for each way a card can be wrong."""

from typing import ClassVar

from .cards import Card
from .errors import ImperialError, gettext_noop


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
    _says = gettext_noop("{card} comes after the match has ended")


class NotDealt(IllegalCard):
    reason = "between-deals"
    _says = gettext_noop("{card} cannot be played between deals")


class OutOfTurn(IllegalCard):
    reason = "out-of-turn"
    _says = gettext_noop("{card}: it is not the turn of seat {seat}")


class NotInHand(IllegalCard):
    reason = "not-in-hand"
    _says = gettext_noop("seat {seat} is to play, and does not hold {card}")


class MustLeadTrump(IllegalCard):
    reason = "lead-trump"
    _says = gettext_noop("{card}: seat {seat} must lead a trump to the first trick")


class MustFollowSuit(IllegalCard):
    reason = "follow-suit"
    _says = gettext_noop("{card}: seat {seat} must follow suit")


class MustTrump(IllegalCard):
    reason = "trump"
    _says = gettext_noop("{card}: seat {seat} must trump")


class MustHead(IllegalCard):
    reason = "head"
    _says = gettext_noop("{card}: seat {seat} must head the trick")
