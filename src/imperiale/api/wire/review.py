"""The review. A move and a summary are typed in the coach's report, as `imperiale review` prints them too."""

from typing import TypedDict

from ...coach.review.report import MoveJson, SummaryJson
from .position import GameEventJson, PlayerJson, ViewJson
from .table import ListedMatchJson


class ReviewedDealJson(TypedDict):
    number: int
    changes: list[float]


class ReviewedSeatJson(PlayerJson):
    summary: SummaryJson


class OverviewJson(TypedDict):
    you: int | None
    deals: int
    reviewed: list[ReviewedDealJson]
    progress: float
    estimate: bool
    note: str | None
    seats: list[ReviewedSeatJson]


class GradesJson(TypedDict):
    moves: list[MoveJson]
    standings: list[list[float]]
    stand_ins: list[int]


class StepJson(TypedDict):
    view: ViewJson
    events: list[GameEventJson]
    talon: list[str]


class StepsJson(TypedDict):
    steps: list[StepJson]


class ReviewedMatchJson(ListedMatchJson):
    reviewed: int
    summary: SummaryJson


class LossesJson(TypedDict):
    matches: list[ReviewedMatchJson]
