"""The tutorial and the puzzles."""

from typing import Literal, TypedDict

from ...coach.lessons.lesson import Feature
from ...coach.puzzles.attempt import Status
from .position import GameEventJson, PlayerJson, ViewJson


class ListedLessonJson(TypedDict):
    id: str
    title: str
    introduces: Feature | None


class ChapterJson(TypedDict):
    title: str
    optional: bool
    lessons: list[ListedLessonJson]


class CourseJson(TypedDict):
    chapters: list[ChapterJson]


class WrongAnswerJson(TypedDict):
    right: Literal[False]
    text: str


class RightAnswerJson(TypedDict):
    right: Literal[True]
    text: str
    events: list[GameEventJson]
    view: ViewJson


class LessonJson(TypedDict):
    id: str
    title: str
    idea: str
    example: list[str]
    task: str
    names: list[str]
    backdrop: ViewJson
    events: list[GameEventJson]
    view: ViewJson
    answers: dict[str, RightAnswerJson | WrongAnswerJson]


class ThemeJson(TypedDict):
    value: str
    name: str


class PuzzleJson(TypedDict):
    id: str
    theme: str
    level: int


class CollectionJson(TypedDict):
    daily: str
    themes: list[ThemeJson]
    puzzles: list[PuzzleJson]


class AttemptJson(TypedDict):
    goal: str
    status: Status
    line: list[str]
    right: list[str]
    players: list[PlayerJson]
    view: ViewJson
    events: list[GameEventJson]
