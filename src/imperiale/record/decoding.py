"""From the bytes of a file to its text."""

import codecs
import math
from contextlib import suppress

from ..game.errors import quoted
from .errors import RecordError

LARGEST = 4 * 1024 * 1024
#: What players' editors save, when it is not UTF-8, and what people call it.
_OTHER_ENCODINGS = {
    "utf_16": "UTF-16",
    "utf_16_le": "UTF-16LE",
    "utf_16_be": "UTF-16BE",
    "utf_32": "UTF-32",
    "cp1251": "windows-1251",
    "cp1252": "windows-1252",
}
#: Python has these codecs too, but no file is saved in them, and some are very slow.
_NO_CHARACTER_SETS = ("punycode", "idna", "unicode-escape", "raw-unicode-escape")
#: The names stand within so many bytes of a record's start.
_SAMPLE = 4096


def require_size(record: str | bytes) -> None:
    if len(record) > LARGEST or (isinstance(record, str) and len(record.encode(errors="replace")) > LARGEST):
        raise RecordError("the file is larger than 4 MB, the limit for a record")


def decode(data: bytes, encoding: str) -> str:
    try:
        return data.decode(known_encoding(encoding))
    except UnicodeError as error:
        raise RecordError("the file is not in {encoding}", encoding=quoted(encoding)) from error


def known_encoding(name: str) -> str:
    with suppress(LookupError, ValueError):
        if "Rules".encode(name) and codecs.lookup(name).name not in _NO_CHARACTER_SETS:
            return name
    raise RecordError("{name} is no encoding; name one such as windows-1251", name=quoted(name))


def encoding_of(data: bytes) -> str:
    """A record is in UTF-8. Of any other file, the encoding is a guess."""
    with suppress(UnicodeDecodeError):
        if "\0" not in data.decode():
            return "UTF-8"
    from charset_normalizer import from_bytes

    # A list of cards looks like noise to the detector, so no candidate is dropped for that.
    guesses = from_bytes(
        data, steps=1, chunk_size=_SAMPLE, threshold=math.inf, cp_isolation=[*_OTHER_ENCODINGS]
    )
    # Every record has a colon.
    return next((_OTHER_ENCODINGS[guess.encoding] for guess in guesses if ":" in str(guess)), "UTF-8")
