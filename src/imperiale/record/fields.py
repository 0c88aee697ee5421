"""From a record's text to its fields: each a key, with the lines that belong to it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from ..game.cards import FULL_WIDTH
from ..game.errors import nearest, quoted
from .errors import RecordError

HEAD_KEYS = ("Version", "Rules", "Format", "Player", "Score", "Bot", "Helped", "Note")
DEAL_KEYS = ("Dealer", "Hand", "Turn-up", "Talon", "Play")
KEYS = (*HEAD_KEYS, *DEAL_KEYS, "Resigned")
SEATED_KEYS = ("Player", "Bot", "Hand")
CARD_KEYS = ("Hand", "Turn-up", "Talon", "Play")

_BY_LETTERS = {key.lower().replace("-", ""): key for key in KEYS}
_LINE_END = re.compile(r"\r\n|[\n\r\v\f\x85\u2028\u2029]")
_COLON = re.compile("[:：]")
# Spacing, dashes and the invisible marks that editors and messengers leave behind.
_FILLER = re.compile(r"[\s\-_\u00ad\u200b-\u2015\u2060\u2212\ufeff]")
_INVISIBLE = re.compile(r"[\u00ad\u200b-\u200f\u2060\ufeff\x1a]")
_WORD_AND_SEAT = re.compile(r"(\D*)([0-9]{0,6})")
# Cyrillic letters that cannot be told from Latin ones by eye.
_TWINS = str.maketrans("аеіорсух", "aeiopcyx")
_TELLING_VALUES = {
    key: re.compile(rf"([^\s:\d]{{2,12}}){value}", re.IGNORECASE)
    for key, value in {
        "Rules": r"[\s:]+(talon|classic|three)\b.*",
        "Format": r"[\s:]+(race|deals|cards)\s*\d+",
        "Score": r"[\s:]+\d+\s*\+.*",
        "Helped": r"[\s:]+(yes|no)",
        "Version": r"[\s:]+\d+",
        "Player": r"\s*[123][\s:].+",
        "Bot": r"\s*[123][\s:].+",
        "Dealer": r"[\s:]+[123]",
    }.items()
}


@dataclass(frozen=True, slots=True)
class Field:
    key: str
    #: The number after `Player`, `Bot` or `Hand`, counted from 0.
    seat: int | None
    line: int
    text: str
    #: The further lines that its cards run on over, with their numbers.
    more: list[tuple[int, str]] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.key if self.seat is None else f"{self.key} {self.seat + 1}"


def fields(text: str) -> Iterator[Field]:
    current: Field | None = None
    for number, line in enumerate(_LINE_END.split(text), 1):
        plain = _plain(line)
        if not plain:
            continue
        if found := _keyed(number, line, plain):
            if current:
                yield current
            current = found
        elif current is None:
            if likely := _near_miss(plain):
                raise _unknown_key(number, plain, likely)
        elif current.key in CARD_KEYS and ":" not in plain and not _key_without_colon(plain):
            current.more.append((number, plain))
        else:
            raise _unknown_key(number, plain)
    if current:
        yield current


def version_fields(text: str) -> Iterator[Field]:
    for number, line in enumerate(_LINE_END.split(text), 1):
        if (
            "version" in line.lower()
            and (found := _keyed(number, line, _plain(line)))
            and found.key == "Version"
        ):
            yield found


def _plain(line: str) -> str:
    """A line without its comment, and with look-alike characters made plain."""
    return _INVISIBLE.sub("", line.partition("#")[0]).translate(FULL_WIDTH).strip()


def _label(text: str) -> tuple[str, str]:
    """The word and the seat number before a colon."""
    letters = _FILLER.sub("", text[:200].lower().translate(_TWINS))
    found = _WORD_AND_SEAT.fullmatch(letters)
    return (found[1], found[2]) if found else (letters, "")


def _keyed(number: int, line: str, plain: str) -> Field | None:
    label, colon, text = plain.partition(":")
    word, seat = _label(label)
    key = _BY_LETTERS.get(word)
    if not colon or key is None or bool(seat) != (key in SEATED_KEYS):
        return None
    if key in ("Player", "Note", "Bot"):  # People's own text is kept as they wrote it.
        text = _COLON.split(line, maxsplit=1)[-1]
        text = text if key == "Player" else text.partition("#")[0]
    return Field(key, int(seat) - 1 if seat else None, number, text.strip())


def _key_without_colon(plain: str) -> str | None:
    return _BY_LETTERS.get(_label(plain.split(maxsplit=1)[0])[0])


def _near_miss(plain: str) -> str | None:
    """The key that a line of the title was meant to have. With a telling value, it may be spelt worse."""
    label, colon, _ = plain.partition(":")
    for key, value in _TELLING_VALUES.items():
        if (found := value.fullmatch(plain[:200])) and nearest(_label(found[1])[0], [key], likeness=0.6):
            return key
    word = _label(label)[0]
    key_meant = nearest(word, HEAD_KEYS, likeness=0.75) if colon and len(word) <= 8 else None
    return key_meant if key_meant and abs(len(key_meant) - len(word)) <= 1 else None


def _unknown_key(number: int, plain: str, likely: str | None = None) -> RecordError:
    label, colon, _ = plain.partition(":")
    if not colon:
        if key := _key_without_colon(plain):
            return RecordError("a colon is missing after {key}", number, key=key)
        if not likely:
            return RecordError("“{text}” has no key; begin a comment with #", number, text=quoted(plain))
        label = plain.split()[0]
    word, seat = _label(label)
    likely = likely or nearest(word, KEYS, likeness=0) or "Note"
    if seat and likely == "Play":
        likely = "Player"
    if likely in SEATED_KEYS:
        likely += f" {seat or 1}"
    return RecordError(
        "{key} is no key; did you mean {likely}?", number, key=quoted(label.strip()), likely=likely
    )
