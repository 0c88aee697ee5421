"""The cards that a bot played in a person's seat. A record holds them in notes, which any release reads."""

import re
from dataclasses import replace
from typing import NamedTuple

from ..game import Card, Deal, Match, Played

_NOTE = re.compile(r"A bot played for seat [0-9] in deal ([0-9]{1,6}): (.*)")


class StandIn(NamedTuple):
    deal: int
    seat: int
    card: Card


def plays_of(deal: Deal) -> list[StandIn]:
    """Every card of the deal that a bot might have played."""
    return [StandIn(deal.number, each.seat, each.card) for each in deal.events if type(each) is Played]


def read_stand_ins(match: Match) -> frozenset[StandIn]:
    notes = filter(None, map(_NOTE.fullmatch, match.heading.notes))
    named = {(int(note[1]), card) for note in notes for card in note[2].split()}
    plays = (play for deal in match.all_deals for play in plays_of(deal)) if named else ()
    return frozenset(play for play in plays if (play.deal, str(play.card)) in named)


def with_stand_ins(match: Match, stand_ins: frozenset[StandIn]) -> Match:
    """With a note of those in its deals that it does not name yet."""
    new, notes = stand_ins - read_stand_ins(match), list(match.heading.notes)
    for deal in match.all_deals if new else ():
        for seat in range(match.rules.players):
            if cards := [str(play.card) for play in plays_of(deal) if play.seat == seat and play in new]:
                notes.append(f"A bot played for seat {seat + 1} in deal {deal.number}: {' '.join(cards)}")
    return replace(match, heading=replace(match.heading, notes=tuple(notes)))


def count_by_seat(stand_ins: frozenset[StandIn], players: int) -> list[int]:
    return [sum(each.seat == seat for each in stand_ins) for seat in range(players)]
