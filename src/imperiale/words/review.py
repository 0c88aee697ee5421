"""A review's verdicts and reasons, as data and in words. They name no player, and so suit any reader."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from babel.lists import format_list
from babel.numbers import format_decimal

from ..game import Card, Cards
from ..game.errors import gettext_noop
from .words import Words


class Verdict(StrEnum):
    ALIKE = auto()
    BEST = auto()
    CLOSE = auto()
    SLIP = auto()
    MISTAKE = auto()
    BLUNDER = auto()


class Harm(StrEnum):
    """What an `Effect` says of a card. The texts below tell what its other fields hold."""

    MISSES = auto()
    MISSES_TOMBEE = auto()
    MISSES_WHITE = auto()
    ALLOWS = auto()
    ALLOWS_TOMBEE = auto()
    ALLOWS_WHITE = auto()
    CAUGHT = auto()
    ESCAPES = auto()
    TRICKS = auto()
    CARD_POINTS = auto()
    LOSES_MATCH = auto()
    MISSES_WIN = auto()
    WIPED = auto()
    SHORT_OF_24 = auto()
    ALLOWS_24 = auto()
    NO_WIPE = auto()
    WORSE_SCORE = auto()
    FEWER_IMPERIALS = auto()
    ALLOWS_MORE_IMPERIALS = auto()


class Effect(NamedTuple):
    harm: Harm
    cards: Cards = ()
    number: int = 0


_VERDICTS = {
    Verdict.ALIKE: gettext_noop("No real choice"),
    Verdict.BEST: gettext_noop("Best card"),
    Verdict.CLOSE: gettext_noop("Good card"),
    Verdict.SLIP: gettext_noop("Slip"),
    Verdict.MISTAKE: gettext_noop("Mistake"),
    Verdict.BLUNDER: gettext_noop("Blunder"),
}
_PRAISE = {
    Verdict.ALIKE: gettext_noop("The cards that could be played were all alike."),
    Verdict.BEST: gettext_noop("No card gave a better chance."),
    Verdict.CLOSE: gettext_noop("No card was clearly better."),
}
_HARMS = {
    Harm.MISSES: gettext_noop("misses the imperial {cards}"),
    Harm.MISSES_TOMBEE: gettext_noop("misses the tombée"),
    Harm.MISSES_WHITE: gettext_noop("misses the white imperial"),
    Harm.ALLOWS: gettext_noop("lets an opponent show {cards}"),
    Harm.ALLOWS_TOMBEE: gettext_noop("lets an opponent make the tombée"),
    Harm.ALLOWS_WHITE: gettext_noop("lets an opponent score the white imperial"),
    Harm.CAUGHT: gettext_noop("lets {cards} be caught"),
    Harm.ESCAPES: gettext_noop("lets {cards} escape"),
    Harm.LOSES_MATCH: gettext_noop("loses the match"),
    Harm.MISSES_WIN: gettext_noop("misses a forced win of the match"),
    Harm.WIPED: gettext_noop("gets {points} wiped"),
    Harm.SHORT_OF_24: gettext_noop("falls short of 24"),
    Harm.ALLOWS_24: gettext_noop("lets an opponent reach 24"),
    Harm.FEWER_IMPERIALS: gettext_noop("makes fewer imperials out of points"),
    Harm.ALLOWS_MORE_IMPERIALS: gettext_noop("lets an opponent make more imperials out of points"),
    Harm.NO_WIPE: gettext_noop("misses the chance to wipe {points}"),
    Harm.WORSE_SCORE: gettext_noop("leaves a worse score at the end of the deal"),
}


def verdict_name(words: Words, verdict: Verdict) -> str:
    return words.say(_VERDICTS[verdict])


def praise(words: Words, verdict: Verdict) -> str:
    """What there is to say of a card that is no mistake."""
    return words.say(_PRAISE[verdict])


def opinion(words: Words, best: Card) -> str:
    """Of a mistake in the opening, where no line was searched."""
    return words.say("By the bot’s judgement of such hands, {best} was better.", best=best)


def reason(words: Words, card: Card, best: Card, effects: Sequence[Effect], worse_in: float | None) -> str:
    """`worse_in` is the share of the guessed deals in which the card does worse, if any were guessed."""
    if not effects:
        return words.say("{best} was better.", best=best)
    harms = format_list([_harm(words, card, effect) for effect in effects], locale=words.lang)
    if worse_in is None:
        return words.say(
            "{best} was better. With best play, {card} {harms}.", card=card, best=best, harms=harms
        )
    return words.say(
        "{best} was better in {share} of the ways the cards could lie. In a typical one, {card} {harms}.",
        card=card,
        best=best,
        harms=harms,
        share=words.say("{number}%", number=max(1, round(100 * worse_in))),
    )


def hindsight(words: Words, card: Card, gain: float) -> str:
    return words.say(
        "As the hidden cards lay, {card} would have done best ({gain}). That does not count in the grade.",
        card=card,
        gain=change(words, gain),
    )


def change(words: Words, difference: float) -> str:
    """A change in a chance, with its sign: "-8.2%"."""
    number = format_decimal(round(100 * difference, 1) + 0, "+0.0;-0.0", locale=words.lang)
    return words.say("{number}%", number=number)


def small_percent(words: Words, share: float) -> str:
    return words.say("{number}%", number=format_decimal(100 * share, "0.00", locale=words.lang))


def _harm(words: Words, card: Card, effect: Effect) -> str:
    harm, cards, number = effect
    if harm is Harm.CAUGHT and cards == (card,):
        return words.say("gets caught")
    if harm is Harm.TRICKS:
        return words.plural("costs {n} trick", "costs {n} tricks", number)
    if harm is Harm.CARD_POINTS:
        return words.plural("costs {n} card point", "costs {n} card points", number)
    return words.say(_HARMS[harm], cards=words.cards(cards), points=words.points(number))
