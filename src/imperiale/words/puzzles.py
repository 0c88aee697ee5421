"""Moved to coach.puzzles.themes; kept until the route of the puzzles imports that."""

from enum import StrEnum

from ..game import Card
from ..game.errors import gettext_noop
from .words import Words


class Theme(StrEnum):
    CATCH = "catch"
    TOMBEE = "tombee"
    WIPE = "wipe"
    RACE = "race"


_NAMES = {
    Theme.CATCH: gettext_noop("Catch an honour"),
    Theme.TOMBEE: gettext_noop("Make the tombée"),
    Theme.WIPE: gettext_noop("Wipe before you are wiped"),
    Theme.RACE: gettext_noop("Win the race"),
}
_GOALS = {
    Theme.CATCH: gettext_noop("Goal: win {card} in a trick of yours."),
    Theme.TOMBEE: gettext_noop("Goal: make the tombée."),
    Theme.WIPE: gettext_noop("Goal: reach 24 first, in this deal."),
    Theme.RACE: gettext_noop("Goal: win the match in this deal."),
}


def theme_name(words: Words, theme: Theme) -> str:
    return words.say(_NAMES[theme])


def goal_text(words: Words, theme: str, prey: Card | None) -> str:
    return words.say(_GOALS[Theme(theme)], card=prey)
