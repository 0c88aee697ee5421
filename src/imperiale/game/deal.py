"""One deal: the cards feed the scoreboard, and the events tell of both."""

from dataclasses import dataclass

from .cards import Card, Cards
from .claims import Claim
from .events import Event, Played, Took
from .layout import Layout
from .position import Happenings, Position
from .rules import Rules
from .scoreboard import Scoreboard


@dataclass(frozen=True, slots=True)
class Deal:
    """It holds every card, so it is for the authority alone until it is finished, and then open to all."""

    layout: Layout
    #: The scoreboard before this deal, and now.
    opening: Scoreboard
    board: Scoreboard
    position: Position
    events: tuple[Event, ...]

    @staticmethod
    def start(rules: Rules, layout: Layout, board: Scoreboard) -> "Deal":
        position, happenings = Position.start(rules, layout)
        return Deal(layout, board, board, position, ())._after(position, happenings)

    @property
    def number(self) -> int:
        return self.opening.deals_played + 1

    @property
    def over(self) -> bool:
        return self.position.turn is None or self.board.over

    @property
    def plays(self) -> Cards:
        return tuple(event.card for event in self.events if isinstance(event, Played))

    @property
    def card_points(self) -> tuple[int, ...]:
        """What each seat has taken in this deal."""
        return tuple(
            now - then for now, then in zip(self.board.card_points, self.opening.card_points, strict=True)
        )

    def play(self, card: Card) -> "Deal":
        return self._after(*self.position.play(card))

    def _after(self, position: Position, happenings: Happenings) -> "Deal":
        board, events = self.board, self.events
        for happening in happenings:
            if isinstance(happening, Claim):
                board, scored = board.award(happening)
                events += tuple(scored)
                if board.over:  # A race stops at once: nothing further happens (rules 8).
                    break
            else:
                events += (happening,)
                if isinstance(happening, Took):
                    board = board.add_card_points(happening.seat, sum([c.value for c in happening.cards]))
        if position.turn is None and not board.over:
            board = board.end_deal()
        return Deal(self.layout, self.opening, board, position, events)
