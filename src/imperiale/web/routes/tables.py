"""Opening a table, looking at one, sitting down and leaving."""

from typing import Annotated

from fastapi import APIRouter, Depends, Response
from pydantic import AfterValidator, BaseModel

from ...game import Deal, Format, Rules
from ...tables import requests, seating
from ...tables.table import Table
from ...words.choices import LEVELS
from ..context import Caller, Calling, InRoom
from ..errors import not_found, refused_as
from ..limits import TABLE_COST
from ..qr import qr_response
from ..wire import Json
from ..wire.finished import deal_json, match_sheet_json
from ..wire.state import Reporter
from .me import name_for_seat

router = APIRouter(prefix="/tables")


def _our_level(name: str) -> str:
    if name not in LEVELS:
        raise ValueError(f"the levels are {', '.join(LEVELS)}")
    return name


Level = Annotated[str, AfterValidator(_our_level)]


class Sitting(BaseModel):
    name: str | None = None


class Opening(Sitting):
    rules: str = "talon"
    format: str = "race 5"
    bots: list[Level] = []


async def _finished_deal(number: int, room: InRoom) -> Deal:
    deals = room.table.match.deals
    if not 1 <= number <= len(deals):
        raise not_found()
    return deals[number - 1]


Finished = Annotated[Deal, Depends(_finished_deal)]


async def open_table(table: Table, caller: Caller) -> Json:
    """The answer of every route that makes a table."""
    caller.spend(TABLE_COST)
    await caller.hall.open(table)
    return {"id": table.id, "link": caller.link_to(table.id)}


@router.post("", status_code=201)
async def create(caller: Calling, body: Opening | None = None) -> Json:
    body = body or Opening()
    with refused_as("rules"):
        rules, format = Rules.parse(body.rules), Format.parse(body.format)
    name = await name_for_seat(caller, body.name)
    return await open_table(seating.fresh(rules, format, caller.person, name, body.bots), caller)


@router.get("/{table_id}")
async def state(room: InRoom, caller: Calling) -> Json:
    return Reporter(caller.visitor, caller.words, caller.link_to(room.table.id)).whole(
        room.table, room.company
    )


@router.post("/{table_id}/join")
async def join(room: InRoom, caller: Calling, body: Sitting | None = None) -> Json:
    name = await name_for_seat(caller, body.name if body else None)
    await room.submit(lambda table: requests.join(table, caller.person, name))
    return {"seat": room.table.seat_of(caller.person)}


@router.get("/{table_id}/qr.svg")
async def qr(room: InRoom, caller: Calling) -> Response:
    return qr_response(caller.link_to(room.table.id))


@router.get("/{table_id}/sheet")
async def sheet(room: InRoom, caller: Calling) -> Json:
    return {"sheet": match_sheet_json(room.table.match, caller.words)}


@router.get("/{table_id}/deals/{number}")
async def finished_deal(deal: Finished, caller: Calling) -> Json:
    return deal_json(deal, caller.words)


@router.delete("/{table_id}", status_code=204)
async def delete(room: InRoom, caller: Calling) -> None:
    await caller.hall.remove(room, caller.person)
