"""A player answers only for the cards that he chose."""

from collections.abc import Container
from dataclasses import replace

from ...record.stand_ins import StandIn
from .deal import DealReview


def without_stand_ins(review: DealReview, stand_ins: Container[StandIn]) -> DealReview:
    """What a bot gave up in his seat then counts as luck."""
    own = (move for move in review.moves if (review.number, move.seat, move.grade.card) not in stand_ins)
    return replace(review, moves=tuple(own))
