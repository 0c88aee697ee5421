"""Running a user's bot, which may raise, exit, or answer anything at all."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol

from ..game import Card, ImperialError, View
from ..game.errors import gettext_noop, quoted


class Bot(Protocol):
    def choose(self, view: View) -> Card: ...


class BotFault(ImperialError):
    """A bot could not be made, or gave no legal card."""


def ask(bot: Bot, name: str, view: View) -> Card:
    """The bot's card, which is legal; else BotFault."""
    who = {"name": quoted(name), "seat": (view.seat or 0) + 1}
    with blamed(gettext_noop("the bot {name} in seat {seat} raised {cause}"), **who):
        card: object = bot.choose(view)
    if not isinstance(card, Card):
        raise BotFault(
            "the bot {name} in seat {seat} gave {answer}, not a Card", answer=quoted(repr(card)), **who
        )
    if why := view.objection(card):
        raise BotFault("the bot {name} in seat {seat} played an illegal card: {why}", why=why, **who)
    return card


@contextmanager
def blamed(template: str, **details: object) -> Iterator[None]:
    """Turns whatever a user's code raises into a BotFault, whose `{cause}` says what and where."""
    try:
        yield
    except (Exception, SystemExit) as error:
        cause, where = (
            quoted(f"{type(error).__name__}: {error}", 300),
            traceback.extract_tb(error.__traceback__)[-1],
        )
        if not where.filename.startswith("<"):
            cause += f" ({Path(where.filename).name}:{where.lineno})"
        raise BotFault(template, cause=cause, **details) from error
