"""The person, and what is the same for everyone."""

from typing import NotRequired, TypedDict


class MeJson(TypedDict):
    name: str | None
    settings: dict[str, object]
    local: bool
    version: str
    #: While a first run compiles the solver.
    compiling: NotRequired[bool]


class LinkJson(TypedDict):
    link: str
    link_note: str | None


class HealthJson(TypedDict):
    ok: bool


CatalogueJson = dict[str, str | list[str]]


class ChoiceJson(TypedDict):
    value: str
    name: str
    about: str


class GameChoiceJson(ChoiceJson):
    players: int
    options: dict[str, str]


class HouseRuleJson(TypedDict):
    key: str
    on: str
    off: str
    name: str
    about: str


class PhraseJson(TypedDict):
    value: str
    text: str


class ChoicesJson(TypedDict):
    games: list[GameChoiceJson]
    lengths: list[ChoiceJson]
    levels: list[ChoiceJson]
    options: list[HouseRuleJson]
    phrases: list[PhraseJson]


class ParagraphJson(TypedDict):
    text: str
    cards: list[str]


class RulesSectionJson(TypedDict):
    id: str
    title: str
    paragraphs: list[ParagraphJson]


class RulesJson(TypedDict):
    sections: list[RulesSectionJson]
