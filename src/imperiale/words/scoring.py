"""What scores and imperials are called."""

from ..game import Cards, Reason
from ..game.errors import gettext_noop
from .words import Words

_REASONS = {
    Reason.TURNUP: gettext_noop("an honour turned up"),
    Reason.POINT: gettext_noop("the point"),
    Reason.HONOURS: gettext_noop("honours"),
    Reason.TRICKS: gettext_noop("extra tricks"),
    Reason.CAPOT: gettext_noop("capot, every trick"),
    Reason.SEQUENCE: gettext_noop("sequence imperial"),
    Reason.SET: gettext_noop("set imperial"),
    Reason.TURNED: gettext_noop("turned imperial"),
    Reason.WHITE: gettext_noop("white imperial"),
    Reason.TOMBEE: gettext_noop("tombée imperial"),
}


def reason_name(words: Words, reason: Reason, cards: Cards = ()) -> str:
    """A line of the sheet, or an imperial: "honours K♥ J♥", "white imperial"."""
    name = (
        words.say("honour") if reason is Reason.HONOURS and len(cards) == 1 else words.say(_REASONS[reason])
    )
    return f"{name} {words.cards(cards)}".rstrip()
