"""What a review opens on: how a player did, and how much was luck."""

from enum import StrEnum, auto
from typing import NamedTuple

from ..game.errors import gettext_noop
from .advice import percent
from .narrator import Narrator


class Finding(StrEnum):
    NO_CHOICE = auto()
    FAULTLESS = auto()
    SMALL_MISTAKES = auto()
    COSTLY_MISTAKES = auto()
    OTHERS_WORSE = auto()
    LEVEL = auto()
    OUTPLAYED = auto()
    SAVED_BY_LUCK = auto()
    THREW_IT_AWAY = auto()


class Luck(NamedTuple):
    good: bool
    #: Of what moved his chance of winning. The rest is the gap between his losses and the others'.
    share: float


#: To the player himself, and of another.
_FINDINGS = {
    Finding.NO_CHOICE: (
        gettext_noop("You had no real choice to make."),
        gettext_noop("{name} had no real choice to make."),
    ),
    Finding.FAULTLESS: (gettext_noop("You made no mistakes."), gettext_noop("{name} made no mistakes.")),
    Finding.SMALL_MISTAKES: (
        gettext_noop("Your mistakes cost little."),
        gettext_noop("{name}’s mistakes cost little."),
    ),
    Finding.COSTLY_MISTAKES: (
        gettext_noop("Your mistakes were costly."),
        gettext_noop("{name}’s mistakes were costly."),
    ),
    Finding.OTHERS_WORSE: (
        gettext_noop("You made mistakes, but the other side’s cost more."),
        gettext_noop("{name} made mistakes, but the other side’s cost more."),
    ),
    Finding.LEVEL: (
        gettext_noop("Your mistakes cost about as much as the other side’s."),
        gettext_noop("{name}’s mistakes cost about as much as the other side’s."),
    ),
    Finding.OUTPLAYED: (gettext_noop("You were outplayed."), gettext_noop("{name} was outplayed.")),
    Finding.SAVED_BY_LUCK: (
        gettext_noop("Luck made up for your mistakes."),
        gettext_noop("Luck made up for {name}’s mistakes."),
    ),
    Finding.THREW_IT_AWAY: (
        gettext_noop("Your mistakes cost you the match."),
        gettext_noop("{name}’s mistakes cost the match."),
    ),
}
_LUCK = {
    True: (gettext_noop("Luck was on your side."), gettext_noop("Luck was on {name}’s side.")),
    False: (gettext_noop("Luck was against you."), gettext_noop("Luck was against {name}.")),
}
#: A share of luck is too rough for finer steps than one in so many.
_STEPS = 20


def finding_text(narrator: Narrator, seat: int, finding: Finding) -> str:
    return _of(narrator, seat, _FINDINGS[finding])


def luck_text(narrator: Narrator, seat: int, luck: Luck | None) -> str:
    words = narrator.words
    if luck is None:
        return words.say("Luck was about even.")
    share = min(max(round(luck.share * _STEPS), 1), _STEPS - 1) / _STEPS
    weight = words.say(
        "It counted for about {luck}, and the difference in play for {play}.",
        luck=percent(words, share),
        play=percent(words, 1 - share),
    )
    return f"{_of(narrator, seat, _LUCK[luck.good])} {weight}"


def _of(narrator: Narrator, seat: int, texts: tuple[str, str]) -> str:
    return narrator.words.say(texts[seat != narrator.you], name=narrator.name(seat))
