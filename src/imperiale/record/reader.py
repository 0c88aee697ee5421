"""Text to match."""

import warnings
from dataclasses import dataclass, field

from ..game import Match
from .decoding import decode, encoding_of, require_size
from .errors import RecordError, RecordWarning, at_line
from .fields import TITLE, Field, behind_a_prefix, fields, keyed_lines
from .keys import DEAL_KEYS, HEAD_KEYS
from .read_deal import read_deal
from .read_heading import check_version, read_heading, read_seat
from .title import refuse_near_miss, title_warning

Reading = tuple[Match, RecordWarning | None]


def loads(record: str | bytes, *, encoding: str | None = None) -> Match:
    """Reads a record, or raises RecordError. What may not have been read as meant gives a RecordWarning.

    Bytes are in `encoding`. Without one they are in UTF-8, or else in an encoding that is guessed.
    """
    match, warning = read(record, encoding)
    if warning:
        warnings.warn(warning, stacklevel=2)
    return match


def read(record: str | bytes, encoding: str | None = None) -> Reading:
    """As `loads`, for callers who show the warning themselves."""
    require_size(record)
    if isinstance(record, str):
        return _read_text(record)
    if encoding is not None:
        return _read_text(decode(record, encoding))
    guess = encoding_of(record)
    try:
        match, warning = _read_text(decode(record, guess))
    except RecordError as fault:
        # The guess is to blame only where the text at fault may be garbled, or no key could be read.
        at_fault = str(fault.details.get("text") or fault.details.get("key", ""))
        if guess == "UTF-8" or (at_fault.isascii() and (fault.line or fault.details)):
            raise
        raise RecordError(
            "{fault}; the encoding was guessed to be {encoding}, so name it or save the file as UTF-8",
            fault.line,
            fault=fault,
            encoding=guess,
        ) from fault
    if guess.startswith("UTF"):
        return match, warning
    guessed = _code_page_warning(guess, match)
    if warning:
        return match, RecordWarning("{first}; also, {second}", warning.line, first=warning, second=guessed)
    return match, guessed


def _code_page_warning(page: str, match: Match) -> RecordWarning:
    if names := ", ".join(filter(None, match.names)):
        return RecordWarning(
            "the file is not in UTF-8; {page} is a guess, by which the names are {names}. "
            "If they are garbled, name the encoding or save the file as UTF-8",
            page=page,
            names=names,
        )
    return RecordWarning("the file is not in UTF-8; {page} is a guess", page=page)


def _read_text(text: str) -> Reading:
    if not text.strip("\ufeff").strip():
        raise RecordError("the file is empty")
    if "version" in text.lower():  # First of all: the rest may be in a syntax that is unknown here.
        for line in keyed_lines(text):
            if line.key == "Version":
                check_version(line)
    try:
        return _parse(text)
    except RecordError as fault:
        keyed = list(keyed_lines(text))
        _refuse_a_second_match(keyed)
        # Above plain English keys, a line such as "Гра: п'ятниця" may be no more than a title.
        english = next((line for line in keyed if not line.doubtful), None)
        if english is None or english is keyed[0]:
            raise
        try:
            return _parse(text, title_lines=english.line - 1)
        except RecordError:
            raise fault from None


def _refuse_a_second_match(keyed: list[Field]) -> None:
    rules = dealt = False
    for line in keyed:
        if line.key == "Rules" and dealt:
            raise RecordError("a second match begins here; keep each match in a file of its own", line.line)
        rules = rules or line.key == "Rules"
        dealt = dealt or (rules and line.key == "Dealer")


def _parse(text: str, title_lines: int = 0) -> Reading:
    sections = _Sections()
    for each in fields(text, title_lines):
        sections.add(each)
    if "Rules" not in sections.heading:
        prefixed = (behind_a_prefix(line.line, line.text) for line in sections.title)
        missing = RecordError("the Rules line is missing; the usual one is “Rules: talon”")
        raise next(filter(None, prefixed), missing)
    match = read_heading(sections.heading, sections.notes)
    for deal in sections.deals:
        match = read_deal(match, deal)
    if sections.resigned:
        seat = read_seat(sections.resigned, match.rules.players)
        with at_line(sections.resigned.line):
            match = match.resign(seat)
    return match, title_warning(sections.title)


@dataclass(slots=True)
class _Sections:
    """A record's fields, with every key in its place."""

    title: list[Field] = field(default_factory=list)
    heading: dict[str, Field] = field(default_factory=dict)
    notes: list[Field] = field(default_factory=list)
    deals: list[dict[str, Field]] = field(default_factory=list)
    resigned: Field | None = None

    def add(self, given: Field) -> None:
        key, line = given.key, given.line
        if self.resigned:
            raise RecordError("{key} is out of place: nothing follows Resigned", line, key=given.name)
        if key in HEAD_KEYS and self.deals:
            raise RecordError("{key} is out of place: it belongs before the first deal", line, key=given.name)
        if key == TITLE:
            if not given.doubtful:
                refuse_near_miss(given)
            self.title.append(given)
        elif key == "Resigned":
            self.resigned = given
        elif key == "Note":
            self.notes.append(given)
        elif key == "Dealer":
            self.deals.append({"Dealer": given})
        elif key not in DEAL_KEYS:
            _add(self.heading, given)
        elif self.deals:
            _add(self.deals[-1], given)
        else:
            raise RecordError("{key} is out of place: a deal begins with Dealer", line, key=given.name)


def _add(section: dict[str, Field], given: Field) -> None:
    if given.name in section:
        raise RecordError("{name} is given twice", given.line, name=given.name)
    if "Play" in section:
        raise RecordError("{key} is out of place: it belongs before Play", given.line, key=given.name)
    section[given.name] = given
