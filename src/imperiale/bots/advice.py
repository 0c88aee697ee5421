"""Hints: a bot's card for a seat's view, what each card is worth, and why."""

from dataclasses import dataclass

from ..game import Card, View
from ..game.imperials import Imperial
from ..game.marks import breaks
from ..words.advice import Why
from .asking import ask
from .naming import EFFORTS, make_bot
from .reasons import reason_for
from .searching import SearchingBot
from .seeds import fresh_seed


@dataclass(frozen=True)
class Advice:
    card: Card
    #: For each legal card, the chance of winning the match, with good play by all from then on.
    chances: dict[Card, float]
    reason: Why
    #: The imperials that the card gives up, of which the table would warn.
    gives_up: tuple[Imperial, ...] = ()


def advise(
    view: View, *, bot: str = "master", seed: int | None = None, seconds: float | None = None
) -> Advice:
    """The card that this bot plays with this seed. The chances are always a `master`'s."""
    seed = fresh_seed() if seed is None else seed
    adviser = make_bot(bot, seed, seconds=seconds)
    if isinstance(adviser, SearchingBot) and not adviser.casual:
        card, evaluation = adviser.think(view, all_cards=True)
    else:
        _, evaluation = SearchingBot(seed, EFFORTS["master"], seconds=seconds).think(view, all_cards=True)
        card = ask(adviser, bot, view)
    return Advice(card, evaluation.chances, reason_for(view, card, evaluation), tuple(breaks(view, card)))
