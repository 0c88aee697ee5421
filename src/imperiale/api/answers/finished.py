"""What is open to all: a finished deal, the score sheet and the result."""

from collections.abc import Iterable, Iterator

from ...game import Deal, Event, Match, Reason, Scored, Took, Wiped
from ...game.scoreboard import Scoreboard
from ...game.sheet import entries
from ...game.view import seen_by
from ...words import Narrator, Words
from ...words.scoring import reason_name
from ..wire.table import OpenDealJson, ResultJson, SheetLineJson
from .position import fanned, spelt


def deal_json(deal: Deal, words: Words) -> OpenDealJson:
    """It holds every card, so only a deal of `match.deals` may be given."""
    layout, sheet = deal.layout, list(entries(deal.number, deal.events))
    winners = [event.seat for event in deal.events if isinstance(event, Took)]
    return {
        "number": deal.number,
        "dealer": layout.dealer,
        "turnup": str(layout.turnup),
        "talon": spelt(layout.talon),
        "seats": [
            {
                "hand": spelt(fanned(hand, layout.turnup.suit)),
                "tricks": winners.count(seat),
                "card_points": deal.card_points[seat],
                "points": sum(entry.points for entry in sheet if entry.seat == seat),
            }
            for seat, hand in enumerate(layout.hands)
        ],
        "sheet": list(_lines(deal.number, deal.events, words)),
    }


def match_sheet_json(match: Match, words: Words) -> list[SheetLineJson]:
    """It covers the deal in play too, so it reads only what a watcher has seen."""
    return [line for deal in match.all_deals for line in _lines(deal.number, seen_by(None, deal), words)]


def _lines(number: int, events: Iterable[Event], words: Words) -> Iterator[SheetLineJson]:
    trick = 0
    for event in events:
        if isinstance(event, Took):
            trick += 1
        elif isinstance(event, Scored | Wiped):
            yield _line(number, trick, event, words)


def _line(deal: int, trick: int, event: Scored | Wiped, words: Words) -> SheetLineJson:
    seat, points = event.seat, event.points
    if isinstance(event, Wiped):
        text = words.say("wiped by an imperial")
        return {"deal": deal, "trick": trick, "seat": seat, "for": "wiped", "points": -points, "text": text}
    text = reason_name(words, event.reason, event.cards if event.reason is Reason.HONOURS else ())
    return {"deal": deal, "trick": trick, "seat": seat, "for": event.reason, "points": points, "text": text}


def result_json(board: Scoreboard, narrator: Narrator) -> ResultJson | None:
    if not board.over:
        return None
    return {"winners": list(board.winners), "resigned": board.resigned, "text": narrator.result(board)}
