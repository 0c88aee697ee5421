"""A person's matches, and records in and out. On his own machine the terminal's are among them."""

import asyncio
import math
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Depends, Request, Response

from ...game import Match
from ...record import RecordError, dumps
from ...record.reader import read
from ...tables import seating
from ...tables.rows import summary
from ...tables.shelf import Shelf, read_match
from ...tables.store import log
from ..context import Calling, InRoom
from ..errors import not_found
from ..limits import cost_of_reading
from ..wire import Json
from ..wire.listing import match_json
from .me import name_for_seat
from .tables import open_table

router = APIRouter()

PAGE = 100


@router.get("/matches")
async def matches(caller: Calling, before: float = math.inf) -> Json:
    found = [
        (each, "table")
        for each in await caller.hall.database.read(log.listed_for, caller.person, before, PAGE + 1)
    ]
    if caller.local:
        shelved = await asyncio.to_thread(_shelved, caller.person, before)
        opened = await caller.hall.database.read(log.last_numbers, [table_id for table_id, _ in shelved])
        found += [(each, "shelf") for table_id, each in shelved if table_id not in opened]
    found.sort(key=lambda each: -each[0].updated)
    return {
        "matches": [
            match_json(listed, source, caller.person, caller.words) for listed, source in found[:PAGE]
        ],
        "more": len(found) > PAGE,
    }


@router.get("/tables/{table_id}/record")
async def download(room: InRoom) -> Response:
    return await _download(room.table.match, f"imperiale-{room.table.id}")


@router.post("/records", status_code=201)
async def upload(request: Request, caller: Calling) -> Json:
    person, record = caller.person, await request.body()
    caller.spend(cost_of_reading(len(record)))
    match, warning = await asyncio.to_thread(read, record)
    seat_him = seating.opened_once if match.over else seating.opened
    table = await asyncio.to_thread(seat_him, match, person, await name_for_seat(caller, None))
    opened = await open_table(table, caller)
    return opened | {"warning": warning and caller.words.error(warning)}


def _shelf_file(name: str, caller: Calling) -> Path:
    """The name is only compared, and never joined to a path."""
    for path in Shelf().records() if caller.local else ():
        if _name_of(path) == name:
            return path
    raise not_found()


ShelfFile = Annotated[Path, Depends(_shelf_file)]


@router.get("/shelf/{name}/record")
async def download_shelved(path: ShelfFile) -> Response:
    return await _download(await asyncio.to_thread(read_match, path), path.stem)


@router.post("/shelf/{name}/open", status_code=201)
async def open_shelved(path: ShelfFile, caller: Calling) -> Json:
    return await open_table(
        seating.opened_once(await asyncio.to_thread(read_match, path), caller.person), caller
    )


@router.delete("/shelf/{name}", status_code=204)
def delete_shelved(path: ShelfFile) -> None:
    path.unlink(missing_ok=True)


def _shelved(person: str, before: float) -> list[tuple[str, log.Listed]]:
    """The terminal's matches, each with the id of the table that opening it makes."""
    found = []
    for path in Shelf().records():
        with suppress(OSError, RecordError):  # The terminal tells of a faulty save when it meets it.
            if (updated := path.stat().st_mtime) < before:
                found.append(_listed(path, updated, person))
    return found


@lru_cache(maxsize=2000)
def _listed(path: Path, updated: float, person: str) -> tuple[str, log.Listed]:
    table = seating.opened_once(read_match(path), person)
    return table.id, log.Listed(_name_of(path), updated, summary(table))


def _name_of(path: Path) -> str:
    return f"{path.parent.name}-{path.stem}"


async def _download(match: Match, name: str) -> Response:
    text = await asyncio.to_thread(dumps, replace(match, current=None))
    disposition = f'attachment; filename="{quote(name)}.imp"'
    return Response(text, media_type="text/plain", headers={"content-disposition": disposition})
