"""Hints: a bot's card for a seat's view, what each card is worth, and why."""

from dataclasses import dataclass

from ..game import Card, ImperialError, View
from ..game.errors import quoted
from ..words.advice import Why
from .naming import EFFORTS, Bot, make_bot
from .reasons import reason_for
from .searching import SearchingBot
from .seeds import fresh_seed


@dataclass(frozen=True)
class Advice:
    card: Card
    #: For each legal card, the chance of winning the match, with best play by all from then on.
    chances: dict[Card, float]
    reason: Why


def advise(
    view: View, *, bot: str = "master", seed: int | None = None, seconds: float | None = None
) -> Advice:
    """The card that this bot plays with this seed. For a bot that weighs no chances, they are `master`'s."""
    seed = fresh_seed() if seed is None else seed
    adviser = make_bot(bot, seed, seconds=seconds)
    if isinstance(adviser, SearchingBot):
        card, weighing = adviser.think(view, weigh_all=True)
    else:
        _, weighing = SearchingBot(seed, EFFORTS["master"], seconds=seconds).think(view, weigh_all=True)
        card = _checked(adviser, bot, view)
    return Advice(card, weighing.chances, reason_for(view, card, weighing))


def _checked(adviser: Bot, name: str, view: View) -> Card:
    try:
        card = adviser.choose(view)
    except Exception as error:
        cause = quoted(f"{type(error).__name__}: {error}", 200)
        raise ImperialError("the bot {name} has failed: {cause}", name=quoted(name), cause=cause) from error
    if card not in view.legal_cards:
        raise ImperialError(
            "the bot {name} chose {card}, which is not legal", name=quoted(name), card=quoted(card)
        )
    return card
