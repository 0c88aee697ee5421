"""The scorepad. The client keeps what was entered and sends all of it; the score is worked out afresh."""

from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from ...coach.scorepad import Count, Scorepad, Tap
from ...game import Format, ImperialError, Reason, Rules
from ...game.heading import clean_name
from ...words import Narrator
from ..context import Calling
from ..errors import refused_as
from ..wire import Json
from ..wire.scorepad import pad_json

router = APIRouter()

_ENTRIES_PER_REQUEST = 50


class Tapped(BaseModel):
    seat: int
    reason: Reason = Field(alias="for")

    @property
    def entry(self) -> Tap:
        return Tap(self.seat, self.reason)


class Counted(BaseModel):
    tricks: list[int]
    card_points: list[int] | None = None

    @property
    def entry(self) -> Count:
        return Count(self.tricks, self.card_points)


class Pad(BaseModel):
    """Browsers store this very object, so every version must stay readable."""

    version: Literal[1]
    rules: str = "talon"
    format: str = "race 5"
    names: list[str | None]
    dealer: int = 0
    entries: list[Tapped | Counted] = []


# Not async: the longest pads take long enough to be felt at live tables, so they get a thread.
@router.post("/scorepad")
def score(pad: Pad, caller: Calling) -> Json:
    caller.spend(len(pad.entries) // _ENTRIES_PER_REQUEST)
    with refused_as("rules"):
        rules, format = Rules.parse(pad.rules), Format.parse(pad.format)
    with refused_as("name"):
        if len(pad.names) != rules.players:
            raise ImperialError(
                "give a name, or None, for each of the {players} seats", players=rules.players
            )
        narrator = Narrator(caller.words, [clean_name(name) for name in pad.names])
    return pad_json(Scorepad.new(rules, format, pad.dealer), [each.entry for each in pad.entries], narrator)
