"""Making do with what a console can show."""

import codecs
import io
import sys
from typing import TextIO

from ..words import Words

_SUIT_LETTERS = str.maketrans("♠♥♦♣", "SHDC")


def prepare_streams() -> None:
    """No character that is typed or printed may end the program."""
    codecs.register_error("imperiale", _in_ascii)
    # A stream that the caller has closed is None.
    sys.stdin, sys.stdout, sys.stderr = (
        stream or io.TextIOWrapper(io.BytesIO()) for stream in (sys.stdin, sys.stdout, sys.stderr)
    )
    for stream, errors in (sys.stdin, "replace"), (sys.stdout, "imperiale"), (sys.stderr, "imperiale"):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def can_show(stream: TextIO, text: str) -> bool:
    try:
        text.encode(stream.encoding or "ascii")
    except (UnicodeError, LookupError):
        return False
    return True


def words_for(lang: str, stream: TextIO) -> Words:
    """French can do without its accents, but where Cyrillic cannot be shown, English is better than ???."""
    if lang == "uk" and not can_show(stream, "Взятка"):
        lang = "en"
    return Words(lang, symbols=can_show(stream, "♠♥♦♣"))


def _in_ascii(error: UnicodeError) -> tuple[str, int]:
    from anyascii import anyascii

    assert isinstance(error, UnicodeEncodeError)
    return anyascii(error.object[error.start : error.end].translate(_SUIT_LETTERS)), error.end
