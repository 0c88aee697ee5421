"""What can go wrong. An error holds its cause as data, so that it can be said in any language."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

#: So many characters of somebody's text are repeated in a message, or compared with known words.
_EXCERPT = 40


def gettext_noop(text: str) -> str:
    """Marks English text for the catalogue. Whoever shows it translates it."""
    return text


class ImperialError(ValueError):
    """Bad input: an English `template`, and the `details` that fill it."""

    def __init__(self, template: str, /, **details: object) -> None:
        super().__init__(template)
        self.template = template
        self.details = details

    def __str__(self) -> str:
        return self.template.format(**self.details)

    def __reduce__(self) -> tuple[Any, ...]:
        # Subclasses have signatures of their own, so unpickling must not call them.
        return Exception.__new__, (type(self), *self.args), self.__dict__


def quoted(text: object, most: int = _EXCERPT) -> str:
    """Somebody's text, made short and harmless enough to stand in a message."""
    whole = str(text)
    shown = "".join(char if char.isprintable() else "?" for char in whole[:most])
    return shown + "..." if len(whole) > most else shown


def nearest(word: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    """The known word that a slip of the pen most likely meant."""
    spellings = {name.lower(): name for name in known}
    close = get_close_matches(word[:_EXCERPT].lower(), spellings, n=1, cutoff=likeness)
    return spellings[close[0]] if close else None
