"""The rules in force, as lines for a console."""

from collections.abc import Iterator

from rich.console import Console
from rich.text import Text

from ..game import Format, Rules
from ..words import Words
from ..words.choices import game_name
from ..words.explanation import explain
from .console import line, wrapped


def rules_page(console: Console, words: Words, rules: Rules, format: Format) -> Iterator[Text]:
    yield from wrapped(console, f"{words.say('Imperial')} · {game_name(words, rules)} ({rules})", "bold")
    for section in explain(words, rules, format):
        yield line()
        yield line(section.title, "bold underline")
        for paragraph in section.paragraphs:
            first, *rest = wrapped(console, paragraph.text, indent=2)
            yield Text("-") + first[1:]
            yield from rest
            if paragraph.cards:
                yield line(f"      {words.cards(paragraph.cards)}", "bold")
