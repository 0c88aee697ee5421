"""The puzzles' themes and goals, in words."""

from enum import StrEnum

from ..game import Card
from ..game.errors import later
from .words import Words


class Theme(StrEnum):
    CATCH = "catch"
    TOMBEE = "tombee"
    WIPE = "wipe"
    RACE = "race"


_NAMES = {
    Theme.CATCH: later("Catch an honour"),
    Theme.TOMBEE: later("Make the tombée"),
    Theme.WIPE: later("Wipe before you are wiped"),
    Theme.RACE: later("Win the race"),
}
_GOALS = {
    Theme.CATCH: later("Goal: win {card} in a trick of yours."),
    Theme.TOMBEE: later("Goal: make the tombée."),
    Theme.WIPE: later("Goal: reach 24 first, in this deal."),
    Theme.RACE: later("Goal: win the match in this deal."),
}


def theme_name(words: Words, theme: Theme) -> str:
    return words.say(_NAMES[theme])


def goal_text(words: Words, theme: Theme, prey: Card | None) -> str:
    return words.say(_GOALS[theme], card=prey)
