"""The puzzles. The server keeps nothing of an attempt: each request brings the cards played so far."""

import asyncio
from datetime import date

from fastapi import APIRouter

from ...coach.puzzles.attempt import attempt
from ...coach.puzzles.puzzle import Puzzle, collection, puzzle_of
from ...game import Card, Cards
from ...words import Words
from ...words.puzzles import Theme, goal_text, theme_name
from ..context import Calling
from ..errors import not_found
from ..wire import Json
from ..wire.open_view import open_view_json
from ..wire.position import events_json, narrator_for, spelt

router = APIRouter(prefix="/puzzles")

#: Against an address's rate: a search.
ATTEMPT_COST = 10


@router.get("")
async def listing(caller: Calling, day: date | None = None) -> Json:
    return {
        "daily": puzzle_of(day or date.today()).id,
        "themes": [{"value": theme, "name": theme_name(caller.words, theme)} for theme in Theme],
        "puzzles": [
            {"id": key, "theme": each.theme, "level": each.level} for key, each in collection().items()
        ],
    }


@router.get("/{puzzle_id}")
async def play(puzzle_id: str, caller: Calling, line: str = "") -> Json:
    if puzzle_id not in collection():
        raise not_found()
    caller.spend(ATTEMPT_COST)
    cards = tuple(map(Card.parse, line.split()))
    return await asyncio.to_thread(_after, collection()[puzzle_id], cards, caller.words)


def _after(puzzle: Puzzle, line: Cards, words: Words) -> Json:
    seat, now = puzzle.goal.seat, attempt(puzzle, line)
    names = [None if each == seat else words.say("Defender") for each in range(2)]
    narrator = narrator_for(words, names, (None, None), seat)
    return {
        "goal": goal_text(words, puzzle.theme, puzzle.prey),
        "status": now.status,
        "line": spelt(now.line),
        "right": spelt(now.right),
        "players": [
            {"name": narrator.name(each), "bot": None if each == seat else "master"} for each in range(2)
        ],
        "view": open_view_json(now.match, seat, narrator),
        "events": events_json(now.match.view(seat), narrator, len(puzzle.goal.start.events)),
    }
