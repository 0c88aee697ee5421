"""The score sheet: every score in order."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from .events import Event, Reason, Scored, Took


@dataclass(frozen=True, slots=True, eq=False)
class Entry(Mapping[str, int | str]):
    """One score, after `trick` tricks of deal number `deal`. `dict(entry)` is its JSON form."""

    deal: int
    trick: int
    seat: int
    reason: Reason
    points: int

    def __getitem__(self, key: str) -> int | str:
        return self._json()[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._json())

    def __len__(self) -> int:
        return len(self._json())

    def __hash__(self) -> int:
        return hash(tuple(self.values()))

    def _json(self) -> dict[str, int | str]:
        return {
            "deal": self.deal,
            "trick": self.trick,
            "seat": self.seat,
            "for": self.reason.value,
            "points": self.points,
        }


def entries(deal: int, events: Iterable[Event]) -> Iterator[Entry]:
    trick = 0
    for event in events:
        if isinstance(event, Took):
            trick += 1
        elif isinstance(event, Scored):
            yield Entry(deal, trick, event.seat, event.reason, event.points)
