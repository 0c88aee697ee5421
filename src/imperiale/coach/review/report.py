"""A review in words and as JSON, for the command and the server alike."""

from typing import Any

from ...words import Words
from ...words.review import hindsight, praise, reason, verdict_name
from .deal import Move
from .grading import Grade
from .summary import Summary

_DIGITS = 9


def comment(words: Words, grade: Grade) -> str:
    if (why := grade.explanation) is None:
        return praise(words, grade.verdict)
    return reason(words, grade.card, grade.best, why.effects, why.worse_in if grade.guesses > 1 else None)


def move_json(words: Words, deal: int, move: Move) -> dict[str, Any]:
    grade, late = move.grade, move.hindsight
    return {
        "deal": deal,
        "trick": move.trick,
        "step": move.step,
        "seat": move.seat,
        "card": str(grade.card),
        "best": str(grade.best),
        "loss": round(grade.loss, _DIGITS),
        "verdict": grade.verdict,
        "name": verdict_name(words, grade.verdict),
        "text": comment(words, grade),
        "chances": {str(card): round(chance, _DIGITS) for card, chance in grade.chances.items()},
        "guesses": grade.guesses,
        "lines": [list(map(str, line)) for line in (grade.explanation.lines if grade.explanation else ())],
        "hindsight": late
        and {"card": str(late.card), "gain": round(late.gain, _DIGITS), "text": hindsight(words, *late)},
    }


def summary_json(summary: Summary) -> dict[str, Any]:
    return summary._asdict() | {
        "loss_a_decision": summary.loss_a_decision,
        "costliest": [
            mistake._asdict() | {"card": str(mistake.card), "best": str(mistake.best)}
            for mistake in summary.costliest
        ],
    }
