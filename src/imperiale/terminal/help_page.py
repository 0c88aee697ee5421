"""What `help` shows."""

from collections.abc import Iterator

from rich.console import Console
from rich.text import Text

from ..words import Words
from .console import columns, line, wrapped
from .prompt import COMMANDS


def help_page(console: Console, words: Words) -> Iterator[Text]:
    cards = words.say(
        "Type a card and press Enter: its rank (K Q J A 10 9 8 7) and its suit (S spades, H hearts, "
        "D diamonds, C clubs), such as ks or 10h. Under each card that you may play stands what to type."
    )
    yield from wrapped(console, cards)
    yield line()
    names = {name: ", ".join(dict.fromkeys([words.say(name), name])) for name in COMMANDS}
    rows = [["", names[name], words.say(about)] for name, about in COMMANDS.items()]
    yield from columns(rows, "<<<")
