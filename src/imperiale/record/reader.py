"""Text to match."""

import warnings

from ..game import Match
from .decoding import code_pages, require_size, unicode_text
from .errors import RecordError, RecordWarning, at_line
from .fields import DEAL_KEYS, HEAD_KEYS, Field, fields, version_fields
from .read_deal import read_deal
from .read_heading import check_version, read_heading, read_seat


def loads(record: str | bytes) -> Match:
    """Reads a record, or raises RecordError. A file in an old code page gives a RecordWarning."""
    match, warning = read(record)
    if warning:
        warnings.warn(warning, stacklevel=2)
    return match


def read(record: str | bytes) -> tuple[Match, RecordWarning | None]:
    """As `loads`, for callers who show the warning themselves."""
    require_size(record)
    if isinstance(record, str):
        return _parse(record), None
    if (text := unicode_text(record)) is not None:
        return _parse(text), None
    faults = []
    for page in code_pages(record):
        try:
            match = _parse(record.decode(page, errors="replace"))
        except RecordError as fault:
            faults.append(fault)
        else:
            return match, RecordWarning(
                "the file is not in UTF-8, and was read as {page}; check the names", page=page
            )
    # The encoding is to blame only where the text at fault is itself garbled.
    if str(faults[0].details.get("text") or faults[0].details.get("key", "")).isascii():
        raise faults[0]
    raise RecordError(
        "{fault}; the encoding is an old one, so save the file as UTF-8", faults[0].line, fault=faults[0]
    )


def _parse(text: str) -> Match:
    if not text.strip("\ufeff").strip():
        raise RecordError("the file is empty")
    for version in version_fields(text):  # First of all: the rest may be in a syntax that is unknown here.
        check_version(version)
    heading, notes, deals, resigned = _sections(text)
    match = read_heading(heading, notes)
    for deal in deals:
        match = read_deal(match, deal)
    if resigned:
        seat = read_seat(resigned, match.rules.players)
        with at_line(resigned.line):
            match = match.resign(seat)
    return match


def _sections(text: str) -> tuple[dict[str, Field], list[Field], list[dict[str, Field]], Field | None]:
    """The heading, its notes, the deals and the resignation, with every key in its place."""
    heading: dict[str, Field] = {}
    notes: list[Field] = []
    deals: list[dict[str, Field]] = []
    resigned = None
    for field in fields(text):
        if resigned:
            raise RecordError("{key} is out of place: nothing follows Resigned", field.line, key=field.name)
        if field.key in HEAD_KEYS and deals:
            raise RecordError(
                "{key} is out of place: it belongs before the first deal", field.line, key=field.name
            )
        if field.key == "Resigned":
            resigned = field
        elif field.key == "Note":
            notes.append(field)
        elif field.key == "Dealer":
            deals.append({"Dealer": field})
        elif field.key not in DEAL_KEYS:
            _add(heading, field)
        elif deals:
            _add(deals[-1], field)
        else:
            raise RecordError("{key} is out of place: a deal begins with Dealer", field.line, key=field.name)
    return heading, notes, deals, resigned


def _add(section: dict[str, Field], field: Field) -> None:
    if field.name in section:
        raise RecordError("{name} is given twice", field.line, name=field.name)
    if "Play" in section:
        raise RecordError("{key} is out of place: it belongs before Play", field.line, key=field.name)
    section[field.name] = field
