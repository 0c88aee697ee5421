"""What is the same for everyone: words, choices, the rules, and the server's health."""

from fastapi import APIRouter
from sqlalchemy import select

from ...game import Format, Rules
from ...words import LANGUAGES
from ...words.catalogue import page_catalogue
from ...words.explanation import explain
from ..context import Calling
from ..errors import not_found, refused_as
from ..wire import Json
from ..wire.choices import choices_json
from ..wire.position import spelt

router = APIRouter()


@router.get("/words/{lang}")
async def words(lang: str) -> Json:
    if lang not in LANGUAGES:
        raise not_found()
    return page_catalogue(lang)


@router.get("/choices")
async def choices(caller: Calling) -> Json:
    return choices_json(caller.words)


@router.get("/rules")
async def rules_in_force(caller: Calling, rules: str = "talon", format: str = "race 5") -> Json:
    with refused_as("rules"):
        sections = explain(caller.words, Rules.parse(rules), Format.parse(format))
    return {
        "sections": [
            {
                "id": id,
                "title": title,
                "paragraphs": [{"text": text, "cards": spelt(cards)} for text, cards in body],
            }
            for id, title, body in sections
        ]
    }


@router.get("/health")
async def health(caller: Calling) -> Json:
    await caller.hall.database.read(lambda connection: connection.scalar(select(1)))
    return {"ok": True}
