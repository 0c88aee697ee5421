"""A bot's turn at a live table, in the terminal or on the server."""

import logging
from collections.abc import Callable
from typing import Literal, NamedTuple

from .. import bots
from ..bots.asking import ask
from ..bots.naming import effort_of
from ..bots.novice import NoviceBot
from ..game import Card, ImperialError, View
from ..game.errors import gettext_noop

Trouble = Literal["compiling", "failed"]
NOTICES: dict[Trouble, str] = {
    "compiling": gettext_noop("The bot is still getting ready, so a simpler one plays this card."),
    "failed": gettext_noop("The bot has failed, so a simpler one plays this card."),
}


class Turn(NamedTuple):
    card: Card
    #: Why a simpler bot chose the card, if one did.
    trouble: Trouble | None = None


def pace(name: str) -> float:
    """The seconds that a bot's turn lasts, and its time cap: so its pace tells nothing of its hand."""
    return 1.2 if name.startswith("master") else 0.6


def _log_fault(fault: ImperialError) -> None:
    """Its message might name hidden cards, and so stays out of the log."""
    logging.getLogger(__name__).warning("a bot failed with %s", type(fault.__cause__ or fault).__name__)


def bot_turn(
    name: str,
    view: View,
    make: Callable[[], bots.Bot],
    on_fault: Callable[[ImperialError], None] = _log_fault,
) -> Turn:
    """The card of the bot that `make` gives. The table goes on whatever that bot does."""
    # It is asked even for a forced card: trouble that came only with choices would tell of its hand.
    if searches(name) and not bots.is_ready():
        return Turn(NoviceBot().choose(view), "compiling")
    try:
        return Turn(ask(make(), name, view))
    except ImperialError as fault:
        on_fault(fault)
        return Turn(NoviceBot().choose(view), "failed")


def searches(name: str) -> bool:
    """Is it one of our bots that need the compiled solver?"""
    return effort_of(name) is not None
