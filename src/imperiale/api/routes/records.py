"""A person's matches, and records in and out. On his own machine the terminal's are among them."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from ...game import Match
from ...record import RecordError, dumps
from ...record.reader import read
from ...table import seating
from ...table.table import Table
from ..answers import File
from ..answers.listing import match_json
from ..caller import Caller, Saved
from ..errors import not_found
from ..rows import Listed, digest_of
from ..wire.table import MatchesJson, NewTableJson, OpenedRecordJson, Source
from .me import name_for_seat
from .tables import open_table

PAGE = 100
#: So many of the terminal's matches need not be read again for each list.
_REMEMBERED = 2000


def matches(caller: Caller, before: float = math.inf) -> MatchesJson:
    found: list[tuple[Listed, Source]] = [
        (each, "table") for each in caller.store.listed(caller.person, before, PAGE + 1)
    ]
    found += [(each, "shelf") for each in _unopened(caller, before)]
    found.sort(key=lambda each: -each[0].updated)
    return {
        "matches": [
            match_json(listed, source, caller.person, caller.words) for listed, source in found[:PAGE]
        ],
        "more": len(found) > PAGE,
    }


def download(table: Table) -> File:
    return _record(table.match, f"imperiale-{table.id}")


def upload(caller: Caller, body: bytes, encoding: str | None = None) -> OpenedRecordJson:
    person = caller.person
    match, warning = read(body, encoding)
    seat_him = seating.opened_once if match.over else seating.opened
    opened = open_table(caller, seat_him(match, person, name_for_seat(caller)))
    return {**opened, "warning": caller.words.error(warning) if warning else None}


def download_saved(caller: Caller, name: str) -> File:
    saved = _find(caller, name)
    return _record(saved.read(), saved.title)


def open_saved(caller: Caller, name: str) -> NewTableJson:
    return open_table(caller, seating.opened_once(_find(caller, name).read(), caller.person))


def delete_saved(caller: Caller, name: str) -> None:
    _find(caller, name).delete()


def _saved(caller: Caller) -> Sequence[Saved]:
    return caller.host.saved_matches() if caller.host.local else ()


def _find(caller: Caller, name: str) -> Saved:
    """The name is only compared, and never joined to a path."""
    for saved in _saved(caller):
        if saved.id == name:
            return saved
    raise not_found()


def _unopened(caller: Caller, before: float) -> list[Listed]:
    """The terminal's matches, but for those that have become tables."""
    found = []
    for saved in _saved(caller):
        with suppress(OSError, RecordError):  # The terminal tells of a faulty save when it meets it.
            if saved.updated < before:
                found.append(_listed(saved, caller.person))
    opened = caller.store.existing([table_id for table_id, _ in found]) if found else ()
    return [listed for table_id, listed in found if table_id not in opened]


@lru_cache(_REMEMBERED)
def _listed(saved: Saved, person: str) -> tuple[str, Listed]:
    """With the id of the table that opening it makes."""
    table = seating.opened_once(saved.read(), person)
    return table.id, Listed(saved.id, saved.updated, digest_of(table))


def _record(match: Match, title: str) -> File:
    """Without the deal in play, whose cards are hidden."""
    return File(dumps(replace(match, current=None)).encode(), "text/plain; charset=utf-8", f"{title}.imp")
