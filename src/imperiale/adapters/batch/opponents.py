"""The fixed opponents of a batch: deals in which it is their turn in, the kernel's cards out."""

from collections.abc import Callable

import numpy as np

from ...bots.opening.features import situation
from ...bots.opening.network import trained
from ...bots.stakes import Stakes
from ...game import Format
from ...game.scoreboard import Scoreboard
from ...solver.batch import Batch, Integers
from ...solver.kernel.state import WHITE
from ...solver.search import searcher

#: A batch counts points, and so the policy is told that the end of the match is far off.
_FAR_FROM_THE_END = Scoreboard.new(Format("race", 10), 2)


def novice(batch: Batch) -> Integers:
    from .novice import novice_cards  # Compiled at its first use.

    cards = np.empty(len(batch), np.int64)
    novice_cards(batch.deals, cards)
    return cards


def policy(batch: Batch) -> Integers:
    """The network while cards are drawn. After that nothing is hidden, and it plays perfectly for points."""
    deals = batch.deals
    if deals["drawn"][0] < deals["to_draw"][0]:
        situations = situation(Stakes(batch.rules, _FAR_FROM_THE_END, 0))
        return np.asarray(trained().opinion_of(batch, situations).advantages.argmax(axis=1))
    # All but a white hand that the other has yet to show.
    deals["hopes"][np.arange(len(batch)), 1 - deals["seat"]] &= ~WHITE
    with searcher() as two:
        return two.best_cards(batch)


OPPONENTS: dict[str, Callable[[Batch], Integers]] = {"novice": novice, "policy": policy}
