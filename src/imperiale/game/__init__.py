"""The rules of Imperial as frozen values: no I/O, no clock, no generator of its own."""

from .cards import Card, Cards, Rank, Suit
from .deal import Deal
from .errors import ImperialError
from .events import Announced, Answer, Dealt, Drew, Event, Played, Reason, Score, Scored, Showed, Took, Wiped
from .format import Format
from .illegal import IllegalCard
from .layout import Layout
from .match import Match
from .rules import Rules
from .sheet import Entry
from .view import View

__all__ = [
    "Announced",
    "Answer",
    "Card",
    "Cards",
    "Deal",
    "Dealt",
    "Drew",
    "Entry",
    "Event",
    "Format",
    "IllegalCard",
    "ImperialError",
    "Layout",
    "Match",
    "Played",
    "Rank",
    "Reason",
    "Rules",
    "Score",
    "Scored",
    "Showed",
    "Suit",
    "Took",
    "View",
    "Wiped",
]
