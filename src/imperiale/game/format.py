"""How long a match lasts (rules 8)."""

import re
from dataclasses import dataclass
from typing import Literal, cast

from .errors import ImperialError, quoted

Kind = Literal["race", "deals", "cards"]
#: The greatest length. It keeps a match's record, and the time to replay it, within bounds.
LONGEST = 1000


@dataclass(frozen=True, slots=True)
class Format:
    """A race to `length` imperials, or `length` deals decided by imperials or by card points."""

    kind: Kind = "race"
    length: int = 5

    def __post_init__(self) -> None:
        if self.kind not in ("race", "deals", "cards"):
            raise _no_format(self)
        if not isinstance(self.length, int) or not 1 <= self.length <= LONGEST:
            raise _out_of_range(self)

    @staticmethod
    def parse(text: str) -> "Format":
        found = re.fullmatch(r"([a-z]+)\s*(-?[0-9]+)", text.strip().lower())
        if not found:
            raise _no_format(text)
        if len(found[2].lstrip("0")) > len(str(LONGEST)):  # Python refuses to read a very long number.
            raise _out_of_range(text)
        return Format(cast(Kind, found[1]), int(found[2].lstrip("0") or 0))

    @property
    def is_race(self) -> bool:
        """Does `length` count imperials, so that the match can end in mid-deal? Else it counts deals."""
        return self.kind == "race"

    @property
    def by_card_points(self) -> bool:
        """Do card points rank first? Else they only break a tie."""
        return self.kind == "cards"

    def __str__(self) -> str:
        return f"{self.kind} {self.length}"


def _no_format(text: object) -> ImperialError:
    return ImperialError("“{text}” is no format; write race N, deals N or cards N", text=quoted(text))


def _out_of_range(text: object) -> ImperialError:
    return ImperialError("{text}: N runs from 1 to 1,000", text=quoted(text))
