"""Grading one card. All here works from the player's view, so no unseen card can change a grade."""

from dataclasses import dataclass

from ...bots.choices import equals
from ...bots.judging import MISTAKES, ROUNDING, SEED, judge
from ...game import Card, Cards, View
from ...words.review import Verdict
from .lines import Explanation, explain


@dataclass(frozen=True, slots=True)
class Grade:
    card: Card
    verdict: Verdict
    #: `card` itself, unless another is better beyond doubt.
    best: Card
    #: The chance of winning the match that `card` gives up against `best`.
    loss: float
    #: Each legal card's chance, over the same samples. Empty where the cards are all alike.
    chances: dict[Card, float]
    #: How many deals were sampled: 1 where nothing was hidden.
    guesses: int
    #: Of a mistake: why it is one, and the cards that would have been none.
    explanation: Explanation | None = None
    sound: Cards = ()


def grade(
    view: View, card: Card, seed: int = SEED, threads: int | None = None, seconds: float | None = None
) -> Grade:
    if len(set(equals(view).values())) == 1:
        return Grade(card, Verdict.ALIKE, card, 0.0, {}, 0)
    judgement = judge(view, seed, seconds=seconds, threads=threads)
    chances, guesses = judgement.chances, len(judgement.evaluation.samples)
    verdict, loss = judgement.verdict(card), judgement.loss(card)
    if not loss:
        return Grade(card, verdict, card, loss, chances, guesses)
    # Of cards that are just as good, the one most like his own is the easiest to learn from.
    as_good = [other for other in chances if abs(chances[other] - chances[judgement.best]) <= ROUNDING]
    best = min(as_good, key=lambda other: abs(other.index - card.index))
    if verdict not in MISTAKES:
        return Grade(card, verdict, best, loss, chances, guesses)
    sound = tuple(other for other in chances if judgement.verdict(other) not in MISTAKES)
    return Grade(
        card, verdict, best, loss, chances, guesses, explain(card, best, judgement.evaluation), sound
    )
