"""Which finished matches count for a person's progress, and what is kept of their reviews for it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypedDict

from ..coach.progress import SeatTally, tally_seat
from ..coach.review.stored import review_from_json
from ..game import Deal
from .rows import Listed

#: A longer match counts as won or lost, but is not reviewed by itself.
MOST_DEALS = 30


class Tally(TypedDict):
    """It is stored beside a finished table, which is in its host's backlog until then."""

    version: int
    #: None for a match that is not reviewed by itself, or is damaged.
    seats: list[SeatTally] | None


NO_TALLY = Tally(version=1, seats=None)


@dataclass(frozen=True, slots=True)
class Finished(Listed):
    first_step: str
    tally: Tally | None

    @property
    def own_play(self) -> list[int]:
        """The seats that a person played alone, unaided, from the first card, and with cards new to him."""
        digest = self.digest
        if digest["helped"] or _is_from_a_record(self.first_step):
            return []
        seats = (seat for seat, person in enumerate(digest["people"]) if person and not digest["bots"][seat])
        return [seat for seat in seats if seat not in digest["shared"]]

    @property
    def needs_review(self) -> bool:
        return self.tally is None and 0 < self.digest["deals"] <= MOST_DEALS and bool(self.own_play)


def tally_of(deals: Sequence[Deal], stored_reviews: Iterable[object]) -> Tally:
    reviewed = list(zip(deals, map(review_from_json, stored_reviews), strict=True))
    seats = range(deals[0].position.rules.players)
    return Tally(version=1, seats=[tally_seat(reviewed, seat) for seat in seats])


def _is_from_a_record(first_step: str) -> bool:
    """A record may be anyone's play, and shows its opener every card. The step has it as a JSON string."""
    return r"\nDealer: " in first_step or r"\nScore: " in first_step
