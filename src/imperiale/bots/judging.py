"""Judging a turn: each card's chance and verdict, and the best card.

Hints, the analysis, the review and My mistakes all rest on `judge`, so they agree with each other.
"""

from dataclasses import dataclass
from functools import cached_property

from ..game import Card, View
from ..words.review import Verdict
from .naming import EFFORTS
from .pimc import Evaluation
from .searching import SearchingBot
from .seeds import view_stream

#: Unless one is given. So a position has the same figures for all, on any machine.
SEED = 0
#: The least loss of each kind of mistake.
MISTAKES = {Verdict.BLUNDER: 0.1, Verdict.MISTAKE: 0.03, Verdict.SLIP: 0.005}
#: A gap of fewer standard errors is noise. It is more than the usual two, as the best of many is picked.
CONFIDENCE = 2.5
#: Chances that differ by less are the same.
ROUNDING = 1e-9
#: Where much is at stake, a gap as large as a mistake can be noise. It gets up to so many times the samples.
MOST_FOR_DOUBT = 4
#: A time cap that leaves fewer samples than this makes the figures rough.
_ENOUGH = 20


@dataclass(frozen=True)
class Judgement:
    #: Of all the legal cards.
    evaluation: Evaluation
    #: The card that `master` plays.
    choice: Card

    @cached_property
    def chances(self) -> dict[Card, float]:
        return self.evaluation.chances

    @cached_property
    def best(self) -> Card:
        """`master`'s card, unless the samples that it did without show a clearly better one."""
        return self._top if self._is_clearly_better(self._top, self.choice) else self.choice

    @cached_property
    def _top(self) -> Card:
        return max(self.chances, key=self.chances.__getitem__)

    @property
    def is_rough(self) -> bool:
        return len(self.evaluation.samples) < min(_ENOUGH, self.evaluation.pimc.most_samples)

    @property
    def is_in_doubt(self) -> bool:
        """Does some card seem a mistake, and yet not beyond the noise?"""
        mistaken = self.chances[self._top] - MISTAKES[Verdict.MISTAKE]
        return any(self.chances[card] <= mistaken and not self._is_beaten(card) for card in self.chances)

    def loss(self, card: Card) -> float:
        """The chance of winning the match that `card` gives up. It is 0 unless that is more than noise."""
        gap = self.chances[self.best] - self.chances[card]
        return gap if gap > ROUNDING and self._is_beaten(card) else 0.0

    def verdict(self, card: Card) -> Verdict:
        if len(self.evaluation.pimc.cards) == 1:
            return Verdict.ALIKE
        if self.chances[card] >= self.chances[self.best] - ROUNDING:
            return Verdict.BEST
        loss = self.loss(card)
        return next((kind for kind, least in MISTAKES.items() if loss >= least), Verdict.CLOSE)

    def _is_beaten(self, card: Card) -> bool:
        return self._is_clearly_better(self.best, card) or self._is_clearly_better(self._top, card)

    def _is_clearly_better(self, better: Card, card: Card) -> bool:
        evaluation, gap = self.evaluation, self.chances[better] - self.chances[card]
        if gap <= ROUNDING or not evaluation.pimc.prior.certain.keys().isdisjoint((better, card)):
            return gap > ROUNDING
        # The error of a few samples is itself in doubt: this is about Student's correction.
        guesses = len(evaluation.samples)
        confidence = CONFIDENCE * (1 + 2.5 / (guesses - 1)) if guesses > 1 else CONFIDENCE
        return gap > confidence * evaluation.error(better, card)


def judge(
    view: View, seed: int = SEED, *, seconds: float | None = None, threads: int | None = None
) -> Judgement:
    """For the seat to move, from its view alone. A cap of `seconds` can only leave it fewer samples."""
    master = SearchingBot(seed, EFFORTS["master"], seconds=seconds, threads=threads)
    choice, evaluation = master.think(view, all_cards=True)
    pimc, rng = evaluation.pimc, view_stream(seed, view, "judging")
    # A bot stops once it knows its card, and the other cards' figures need the samples that it did without.
    judgement, wanted = Judgement(evaluation, choice), pimc.most_samples
    while True:
        judgement = Judgement(judgement.evaluation.filled_up(rng, wanted), choice)
        if wanted >= MOST_FOR_DOUBT * pimc.most_samples or pimc.out_of_time or not judgement.is_in_doubt:
            return judgement
        wanted *= 2
