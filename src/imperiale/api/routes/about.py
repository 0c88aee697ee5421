"""What is the same for everyone: words, choices, the rules, and the store's health."""

from ...game import Format, Rules
from ...words import LANGUAGES
from ...words.catalogue import page_catalogue
from ...words.explanation import explain
from ..answers.choices import choices_json
from ..answers.position import spelt
from ..caller import Caller
from ..errors import not_found, refused_as
from ..wire.about import CatalogueJson, ChoicesJson, HealthJson, RulesJson


def words(lang: str) -> CatalogueJson:
    if lang not in LANGUAGES:
        raise not_found()
    return page_catalogue(lang)


def choices(caller: Caller) -> ChoicesJson:
    return choices_json(caller.words)


def rules_in_force(caller: Caller, rules: str | None = None, format: str | None = None) -> RulesJson:
    return {
        "sections": [
            {
                "id": id,
                "title": title,
                "paragraphs": [{"text": text, "cards": spelt(cards)} for text, cards in body],
            }
            for id, title, body in explain(caller.words, *game_of(rules, format))
        ]
    }


def health(caller: Caller) -> HealthJson:
    caller.store.check()
    return {"ok": True}


def game_of(rules: str | None, format: str | None) -> tuple[Rules, Format]:
    """As a request names them. What it leaves out is the usual game's."""
    with refused_as("rules"):
        return (
            Rules() if rules is None else Rules.parse(rules),
            Format() if format is None else Format.parse(format),
        )
