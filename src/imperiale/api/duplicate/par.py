"""What the bots make of a day's cards in the player's seat. It is played bit by bit, once for all."""

import time
from functools import partial, reduce
from typing import Any

from ...game import Card, Match
from ...table.due import DuplicateTurn
from ..caller import Host
from ..store import EVERYONE, Store
from .board import Board

LEVELS = "novice", "club", "master"
#: One request goes on to another card for so many seconds.
SLICE = 0.6

#: Under each level, the cards played so far.
_Cards = dict[str, list[str]]


def matches(store: Store, board: Board) -> dict[str, Match]:
    """Each level's, as far as it has come."""
    cards: _Cards = store.notes(EVERYONE, _key(board)).get(_key(board), {}).get("cards", {})
    return {level: _after(board, level, cards.get(level, [])) for level in LEVELS}


def advance(store: Store, host: Host, board: Board) -> None:
    unfinished = ((level, match) for level, match in matches(store, board).items() if not match.over)
    level, match = next(unfinished, ("", None))
    if match is None:
        return
    match = host.think(partial(_played_on, board, match), SLICE)
    played = list(map(str, match.all_deals[0].plays))

    def further(kept: Any) -> object:
        """Another visitor may have come as far meanwhile."""
        cards: _Cards = kept["cards"] if kept else {}
        return {"version": 1, "cards": cards | {level: max(cards.get(level, []), played, key=len)}}

    store.change_note(EVERYONE, _key(board), further)


def _played_on(board: Board, match: Match, seconds: float) -> Match:
    """By at least one card. The time decides how many, and never which."""
    until = time.monotonic() + min(seconds, SLICE)
    while True:
        match = match.play(Card.parse(DuplicateTurn.at(match, board.shuffles).play().card))
        if match.over or time.monotonic() > until:
            return match


def _after(board: Board, level: str, cards: list[str]) -> Match:
    match = board.new_match().seated(bots=[bot or level for bot in board.bots])
    return reduce(Match.play, map(Card.parse, cards), match.deal_cards(board.shuffles.next_layout(match)))


def _key(board: Board) -> str:
    return f"par/{board.id}"
