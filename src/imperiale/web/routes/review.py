"""The review of a table's finished deals. Nothing here looks at a deal in play."""

import asyncio
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

from fastapi import APIRouter, FastAPI, Query
from pydantic import BaseModel

from ...coach.review.deal import rewound
from ...coach.review.report import move_json, summary_json
from ...coach.review.summary import Summary, totals
from ...game.scoreboard import require_seat
from ...tables import seating
from ...tables.refusal import RefusalError
from ...tables.reviewing import MOST_DEALS, Reviewer
from ...tables.store import log
from ...tables.store.reviews import read_review, read_summaries
from ...tables.table import Table
from ...words import Narrator
from ..context import Caller, Calling, InRoom
from ..wire import Json
from ..wire.listing import match_json
from ..wire.position import narrator_for
from ..wire.review import steps_json
from .me import name_for_seat
from .tables import Finished, open_table

#: Against an address's rate: grading a deal, and showing its steps.
DEAL_COST = 20
STEPS_COST = 10
#: The loss over time looks at so many of a person's latest matches.
TREND = 30


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.reviewer = Reviewer(app.state.services.hall)
    yield


router = APIRouter(lifespan=_lifespan)


class Wish(BaseModel):
    first: int = 1


class Replay(BaseModel):
    seat: int
    cards: int = 0


@router.get("/tables/{table_id}/review")
async def overview(room: InRoom, caller: Calling) -> Json:
    return _overview(room.table, await _summaries(room.table, caller), caller)


@router.post("/tables/{table_id}/review")
async def begin(room: InRoom, caller: Calling, body: Wish | None = None) -> Json:
    table, reviewer, first = room.table, _reviewer(caller), (body or Wish()).first
    # Asked before the store is, or work that ends in between would be begun again.
    was_at_work = reviewer.is_at_work(table.id)
    done = await _summaries(table, caller)
    due = sorted(
        (deal for deal in table.match.deals if deal.number not in done), key=lambda deal: deal.number < first
    )
    if due and not was_at_work and not reviewer.is_at_work(table.id):
        caller.spend(DEAL_COST * min(len(due), MOST_DEALS))
        reviewer.begin(table.id, due)
    return _overview(table, done, caller)


@router.get("/tables/{table_id}/deals/{number}/review")
async def grades(deal: Finished, room: InRoom, caller: Calling) -> Json:
    review = await caller.hall.database.read(read_review, room.table.id, deal.number)
    if review is None:
        raise RefusalError("this deal has not been reviewed yet", "not_now")
    return {
        "moves": [move_json(caller.words, deal.number, move) for move in review.moves],
        "standings": review.standings,
    }


@router.get("/tables/{table_id}/deals/{number}/steps")
async def steps(
    deal: Finished,
    room: InRoom,
    caller: Calling,
    seat: int = 0,
    open_cards: Annotated[bool, Query(alias="open")] = False,
) -> Json:
    caller.spend(STEPS_COST)
    return {
        "steps": await asyncio.to_thread(steps_json, deal, seat, open_cards, _narrator(room.table, caller))
    }


@router.post("/tables/{table_id}/deals/{number}/replay", status_code=201)
async def replay(body: Replay, deal: Finished, room: InRoom, caller: Calling) -> Json:
    match, seats = room.table.match, range(room.table.match.rules.players)
    require_seat(body.seat, len(seats))
    if not 0 <= body.cards < len(deal.plays):
        raise RefusalError("there is no card to play at that point of the deal", "malformed")
    name = await name_for_seat(caller, None)
    level = next(filter(None, match.heading.bots), None)
    again = rewound(match, deal, body.cards).seated(
        names=[name if seat == body.seat else None for seat in seats],
        bots=[match.heading.bots[seat] or level for seat in seats],
    )
    return await open_table(seating.continued(again.helped(), caller.person, body.seat), caller)


@router.get("/me/losses")
async def losses(caller: Calling) -> Json:
    database, person = caller.hall.database, caller.person
    latest = await database.read(log.listed_for, person, math.inf, TREND)
    unaided = [each for each in reversed(latest) if _is_own_play(each, person)]
    reviewed = await database.read(read_summaries, [each.id for each in unaided])
    matches = []
    for each in unaided:
        match, deals = match_json(each, "table", person, caller.words), reviewed[each.id].values()
        own = totals(deals, len(match["seats"]))[match["you"]]
        matches.append(match | {"reviewed": len(deals), "summary": summary_json(own)})
    return {"matches": matches}


def _is_own_play(listed: log.Listed, person: str) -> bool:
    summary = listed.summary
    shared = summary["people"].index(person) in summary["shared"]
    return summary["deals"] > 0 and not summary["helped"] and not shared


def _reviewer(caller: Caller) -> Reviewer:
    reviewer: Reviewer = caller.connection.app.state.reviewer
    return reviewer


def _narrator(table: Table, caller: Caller) -> Narrator:
    you, heading = table.seat_of(caller.visitor), table.match.heading
    return narrator_for(caller.words, heading.names, heading.bots, you)


async def _summaries(table: Table, caller: Caller) -> dict[int, tuple[Summary, ...]]:
    return (await caller.hall.database.read(read_summaries, [table.id]))[table.id]


def _overview(table: Table, done: dict[int, tuple[Summary, ...]], caller: Caller) -> Json:
    match, narrator = table.match, _narrator(table, caller)
    started = _reviewer(caller).share_graded(table.id, done)
    return {
        "you": narrator.you,
        "deals": len(match.deals),
        "reviewed": [
            {"number": number, "changes": [each.by_play + each.by_luck for each in summaries]}
            for number, summaries in done.items()
        ],
        "progress": (len(done) + started) / len(match.deals) if match.deals else 1,
        "estimate": match.rules.players > 2,
        "seats": [
            {"name": narrator.name(seat), "bot": match.heading.bots[seat], "summary": summary_json(summary)}
            for seat, summary in enumerate(totals(done.values(), match.rules.players))
        ],
    }
