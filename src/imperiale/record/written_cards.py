"""The cards in a field, each with the way it was spelt and its line."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..game import Card, ImperialError
from ..game.errors import quoted
from .errors import RecordError
from .fields import Field

_BETWEEN_CARDS = re.compile(r"[\s,;/]+")
_ONE_CARD = re.compile(r"10\S|\S10|\S\S?")


class Written(NamedTuple):
    card: Card
    spelling: str
    line: int


def written_cards(field: Field) -> Iterator[Written]:
    for line, text in (field.line, field.text), *field.more:
        words = iter(_BETWEEN_CARDS.split(text.replace("\ufe0f", "").replace("\ufe0e", "")))
        for word in filter(None, words):
            for card, spelling in _read(word, words, line):
                yield Written(card, spelling, line)


def _read(word: str, following: Iterator[str], line: int) -> list[tuple[Card, str]]:
    """A word is one card, half of one (`K ♠`), or several run together (`K♠Q♠`)."""
    if card := _card(word):
        return [(card, word)]
    if len(word) == 1 or word == "10":
        spellings = [word + next(following, "")]
    else:
        spellings = _ONE_CARD.findall(word) if len(word) <= 200 else [word]
    cards = [(card, spelling) for spelling in spellings if (card := _card(spelling))]
    if len(cards) < len(spellings):
        if "?" in word and len(word) > 1:  # What an editor writes for a ♠ that its code page lacks.
            raise RecordError(
                "{text} is no card; if a suit sign was lost, save the file as UTF-8", line, text=quoted(word)
            )
        raise RecordError("{text} is no card", line, text=quoted(word))
    return cards


def _card(spelling: str) -> Card | None:
    try:
        return Card.parse(spelling)
    except ImperialError:
        return None
