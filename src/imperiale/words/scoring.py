"""What scores and imperials are called."""

from ..game import Cards, Reason
from ..game.errors import later
from .words import Words

_REASONS = {
    Reason.TURNUP: later("an honour turned up"),
    Reason.POINT: later("the point"),
    Reason.HONOURS: later("honours"),
    Reason.TRICKS: later("extra tricks"),
    Reason.CAPOT: later("capot, every trick"),
    Reason.SEQUENCE: later("sequence imperial"),
    Reason.SET: later("set imperial"),
    Reason.TURNED: later("turned imperial"),
    Reason.WHITE: later("white imperial"),
    Reason.TOMBEE: later("tombée imperial"),
}


def reason_name(words: Words, reason: Reason, cards: Cards = ()) -> str:
    """A line of the sheet, or an imperial: "honours K♥ J♥", "white imperial"."""
    name = (
        words.say("honour") if reason is Reason.HONOURS and len(cards) == 1 else words.say(_REASONS[reason])
    )
    return f"{name} {words.cards(cards)}".rstrip()
