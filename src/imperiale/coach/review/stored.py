"""Reviews as JSON, for a store. They hold no words, so one serves every language."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from ...game import Card, Deal
from .deal import DealReview, growing_review
from .summary import Summary, summarise

if TYPE_CHECKING:
    from cattrs import Converter

#: A review can be made again from the cards, so one of another version is simply not read.
VERSION = 2


class ReviewRow(NamedTuple):
    deal: int
    version: int
    #: Each seat's. They stand apart from the review, to be read in bulk.
    summaries: object
    review: object


def review_in_steps(deal: Deal) -> Iterator[float | ReviewRow]:
    """Reviews a finished deal on one thread: the share that is done after each card, and at last the row."""
    for cards, review in enumerate(growing_review(deal, threads=1)):
        yield (cards + 1) / (len(deal.plays) + 1) if cards < len(deal.plays) else row_of(review, deal)


def review_row(deal: Deal, on_card: Callable[[], object] = lambda: None) -> ReviewRow:
    steps = review_in_steps(deal)
    while not isinstance(reached := next(steps), ReviewRow):
        on_card()
    return reached


def row_of(review: DealReview, deal: Deal) -> ReviewRow:
    summaries = summarise(review, deal.position.rules.players)
    return ReviewRow(deal.number, VERSION, to_json(summaries), to_json(review))


def to_json(value: object) -> Any:
    """Each value becomes the list of its fields, so their order is part of the format."""
    return _converter().unstructure(value)


def review_from_json(stored: object) -> DealReview:
    return _converter().structure(stored, DealReview)


def summaries_from_json(stored: object) -> tuple[Summary, ...]:
    return _converter().structure(stored, tuple[Summary, ...])


@cache
def _converter() -> "Converter":
    from cattrs import Converter, UnstructureStrategy  # Slow to import, and a match does without it.

    def is_by_card(kind: object) -> bool:
        return kind == dict[Card, float]

    converter = Converter(unstruct_strat=UnstructureStrategy.AS_TUPLE)
    converter.register_unstructure_hook(Card, str)
    converter.register_structure_hook(Card, lambda text, _: Card.parse(text))
    converter.register_unstructure_hook_func(is_by_card, lambda by: [(str(card), by[card]) for card in by])
    converter.register_structure_hook_func(is_by_card, lambda pairs, _: {Card.parse(c): x for c, x in pairs})
    return converter
