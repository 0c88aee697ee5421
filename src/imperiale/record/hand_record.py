"""A record from one hand, once it is read."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from ..game import Match, View
from ..game.heading import Heading
from .errors import RecordError

if TYPE_CHECKING:
    from ..deduction.account import Account


@dataclass(frozen=True, slots=True)
class HandRecord:
    heading: Heading
    #: It stops where the record does.
    account: "Account"
    #: The seat's view if it is to play, and else why it is not.
    to_play: View | RecordError

    @property
    def names(self) -> tuple[str | None, ...]:
        return self.heading.names

    @property
    def example(self) -> Match:
        """A match that fits. Only the seat's own views of it, before each of its cards, are true."""
        return replace(self.account.example, heading=self.heading, board=self.account.view.board)
