"""From a bot's name to the bot."""

import importlib
from typing import Protocol

from ..game import Card, ImperialError, View
from ..game.errors import quoted
from .chance import RandomBot
from .novice import NoviceBot
from .seeds import fresh_seed

LEVELS = ("random", "novice")


class Bot(Protocol):
    def choose(self, view: View) -> Card: ...


def is_ours(name: str) -> bool:
    """A name from a file or a client must pass this: any other kind imports code."""
    return name in LEVELS


def make_bot(name: str, seed: int | None = None, *, seconds: float | None = None) -> Bot:
    """One of our levels, or a user's `module:factory`."""
    seed = fresh_seed() if seed is None else seed
    if name == "random":
        return RandomBot(seed)
    if name == "novice":
        return NoviceBot()
    if ":" in name:
        return _users_bot(name, seed)
    raise ImperialError(
        "there is no bot called {name}; choose {levels}, or module:factory",
        name=quoted(name),
        levels=", ".join(LEVELS),
    )


def _users_bot(name: str, seed: int) -> Bot:
    module, _, factory = name.partition(":")
    try:
        bot: Bot = getattr(importlib.import_module(module), factory)(seed=seed)
        bot.choose  # noqa: B018
    except Exception as error:
        cause = quoted(f"{type(error).__name__}: {error}", 200)
        raise ImperialError(
            "the bot {name} cannot be made: {cause}", name=quoted(name), cause=cause
        ) from error
    return bot
