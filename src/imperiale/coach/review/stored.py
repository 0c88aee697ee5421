"""Reviews as JSON, for the store. They hold no words, so one serves every language."""

from dataclasses import fields, is_dataclass
from typing import Any

from ...game import Card, Cards
from ...words.review import Effect, Harm, Verdict
from .deal import DealReview, Hindsight, Move
from .grading import Grade
from .lines import Explanation
from .summary import Mistake, Summary

#: A review can be made again from the cards, so one of another version is simply not read.
VERSION = 1


def to_json(value: Any) -> Any:
    """Each value becomes the list of its fields."""
    if isinstance(value, Card):
        return str(value)
    if is_dataclass(value):
        return [to_json(getattr(value, field.name)) for field in fields(value)]
    if isinstance(value, dict):
        return to_json(list(value.items()))
    return [to_json(item) for item in value] if isinstance(value, tuple | list) else value


def review_from_json(stored: Any) -> DealReview:
    number, moves, standings = stored
    return DealReview(number, tuple(_move(*move) for move in moves), tuple(map(tuple, standings)))


def summaries_from_json(stored: Any) -> tuple[Summary, ...]:
    return tuple(_summary(*summary) for summary in stored)


def _move(step: int, trick: int, seat: int, grade: Any, hindsight: Any) -> Move:
    return Move(
        step, trick, seat, _grade(*grade), hindsight and Hindsight(Card.parse(hindsight[0]), hindsight[1])
    )


def _grade(card: str, verdict: str, best: str, loss: float, chances: Any, guesses: int, why: Any) -> Grade:
    by_card = {Card.parse(each): chance for each, chance in chances}
    return Grade(
        Card.parse(card),
        Verdict(verdict),
        Card.parse(best),
        loss,
        by_card,
        guesses,
        why and _explanation(*why),
    )


def _explanation(effects: Any, worse_in: float, lines: Any) -> Explanation:
    return Explanation(
        tuple(Effect(Harm(harm), _cards(cards), number) for harm, cards, number in effects),
        worse_in,
        tuple(map(_cards, lines)),
    )


def _summary(
    decisions: int, mistakes: int, loss: float, by_play: float, by_luck: float, costliest: Any
) -> Summary:
    worst = tuple(
        Mistake(deal, step, trick, Card.parse(card), Card.parse(best), lost)
        for deal, step, trick, card, best, lost in costliest
    )
    return Summary(decisions, mistakes, loss, by_play, by_luck, worst)


def _cards(names: list[str]) -> Cards:
    return tuple(map(Card.parse, names))
