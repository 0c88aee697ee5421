"""Lines of text for a console. Text is never read as markup, so a name stays a name."""

import re
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from itertools import zip_longest

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

#: In columns: the most that a line takes, the least that text is wrapped to, and a name beside other things.
WIDTH, _NARROWEST, NAME_WIDTH = 80, 10, 14
CARD_WIDTH = len("10H ")
_RED_CARD = re.compile(r"(?:\b(?:10|\w))?[♥♦]|\b(?:10|[6-9KQJA])[HD]\b")


def open_console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def narrow_width() -> int | None:
    """The columns that a line may take, if they are fewer than our screens are laid out for."""
    width = open_console().width
    return max(width - 1, _NARROWEST) if width < WIDTH else None


def print_lines(console: Console, lines: Iterable[Text]) -> None:
    for line in folded(lines):
        console.print(line, soft_wrap=True)


def folded(lines: Iterable[Text]) -> list[Text]:
    """On a narrow console, long lines break at their spaces. A long word, such as a path, stays whole."""
    if (width := narrow_width()) is None:
        return list(lines)
    return [part for each in lines for part in _fold(each, width)]


def _fold(text: Text, width: int) -> list[Text]:
    parts, start, end = [], 0, 0
    for word in re.finditer("[^ ]+", text.plain):
        if end and cell_len(text.plain[start : word.end()]) > width:
            parts.append(text[start:end])
            start = word.start()
        end = word.end()
    return [*parts, text[start:]] if parts else [text]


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


def columns(rows: Sequence[Sequence[str]], align: str, styles: Mapping[int, str] = {}) -> list[Text]:
    """Rows set out in columns; `align` has a < or a > for each. On a narrow console, cells are wrapped."""
    cells, width = list(zip(*rows, strict=True)), narrow_width()
    widths, gap = [max(map(cell_len, column)) for column in cells], 2
    if width and sum(widths) + gap * (len(widths) - 1) > width:
        widths, gap = _squeezed(cells, width - (len(widths) - 1)), 1

    def padded(cell: str, width: int, side: str) -> str:
        space = " " * (width - cell_len(cell))
        return cell + space if side == "<" else space + cell

    return [
        line((" " * gap).join(map(padded, parts, widths, align)).rstrip(), styles.get(number, ""))
        for number, row in enumerate(rows)
        for parts in zip_longest(*map(_cell_lines, row, widths), fillvalue="")
    ]


def table(rows: Sequence[Sequence[str]], align: str) -> list[Text]:
    """As `columns`, where the first row names them."""
    return columns(rows, align, {0: "dim"})


def _squeezed(cells: Sequence[Sequence[str]], room: int) -> list[int]:
    """The widest column gives way, and words are cut only when no column has any space to break at."""
    widths = [max(map(cell_len, column)) for column in cells]
    least = [max(cell_len(word) for cell in column for word in cell.split(" ")) for column in cells]
    while sum(widths) > max(room, len(widths)):
        widths[max(range(len(widths)), key=lambda at: (widths[at] > least[at], widths[at]))] -= 1
    return widths


def _cell_lines(cell: str, width: int) -> list[str]:
    return [shortened(part.plain, width) for part in _fold(Text(cell), width)]
