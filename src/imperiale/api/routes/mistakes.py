"""A clear error of the caller's own, as a puzzle. He is shown no more than his view of that moment."""

import time
from collections.abc import Mapping
from functools import partial
from typing import Any

from ...bots.choices import cards_out
from ...coach.mistakes import Try, answer_to, is_due
from ...coach.progress import CLEAR_ERRORS
from ...coach.review import stored
from ...coach.review.deal import positions
from ...coach.review.grading import Grade
from ...game import Card, Match
from ...table import commands
from ...table.due import MASTERS_PACE
from ...table.table import Table
from ..answers.position import fanned, narrator_at, spelt, view_json
from ..caller import Caller
from ..errors import not_found
from ..wire.progress import CardTriedJson, JudgementJson, OwnMistakeJson
from .tables import finished_deal

#: Of the notes that hold his tries: one for each table, of `{"DEAL/STEP": Try}`.
FOLDER = "mistakes"


def pose(caller: Caller, table: Table, number: int, step: int) -> OwnMistakeJson:
    match, _ = _error(caller, table, number, step)
    view = match.view(commands.require_seat(table, caller.person))
    narrator = narrator_at(table, caller.person, caller.words)
    shown = view_json(view, narrator)
    if view.rules.draw and not view.talon_size:  # He could count them then, and cannot be asked to now.
        shown["seats"][int(view.seat == 0)]["known"] = spelt(fanned(cards_out(view), view.trumps))
    bots = enumerate(table.match.heading.bots)
    return {"players": [{"name": narrator.name(seat), "bot": bot} for seat, bot in bots], "view": shown}


def answer(caller: Caller, table: Table, number: int, step: int, body: CardTriedJson) -> JudgementJson:
    match, error = _error(caller, table, number, step)
    match.play(card := Card.parse(body["card"]))
    view = match.view(commands.require_seat(table, caller.person))
    right, best, text = caller.host.think(partial(answer_to, caller.words, view, error, card), MASTERS_PACE)
    place, now = f"{number}/{step}", time.time()

    def noted(note: Any) -> object:
        counts = is_due(_tries(note).get((number, step)), now)
        return (note or {}) | {place: [right, round(now)]} if counts else note

    note = caller.store.change_note(caller.person, f"{FOLDER}/{table.id}", noted)
    solved = Try(*note[place]).solved
    return {
        "right": right,
        "solved": solved,
        "text": text,
        "best": str(best),
        "played": str(error.card),
    }


def tries_by_table(caller: Caller) -> dict[str, dict[tuple[int, int], Try]]:
    notes = caller.store.notes(caller.person, f"{FOLDER}/")
    return {key.partition("/")[2]: _tries(note) for key, note in notes.items()}


def joined(_table_id: str, note: Any, other: Any) -> object:
    """Of two devices' notes on one table. Raises as a conversion does, if the other is none."""
    tries, others = _tries(note), _tries(other)
    both = {place: max(last, tries.get(place, last)) for place, last in (tries | others).items()}
    return {f"{deal}/{step}": list(last) for (deal, step), last in both.items()}


def _tries(note: Mapping[str, Any] | None) -> dict[tuple[int, int], Try]:
    found = {}
    for place, (solved, when) in (note or {}).items():
        deal, step = map(int, place.split("/"))
        found[deal, step] = Try(bool(solved), int(when))
    return found


def _error(caller: Caller, table: Table, number: int, step: int) -> tuple[Match, Grade]:
    seat, deal = commands.require_seat(table, caller.person), finished_deal(table, number)
    review = caller.store.review(table.id, number, stored.VERSION)
    for move in stored.review_from_json(review).moves if review else ():
        if (move.step, move.seat) == (step, seat) and move.grade.verdict in CLEAR_ERRORS:
            return positions(deal)[step - 1], move.grade
    raise not_found()
