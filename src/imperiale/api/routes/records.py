"""A person's matches, and records in and out. On his own machine the terminal's are among them."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from ...game import ImperialError
from ...record import RecordError, dumps
from ...record.reader import read
from ...record.stand_ins import plays_of, with_stand_ins
from ...table import seating
from ...table.table import Table
from ..answers import File
from ..answers.listing import decided_by, match_json
from ..caller import Caller, Saved
from ..errors import not_found
from ..links import table_link
from ..rows import Listed, digest_of
from ..wire.table import MatchesJson, NewTableJson, OpenedRecordJson, Source
from .me import name_for_seat
from .tables import open_table

PAGE = 100
#: So many of the terminal's matches need not be read again for each list.
_REMEMBERED = 2000
_TEXT = "text/plain; charset=utf-8"


def matches(caller: Caller, before: float = math.inf) -> MatchesJson:
    found: list[tuple[Listed, Source]] = [
        (up_to_date(caller, each), "table") for each in caller.store.listed(caller.person, before, PAGE + 1)
    ]
    found += [(each, "shelf") for each in _unopened(caller, before)]
    found.sort(key=lambda each: -each[0].updated)
    return {
        "matches": [
            match_json(listed, source, caller.person, caller.words) for listed, source in found[:PAGE]
        ],
        "more": len(found) > PAGE,
    }


def up_to_date(caller: Caller, listed: Listed) -> Listed:
    """A digest of release 0.1 lacks card points, and the scores of a deal in play."""
    digest = listed.digest
    if "card_points" not in digest and (digest["phase"] == "playing" or decided_by(digest) == "card_points"):
        with suppress(ImperialError):  # No one table may keep the list from him.
            return replace(listed, digest=digest_of(caller.store.table(listed.id)))
    return listed


def download(table: Table) -> File:
    return File(_record_of(table).encode(), _TEXT, f"imperiale-{table.id}.imp")


def upload(caller: Caller, body: bytes, encoding: str | None = None) -> OpenedRecordJson:
    person = caller.person
    match, warning = read(body, encoding)
    table = seating.opened_once(match, person, name_for_seat(caller))
    if played_here := _played_here(caller, table):
        opened: NewTableJson = {"id": played_here, "link": table_link(caller.host.base_url, played_here)}
    else:
        while (former := _as_stored(caller, table)) and _has_moved_on(
            caller.store.table(former.id), table, person
        ):
            table = seating.once_more(table)
        opened = open_table(caller, former or table)
    return {**opened, "warning": caller.words.error(warning) if warning else None}


def download_saved(caller: Caller, name: str) -> File:
    saved = _find(caller, name)
    return File(dumps(replace(saved.read(), current=None)).encode(), _TEXT, f"{saved.title}.imp")


def open_saved(caller: Caller, name: str) -> NewTableJson:
    table = seating.opened_once(_find(caller, name).read(), caller.person)
    return open_table(caller, _as_stored(caller, table) or table)


def delete_saved(caller: Caller, name: str) -> None:
    _find(caller, name).delete()


def saved_as(caller: Caller, table_id: str) -> list[Saved]:
    """The terminal's matches that are listed as this table."""
    return [saved for saved, ids, _ in _shelved(caller) if table_id in ids]


def _as_stored(caller: Caller, table: Table) -> Table | None:
    """Under the id that an earlier opening of its record has, if there was one."""
    found = caller.store.existing(seating.spellings(table.id))
    return replace(table, id=min(found)) if found else None


def _has_moved_on(now: Table, opened: Table, person: str) -> bool:
    """Has he played on, or has it ended? What bots do by themselves, they would do at a new table too."""

    def own_cards(table: Table) -> int:
        seat = table.seat_of(person)
        return sum(play.seat == seat for deal in table.match.all_deals for play in plays_of(deal))

    return now.match.over != opened.match.over or own_cards(now) != own_cards(opened)


def _played_here(caller: Caller, table: Table) -> str | None:
    """The id of the finished match of his that this record was downloaded from, if it was."""
    if not table.match.over:
        return None
    digest, record = digest_of(table), _record_of(table)
    for each in caller.tables_of(caller.person):
        alike = all(each.digest[key] == digest[key] for key in ("rules", "names", "deals", "winners"))
        if (
            alike
            and list(map(tuple, each.digest["scores"])) == digest["scores"]
            and _record_of(caller.store.table(each.id)) == record
        ):
            return each.id
    return None


def _saved(caller: Caller) -> Sequence[Saved]:
    return caller.host.saved_matches() if caller.host.local else ()


def _find(caller: Caller, name: str) -> Saved:
    """The name is only compared, and never joined to a path."""
    for saved in _saved(caller):
        if saved.id == name:
            return saved
    raise not_found()


def _shelved(caller: Caller) -> list[tuple[Saved, list[str], Listed]]:
    """The terminal's matches, each with the ids that its table may have."""
    found = []
    for saved in _saved(caller):
        with suppress(OSError, RecordError):  # The terminal tells of a faulty save when it meets it.
            found.append((saved, *_listed(saved, caller.person)))
    return found


def _unopened(caller: Caller, before: float) -> list[Listed]:
    """The terminal's matches, but for those that have become tables."""
    found = [(ids, listed) for _, ids, listed in _shelved(caller) if listed.updated < before]
    opened = set(caller.store.existing([each for ids, _ in found for each in ids]) if found else ())
    return [listed for ids, listed in found if opened.isdisjoint(ids)]


@lru_cache(_REMEMBERED)
def _listed(saved: Saved, person: str) -> tuple[list[str], Listed]:
    table = seating.opened_once(saved.read(), person)
    return seating.spellings(table.id), Listed(saved.id, saved.updated, digest_of(table))


def _record_of(table: Table) -> str:
    """Without the deal in play, whose cards are hidden."""
    return dumps(with_stand_ins(replace(table.match, current=None), table.stand_ins))
