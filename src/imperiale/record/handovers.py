"""The seats that changed hands in mid-match. A record holds them in notes, which any release reads."""

import re
from dataclasses import replace
from typing import NamedTuple

from ..game import Match

_NOTE = re.compile(r"Seat ([1-3]) changed hands in deal ([0-9]{1,6})")


class Handover(NamedTuple):
    seat: int
    deal: int


def read_handovers(match: Match) -> tuple[Handover, ...]:
    """Each seat's first."""
    first: dict[int, int] = {}
    for note in filter(None, map(_NOTE.fullmatch, match.heading.notes)):
        first.setdefault(int(note[1]) - 1, int(note[2]))
    return tuple(Handover(seat, deal) for seat, deal in first.items() if seat < match.rules.players)


def with_handover(match: Match, seat: int) -> Match:
    """With a note that the seat has changed hands in the latest deal."""
    note = f"Seat {seat + 1} changed hands in deal {len(match.all_deals)}"
    notes = tuple(dict.fromkeys((*match.heading.notes, note)))
    return replace(match, heading=replace(match.heading, notes=notes))
