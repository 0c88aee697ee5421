"""A bot's turn at a live table, in the terminal or on the server."""

import logging
from collections.abc import Callable
from typing import Literal, NamedTuple

from .. import bots
from ..bots.naming import effort_of
from ..bots.novice import NoviceBot
from ..game import Card, View
from ..game.errors import later

log = logging.getLogger(__name__)

Trouble = Literal["compiling", "failed"]
NOTICES: dict[Trouble, str] = {
    "compiling": later("The bot is still getting ready, so a simpler one plays this card."),
    "failed": later("The bot has failed, so a simpler one plays this card."),
}


class Turn(NamedTuple):
    card: Card
    #: Why a simpler bot chose the card, if one did.
    trouble: Trouble | None = None


def pace(name: str) -> float:
    """The seconds that a bot's turn lasts, and its time cap: so its pace tells nothing of its hand."""
    return 1.2 if name.startswith("master") else 0.6


def bot_turn(name: str, view: View, make: Callable[[], bots.Bot]) -> Turn:
    """The card of the bot that `make` gives. The table goes on whatever that bot does."""
    if len(view.legal_cards) == 1:
        return Turn(view.legal_cards[0])
    if searches(name) and not bots.is_ready():
        return Turn(NoviceBot().choose(view), "compiling")
    try:
        card = make().choose(view)
        if card in view.legal_cards:
            return Turn(card)
        log.warning("The bot %s chose an illegal card", name)
    except Exception as error:
        # The message might name hidden cards, and so stays out of the log.
        log.warning("The bot %s raised %s", name, type(error).__name__)
    return Turn(NoviceBot().choose(view), "failed")


def searches(name: str) -> bool:
    """Is it one of our bots that need the compiled solver?"""
    return effort_of(name) is not None
