"""The review of a table's finished deals. Nothing here looks at a deal in play."""

import math
from collections.abc import Sequence

from ...coach.review import stored
from ...coach.review.deal import DealReview, rewound
from ...coach.review.own_play import without_stand_ins
from ...coach.review.report import summary_json
from ...coach.review.summary import Summary, summarise, totals
from ...game.scoreboard import require_seat
from ...record.stand_ins import count_by_seat, plays_of
from ...table import seating
from ...table.refusal import RefusalError
from ...table.table import Table
from ..answers.listing import match_json
from ..answers.position import narrator_at
from ..answers.review import graded_move_json, reviewed_seats_json, steps_json
from ..caller import Caller
from ..limits import GRADING_COST, STEPS_COST
from ..tallies import unaided
from ..wire.requests import ReplayJson, ReviewWishJson
from ..wire.review import GradesJson, LossesJson, OverviewJson, ReviewedMatchJson, StepsJson
from ..wire.table import NewTableJson
from .me import name_for_seat
from .records import up_to_date
from .tables import finished_deal, open_table

#: Of a longer match, more is reviewed only while somebody keeps asking.
MOST_DEALS = 10
#: The loss over time looks at so many of a person's latest matches.
TREND = 30

#: Under each reviewed deal's number, each seat's.
Summaries = dict[int, tuple[Summary, ...]]


def overview(caller: Caller, table: Table) -> OverviewJson:
    return _overview(caller, table, _summaries(caller, [table.id])[table.id])


def begin(caller: Caller, table: Table, body: ReviewWishJson | None = None) -> OverviewJson:
    host, first = caller.host, (body or {}).get("first", 1)
    # Asked before the store is, or work that ends in between would be begun again.
    was_at_work = host.is_reviewing(table.id)
    done = _summaries(caller, [table.id])[table.id]
    missing = (deal for deal in table.match.deals if deal.number not in done)
    due = sorted(missing, key=lambda deal: deal.number < first)[:MOST_DEALS]
    if due and not was_at_work and not host.is_reviewing(table.id):
        host.spend(GRADING_COST * len(due))
        host.begin_review(table.id, due)
    return _overview(caller, table, done)


def grades(caller: Caller, table: Table, number: int) -> GradesJson:
    deal, review = finished_deal(table, number), _review(caller, table, number)
    narrator = narrator_at(table, caller.visitor, caller.words)
    return {
        "moves": [graded_move_json(deal, move, narrator) for move in review.moves],
        "standings": [list(standing) for standing in review.standings],
        "stand_ins": [step for step, play in enumerate(plays_of(deal), 1) if play in table.stand_ins],
    }


def steps(caller: Caller, table: Table, number: int, seat: int = 0, open: bool = False) -> StepsJson:
    deal = finished_deal(table, number)
    caller.host.spend(STEPS_COST)
    return {"steps": steps_json(deal, seat, open, narrator_at(table, caller.visitor, caller.words))}


def replay(caller: Caller, table: Table, number: int, body: ReplayJson) -> NewTableJson:
    match, deal = table.match, finished_deal(table, number)
    own_seat, cards, seats = body["seat"], body.get("cards", 0), range(match.rules.players)
    require_seat(own_seat, len(seats))
    if not 0 <= cards < len(deal.plays):
        raise RefusalError("there is no card to play at that point of the deal", "malformed")
    name, level = name_for_seat(caller), next(filter(None, match.heading.bots), None)
    again = rewound(match, deal, cards).seated(
        names=[name if seat == own_seat else None for seat in seats],
        bots=[match.heading.bots[seat] or level for seat in seats],
    )
    return open_table(caller, seating.continued(again.helped(), caller.person, own_seat))


def losses(caller: Caller) -> LossesJson:
    latest = caller.store.listed(caller.person, math.inf, TREND)
    his = [
        each for each in reversed(latest) if each.digest["deals"] and caller.person in unaided(each.digest)
    ]
    reviewed = _summaries(caller, [each.id for each in his])
    matches: list[ReviewedMatchJson] = []
    for each in his:
        match, deals = (
            match_json(up_to_date(caller, each), "table", caller.person, caller.words),
            reviewed[each.id].values(),
        )
        own = totals(deals, len(match["seats"]))[match["you"]]
        matches.append({**match, "reviewed": len(deals), "summary": summary_json(own)})
    return {"matches": matches}


def _review(caller: Caller, table: Table, number: int) -> DealReview:
    if (found := caller.store.review(table.id, number, stored.VERSION)) is None:
        raise RefusalError("this deal has not been reviewed yet", "not_now")
    return without_stand_ins(stored.review_from_json(found), table.stand_ins)


def _summaries(caller: Caller, table_ids: Sequence[str]) -> dict[str, Summaries]:
    return {
        table_id: {number: stored.summaries_from_json(each) for number, each in deals.items()}
        for table_id, deals in caller.store.summaries(table_ids, stored.VERSION).items()
    }


def _overview(caller: Caller, table: Table, done: Summaries) -> OverviewJson:
    match, narrator = table.match, narrator_at(table, caller.visitor, caller.words)
    players = match.rules.players
    # The stored summaries count every card.
    for number in {each.deal for each in table.stand_ins}.intersection(done):
        done[number] = summarise(_review(caller, table, number), players)
    started = caller.host.share_reviewed(table.id, done)
    return {
        "you": narrator.you,
        "deals": len(match.deals),
        "reviewed": [
            {"number": number, "changes": [each.by_play + each.by_luck for each in summaries]}
            for number, summaries in done.items()
        ],
        "progress": (len(done) + started) / len(match.deals) if match.deals else 1,
        "estimate": players > 2,
        "note": narrator.stand_ins(count_by_seat(table.stand_ins, players)),
        "result": narrator.result(match.board) if match.over else None,
        "seats": reviewed_seats_json(match, done.values(), narrator),
    }
