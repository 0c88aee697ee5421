"""Grading one card. All here works from the player's view, so no unseen card can change a grade."""

from dataclasses import dataclass

from ...bots.choices import equals
from ...bots.naming import EFFORTS
from ...bots.pimc import Evaluation, evaluate
from ...game import Card, View
from ...words.review import Verdict
from .lines import ROUNDING, Explanation, explain

#: `master` drops poor cards early and the review searches them all, so at this effort they cost about alike.
EFFORT = EFFORTS["master"] // 4
#: A gap of fewer standard errors is noise. It is more than the usual two, as the best of many is picked.
CONFIDENCE = 2.5
#: The least loss of each kind of mistake.
MISTAKES = {Verdict.BLUNDER: 0.1, Verdict.MISTAKE: 0.03, Verdict.SLIP: 0.005}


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
    #: How many deals were sampled: 1 where nothing was hidden, and 0 where the network alone judged.
    guesses: int
    #: Of a mistake.
    explanation: Explanation | None = None


def right_cards(grade: Grade) -> frozenset[Card]:
    """Those that give up less than a slip."""
    top = max(grade.chances.values(), default=0)
    return frozenset(card for card, chance in grade.chances.items() if top - chance < MISTAKES[Verdict.SLIP])


def is_real_choice(view: View) -> bool:
    return len(set(equals(view).values())) > 1


def grade(
    view: View, card: Card, seed: int, threads: int | None = None, seconds: float | None = None
) -> Grade:
    if not is_real_choice(view):
        return Grade(card, Verdict.ALIKE, card, 0.0, {}, 0)
    evaluation = evaluate(view, seed, EFFORT, threads=threads, seconds=seconds)
    chances, guesses = evaluation.chances, len(evaluation.samples)
    # Of cards that are as good, the one most like his own is the easiest to learn from.
    best = max(chances, key=lambda other: (round(chances[other], 12), -abs(other.index - card.index)))
    loss = chances[best] - chances[card]
    if loss <= ROUNDING:
        return Grade(card, Verdict.BEST, card, 0.0, chances, guesses)
    if not is_clearly_better(evaluation, best, card, capped=bool(seconds)):
        return Grade(card, Verdict.CLOSE, card, 0.0, chances, guesses)
    verdict = verdict_for(loss)
    explanation = explain(view, card, best, evaluation) if verdict in MISTAKES else None
    return Grade(card, verdict, best, loss, chances, guesses, explanation)


def is_clearly_better(evaluation: Evaluation, best: Card, card: Card, capped: bool) -> bool:
    """Is the gap between them more than noise? A `capped` search may have had time for few samples."""
    chances, guesses = evaluation.chances, len(evaluation.samples)
    # The error of a few samples is itself in doubt: this is about Student's correction.
    confidence = CONFIDENCE * (1 + 2.5 / (guesses - 1)) if capped and guesses > 1 else CONFIDENCE
    return chances[best] - chances[card] > max(ROUNDING, confidence * evaluation.error(best, card))


def verdict_for(loss: float) -> Verdict:
    """Of a card that is clearly worse than the best, by so much."""
    return next((kind for kind, least in MISTAKES.items() if loss >= least), Verdict.CLOSE)
