"""What is known of a match apart from its cards: who plays, and from what score."""

import unicodedata
from dataclasses import dataclass

from .errors import ImperialError, quoted
from .rules import Rules
from .scoreboard import Scoreboard

LONGEST_NAME = 40
# They turn the text around them; the other format characters belong to emoji and to some scripts.
_DIRECTION_CONTROLS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


@dataclass(frozen=True, slots=True)
class Heading:
    rules: Rules
    start: Scoreboard
    names: tuple[str | None, ...]
    #: For each seat, the name of the bot that plays it, if one does.
    bots: tuple[str | None, ...]
    notes: tuple[str, ...] = ()
    #: A hint or an undo was used.
    helped: bool = False


def clean_name(name: str | None) -> str | None:
    """A player's name without the space around it; None for an empty one."""
    name = (name or "").strip()
    if len(name) > LONGEST_NAME:
        raise ImperialError("a name may have at most {most} characters", most=LONGEST_NAME)
    if any(map(_is_control, name)):
        raise ImperialError("a name may not hold control characters")
    return name or None


def clean_text(text: str) -> str:
    """A note or a bot's name, as a line of a record can hold it."""
    text = " ".join(text.split())
    if "#" in text or any(map(_is_control, text)):
        raise ImperialError("“{text}” may hold neither # nor control characters", text=quoted(text))
    return text


def _is_control(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") or char in _DIRECTION_CONTROLS
