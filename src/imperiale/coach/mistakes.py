"""One's own clear errors as puzzles: judging another try, and when each is due."""

from typing import NamedTuple

from ..bots.choices import is_drawing
from ..game import Card, View
from ..solver.loading import is_ready
from ..words import Words
from ..words.review import Verdict, opinion, praise
from .review.grading import MISTAKES, Grade, grade, right_cards
from .review.report import comment

#: A wrong answer shows the right one, so the puzzle rests for so many seconds.
REST = 20 * 60 * 60


class Try(NamedTuple):
    """The last that counted. It is stored. Of two, the greater stands."""

    solved: bool
    time: int


def is_due(last: Try | None, now: float) -> bool:
    return not last or (not last.solved and now >= last.time + REST)


class Judgement(NamedTuple):
    right: bool
    #: The card that `text` praises.
    best: Card
    text: str


def judge(words: Words, view: View, error: Grade, card: Card, seconds: float) -> Judgement:
    """Of a legal card, where he once made `error`. The review's own grading decides."""
    if card in right_cards(error):
        return Judgement(True, card, praise(words, Verdict.BEST if card == error.best else Verdict.CLOSE))
    if card == error.card:
        return Judgement(False, error.best, comment(words, error))
    # With a cap the opening is judged by the network alone, which the compiled solver has no need of.
    again = grade(view, card, 0, 1, None if is_drawing(view) and is_ready() else seconds)
    if again.verdict in MISTAKES:
        return Judgement(False, again.best, comment(words, again))
    # A hurried grade may fail to tell even a card that is as bad as his own from the best.
    if error.chances[card] <= error.chances[error.card]:
        return Judgement(False, error.best, opinion(words, card, error.best))
    return Judgement(True, card, comment(words, again))
