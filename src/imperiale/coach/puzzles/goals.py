"""What a puzzle asks for. Whether it is reached is read from the engine's own events."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...game import Card, Deal, Reason, Showed, Wiped
from ...game.claims import COUNTER
from ...game.imperials import SEQUENCES
from ...solver.search import hopes_for_tombee
from .themes import Theme

#: With fewer loose points at stake, a wipe is no drama.
WORTH_WIPING = 2 * COUNTER


@dataclass(frozen=True, slots=True)
class Goal:
    """For the seat that is to play at `start`."""

    theme: Theme
    start: Deal
    #: The honour to catch.
    prey: Card | None = None

    @property
    def seat(self) -> int:
        assert self.start.position.turn is not None
        return self.start.position.turn

    def reached(self, deal: Deal) -> bool | None:
        """None while the play has not settled it."""
        settled = self._settled(deal)
        return False if settled is None and deal.over else settled

    def _settled(self, deal: Deal) -> bool | None:
        seat, position, news = self.seat, deal.position, deal.events[len(self.start.events) :]
        match self.theme:
            case Theme.CATCH:
                return next(
                    (taker == seat for taker, won in enumerate(position.won) if self.prey in won), None
                )
            case Theme.TOMBEE:
                _, _, jack, ace = SEQUENCES[position.trumps]
                if jack in position.won[1 - seat] or ace in position.won[1 - seat]:
                    return False
                return next(
                    (e.seat == seat for e in news if type(e) is Showed and e.kind is Reason.TOMBEE), None
                )
            case Theme.WIPE:
                return next((event.by == seat for event in news if type(event) is Wiped), None)
            case Theme.RACE:
                return seat in deal.board.winners if deal.board.over else None


def goals_at(deal: Deal) -> Iterator[Goal]:
    """Those that the mover of a deal for two might set himself, the rarest first."""
    position, board, seat = deal.position, deal.board, deal.position.turn
    assert seat is not None
    if hopes_for_tombee(position, seat):
        yield Goal(Theme.TOMBEE, deal)
    if board.format.is_race:
        yield Goal(Theme.RACE, deal)
    if all(score.points >= WORTH_WIPING for score in board.scores):
        yield Goal(Theme.WIPE, deal)
    for honour in position.rules.honours(position.trumps):
        if honour in position.hands[1 - seat]:
            yield Goal(Theme.CATCH, deal, honour)
