"""Progress, and one's own mistakes as puzzles."""

from typing import Literal, TypedDict

from ...coach.progress import BotLossJson
from .position import PlayerJson, ViewJson

Outcome = Literal["won", "lost", "shared"]


class OpponentJson(PlayerJson):
    id: str


class DueMistakeJson(TypedDict):
    deal: int
    step: int
    again: bool


class MistakeCountsJson(TypedDict):
    due: int
    resting: int
    solved: int
    next: DueMistakeJson | None


class CountedMatchJson(TypedDict):
    id: str
    updated: float
    rules: str
    players: int
    draws: bool
    by_card_points: bool
    game: str
    outcome: Outcome | None
    opponents: list[OpponentJson]
    waiting: bool
    losses: list[list[float]]
    mistakes: MistakeCountsJson


class ProgressJson(TypedDict):
    matches: list[CountedMatchJson]
    bots: list[BotLossJson]


class OwnMistakeJson(TypedDict):
    players: list[PlayerJson]
    view: ViewJson


class CardTriedJson(TypedDict):
    card: str


class JudgementJson(TypedDict):
    right: bool
    solved: bool
    text: str
    best: str
    played: str
