"""All that there is to say at one turn: each card's chance and verdict, the best, and where the rest lie."""

from dataclasses import dataclass
from math import isclose
from time import monotonic

import numpy as np

from ...bots.advice import Advice
from ...bots.naming import EFFORTS
from ...bots.pimc import Evaluation
from ...bots.reasons import reason_for
from ...bots.searching import SearchingBot
from ...bots.seeds import stream
from ...bots.whereabouts import whereabouts
from ...game import Card, View
from ...game.marks import breaks
from ...words.review import Verdict
from ..review.grading import is_clearly_better, is_real_choice, verdict_for

#: Always the same, so that a position gives the same figures to all who have the time for it.
_SEED = 0
#: The part of the time that goes to the cards' chances.
_SEARCHING = 0.8
#: With fewer samples than this, the figures are called rough.
_ENOUGH = 20


@dataclass(frozen=True)
class Counsel:
    advice: Advice
    #: What each legal card would be called if it were played.
    verdicts: dict[Card, Verdict]
    #: For each card that he has not seen fall, the chance that the next seat holds it.
    with_next_seat: dict[Card, float]
    rough: bool


def counsel(view: View, seconds: float) -> Counsel:
    """The best card is `master`'s, unless more samples show a clearly better one."""
    deadline = monotonic() + seconds
    bot = SearchingBot(_SEED, EFFORTS["master"], seconds=_SEARCHING * seconds)
    best, evaluation = bot.think(view, all_cards=True)
    evaluation = _filled_up(evaluation)
    chances, certain = evaluation.chances, evaluation.pimc.prior.certain

    def clear_loss(card: Card, better: Card) -> float:
        clear = (
            card in certain or better in certain or is_clearly_better(evaluation, better, card, capped=True)
        )
        return chances[better] - chances[card] if clear else 0

    def verdict(card: Card) -> Verdict:
        if not is_real_choice(view):
            return Verdict.ALIKE
        return Verdict.BEST if isclose(chances[card], chances[best]) else verdict_for(clear_loss(card, best))

    if clear_loss(best, top := max(chances, key=chances.__getitem__)) > 0:
        best = top
    return Counsel(
        Advice(best, chances, reason_for(view, best, evaluation), tuple(breaks(view, best))),
        {card: verdict(card) for card in chances},
        whereabouts(evaluation.pimc, stream(_SEED, "whereabouts"), deadline),
        rough=len(evaluation.samples) < min(_ENOUGH, evaluation.pimc.most_samples),
    )


def _filled_up(evaluation: Evaluation) -> Evaluation:
    """A bot stops once it knows its card. The figures are better for the samples that it did without."""
    pimc, cards, rng = evaluation.pimc, evaluation.searched, stream(_SEED, "more samples")
    samples, by_sample = evaluation.samples, evaluation.by_sample
    while (many := min(len(samples), pimc.most_samples - len(samples))) > 0 and not pimc.out_of_time:
        drawn, found = pimc.search(rng, many, cards, least=0)
        samples, by_sample = samples + drawn, np.concatenate([by_sample, found])
    return Evaluation(pimc, cards, samples, by_sample)
