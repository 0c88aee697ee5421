"""The questions by which a player tells a deal. He knows the others only by where they sit."""

from collections.abc import Collection

from ..game import Rules
from ..game.errors import gettext_noop
from .narrator import Narrator
from .words import Words

_OTHERS = {2: [gettext_noop("Opponent")], 3: [gettext_noop("Left player"), gettext_noop("Right player")]}


def narrator_for(words: Words, rules: Rules, seat: int) -> Narrator:
    """Play goes clockwise, and so to the left."""
    from_him = [None, *map(words.say, _OTHERS[rules.players])]
    return Narrator(words, [from_him[each - seat] for each in range(rules.players)], seat)


def ask_for_card(narrator: Narrator, seat: int, leads: bool) -> str:
    say, name = narrator.words.say, narrator.name(seat)
    if seat == narrator.you:
        return say("You lead. Which card?") if leads else say("You play. Which card?")
    return (
        say("{name} leads. Which card?", name=name) if leads else say("{name} plays. Which card?", name=name)
    )


def whereabouts_text(words: Words, rules: Rules, chances: Collection[float]) -> str:
    """What the figures beside the unseen cards mean."""
    if not chances:
        return words.say("You have seen every card.")
    if rules.players == 3:
        return words.say("The chance that the left player holds each card. If not, the right player has it.")
    if min(chances) == 1:
        return words.say("Nothing is hidden any more: your opponent holds these.")
    return words.say("The chance that your opponent holds each card. If not, it is in the talon.")
