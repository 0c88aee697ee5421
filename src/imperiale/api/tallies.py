"""Which finished matches count for a person's progress, and what is kept of their reviews for it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypedDict

from ..game import Deal
from .rows import Digest, Listed

if TYPE_CHECKING:
    from ..coach.progress import SeatTally

#: A tally of another version is made anew, from new reviews.
VERSION = 2
#: A longer match counts as won or lost, but is not reviewed by itself.
MOST_DEALS = 30


class Tally(TypedDict):
    """It is stored beside a finished table, which is in its host's backlog until then."""

    version: int
    #: None for a match that is not reviewed by itself, or is damaged.
    seats: list["SeatTally"] | None


NO_TALLY = Tally(version=VERSION, seats=None)


@dataclass(frozen=True, slots=True)
class Finished(Listed):
    tally: Tally | None

    @property
    def needs_review(self) -> bool:
        return self.tally is None and 0 < self.digest["deals"] <= MOST_DEALS and bool(unaided(self.digest))


def tally_of(deals: Sequence[Deal], stored_reviews: Iterable[object]) -> Tally:
    from ..coach.progress import tally_seat  # It brings NumPy, which the app starts without.
    from ..coach.review.stored import review_from_json

    reviewed = list(zip(deals, map(review_from_json, stored_reviews), strict=True))
    seats = range(deals[0].position.rules.players)
    return Tally(version=VERSION, seats=[tally_seat(reviewed, seat) for seat in seats])


def unaided(digest: Digest) -> list[str]:
    """The people whose seats they alone played, with no help, and with cards new to them."""
    seats = [] if digest["helped"] else enumerate(zip(digest["people"], digest["bots"], strict=True))
    return [person for seat, (person, bot) in seats if person and not bot and seat not in digest["shared"]]
