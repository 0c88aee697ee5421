"""What is open to all: a finished deal, the score sheet and the result."""

from collections.abc import Iterable

from ...game import Deal, Entry, Took
from ...game.scoreboard import Scoreboard
from ...game.sheet import entries
from ...words import Narrator, Words
from ...words.scoring import reason_name
from . import Json
from .position import fanned, spelt


def deal_json(deal: Deal, words: Words) -> Json:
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
        "sheet": sheet_json(sheet, words),
    }


def sheet_json(sheet: Iterable[Entry], words: Words) -> list[Json]:
    return [{**entry, "text": reason_name(words, entry.reason)} for entry in sheet]


def result_json(board: Scoreboard, narrator: Narrator) -> Json | None:
    if not board.over:
        return None
    return {"winners": board.winners, "resigned": board.resigned, "text": narrator.result(board)}
