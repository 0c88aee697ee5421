"""Lines of text for a console. Text is never read as markup, so a name stays a name."""

import re
import textwrap
from collections.abc import Iterable, Sequence

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

#: In columns: the most that a line takes, the least that text is wrapped to, and a name beside other things.
WIDTH, _NARROWEST, NAME_WIDTH = 80, 10, 14
CARD_WIDTH = len("10H ")
_RED_CARD = re.compile(r"(?:\b(?:10|\w))?[♥♦]|\b(?:10|[6-9KQJA])[HD]\b")


def open_console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def print_lines(console: Console, lines: Iterable[Text]) -> None:
    for line in lines:
        console.print(line, soft_wrap=True)


def line(text: str = "", style: str = "") -> Text:
    """A line, with its hearts and diamonds in red."""
    styled = Text(text, style)
    styled.highlight_regex(_RED_CARD, "red")
    return styled


def wrapped(console: Console, text: str, style: str = "", indent: int = 0) -> list[Text]:
    # Not Rich's own wrapping, which breaks at the no-break spaces of French.
    parts = textwrap.wrap(
        text, max(min(console.width, WIDTH) - 1 - indent, _NARROWEST), break_on_hyphens=False
    )
    return [line(" " * indent + part, style) for part in parts or [""]]


def shortened(text: str, width: int) -> str:
    if cell_len(text) <= width:
        return text
    while cell_len(text) >= width:
        text = text[:-1]
    return text + "."


def columns(rows: Sequence[Sequence[str]], align: str) -> list[str]:
    """Rows set out in columns; `align` has a < or a > for each."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]

    def padded(cell: str, width: int, side: str) -> str:
        space = " " * (width - cell_len(cell))
        return cell + space if side == "<" else space + cell

    return ["  ".join(map(padded, row, widths, align)).rstrip() for row in rows]


def table(rows: Sequence[Sequence[str]], align: str) -> list[Text]:
    """As `columns`, where the first row names them."""
    head, *body = columns(rows, align)
    return [line(head, "dim"), *map(line, body)]
