"""Hints: a bot's card for a seat's view, what each card is worth, and why."""

from dataclasses import dataclass

from ..game import Card, View
from ..words.advice import Why
from .asking import ask
from .naming import EFFORTS, make_bot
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
    """The card that this bot plays with this seed. The chances are always a `master`'s."""
    seed = fresh_seed() if seed is None else seed
    adviser = make_bot(bot, seed, seconds=seconds)
    if isinstance(adviser, SearchingBot) and not adviser.casual:
        card, weighing = adviser.think(view, weigh_all=True)
    else:
        _, weighing = SearchingBot(seed, EFFORTS["master"], seconds=seconds).think(view, weigh_all=True)
        card = ask(adviser, bot, view)
    return Advice(card, weighing.chances, reason_for(view, card, weighing))
