"""The maxims' figures and examples, as `python -m scripts.maxims` wrote them."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from cattrs.preconf.json import make_converter

from ...game import Card, View
from ...record import loads

FILE = "measured.json"

converter = make_converter()
converter.register_structure_hook(Card, lambda text, _: Card.parse(text))
converter.register_unstructure_hook(Card, str)


@dataclass(frozen=True)
class Figure:
    #: In points per deal, with half of its 95% interval.
    worth: float
    margin: float
    #: Of the deals, those in which it decides a card.
    share: float


@dataclass(frozen=True)
class Example:
    #: One deal, which stops at the choice. Hearts are trumps.
    record: str
    #: The maxim's card, the one played without it, and the points between them.
    card: Card
    instead: Card
    gain: int

    @property
    def view(self) -> View:
        match = loads(self.record)
        return match.view(match.turn)


@dataclass(frozen=True)
class Measured:
    #: The share of its matches that `novice` with all the maxims wins against `novice`.
    win_rate: float
    #: By the maxim's id.
    figures: dict[str, Figure]
    examples: dict[str, Example]


@cache
def measured() -> Measured:
    return converter.loads((files(__package__) / FILE).read_bytes(), Measured)
