"""One file of all that a device keeps, and merging such a file into what it keeps already."""

import hashlib
import json
from base64 import urlsafe_b64encode
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypedDict

from ..api import rows
from ..api.duplicate import ledger
from ..api.reading import read, read_json
from ..api.routes import mistakes
from ..api.store import EVERYONE
from ..coach.review import stored
from ..game import ImperialError
from ..game.errors import quoted
from ..table import transitions
from ..table.refusal import RefusalError
from ..table.seating import TABLE_ID
from .store import DeviceStore

KIND, VERSION = "imperiale backup", 1
LARGEST = 100 * 1024 * 1024
#: What reading another's JSON as our own values can raise.
_DAMAGE = ImperialError, LookupError, TypeError, ValueError, AttributeError, AssertionError, ExceptionGroup
#: For each folder of notes, how to check one and join it to what is here: by its name, the kept and the new.
_JOINS: dict[str, Callable[[str, Any, Any], object]] = {
    ledger.FOLDER: ledger.merged,
    mistakes.FOLDER: mistakes.joined,
}


class _Personal(TypedDict, total=False):
    """The page adds these to a backup, and merges them."""

    name: str | None
    settings: dict[str, object]
    scorepad: object
    analyses: list[str]


class MergedJson(_Personal):
    #: How many matches were new here, or had been played further.
    matches: int


class _Saved(TypedDict):
    id: str
    updated: float
    steps: list[str]


def export(store: DeviceStore) -> dict[str, object]:
    tables = [
        {
            "id": table_id,
            "updated": store.kept.read(f"tables/{table_id}")["updated"],
            "steps": store.log(table_id),
            "reviews": store.kept.read(f"reviews/{table_id}") or [],
        }
        for table_id in store.kept.under("tables")
    ]
    owned = (path.partition("/") for path in store.kept.under("notes"))
    notes = {key: store.kept.read(f"notes/{owner}/{key}") for owner, _, key in owned if owner != EVERYONE}
    return {"kind": KIND, "version": VERSION, "tables": tables, "notes": notes}


def merge(store: DeviceStore, person: str, content: bytes) -> MergedJson:
    """If this raises, the caller gives up the changes that it has made."""
    backup = None
    with suppress(ImperialError):
        backup = read_json(content)
    if not isinstance(backup, dict) or backup.get("kind") != KIND or type(backup.get("tables")) is not list:
        raise RefusalError("this file is not a backup of Imperiale, or not the whole of one", "malformed")
    if backup.get("version") != VERSION:
        raise RefusalError("this backup needs a newer release of Imperiale", "malformed")
    personal: _Personal = read(_Personal, backup, "backup")
    added, here = 0, list(map(store.log, store.kept.under("tables")))
    for number, saved in enumerate(backup["tables"], 1):
        try:
            own = read(_Saved, {key: saved[key] for key in _Saved.__annotations__}, "table")
            added += _merge_table(store, person, own, saved.get("reviews", []), here)
        except _DAMAGE as error:
            raise RefusalError(
                "match {number} of this backup is damaged, so nothing was added", "malformed", number=number
            ) from error
    for key, note in read(dict[str, object], backup.get("notes", {}), "backup.notes").items():
        _merge_note(store, person, key, note)
    return {**personal, "matches": added}


def _merge_note(store: DeviceStore, person: str, key: str, note: object) -> None:
    """Of a kind that this release does not know, the one that is here stands."""
    folder, _, name = key.partition("/")
    join = partial(_JOINS.get(folder, lambda _, kept, new: kept or new), name)
    try:
        store.change_note(person, key, lambda kept: join(kept, note))
    except _DAMAGE as error:
        raise RefusalError(
            "a part of this backup is damaged ({part}), so nothing was added", "malformed", part=quoted(key)
        ) from error


def _merge_table(
    store: DeviceStore,
    person: str,
    saved: _Saved,
    reviews: list[tuple[int, int, object]],
    here: list[list[str]],
) -> bool:
    table_id, log = saved["id"], saved["steps"]
    # A match that has gone two ways may be here already, under the id that another device gave it.
    if len(log) > 1 and any(own[: len(log)] == log for own in here):
        return False
    # A match that went on in two ways is kept as two. The same backup gives the same id again.
    while _part(store.log(table_id), log):
        parted = next(at for at, step in enumerate(store.log(table_id)) if step != log[at])
        digest = hashlib.sha256(json.dumps([table_id, log[parted]]).encode()).hexdigest()
        table_id = urlsafe_b64encode(digest.encode())[: len(saved["id"])].decode()
    if len(log) <= len(store.log(table_id)):
        return False
    table = transitions.replay(table_id, log)
    if not TABLE_ID.fullmatch(table_id) or set(table.people) - {None} != {person}:
        raise ValueError(table_id)
    store.kept.write(f"steps/{table_id}", log)
    columns = {"phase": table.phase, "summary": rows.digest_of(table), "updated": saved["updated"]}
    store.kept.write(f"tables/{table_id}", columns)
    for _, version, review in reviews:
        if version == stored.VERSION:
            found = stored.review_from_json(review)
            store.add_review(table_id, stored.row_of(found, table.match.deals[found.number - 1]))
    return True


def _part(log: list[str], other: list[str]) -> bool:
    return log[: len(other)] != other[: len(log)]
