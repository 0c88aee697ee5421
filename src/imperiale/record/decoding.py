"""From the bytes of a file to its text."""

import codecs
import re

from .errors import RecordError

LARGEST = 4 * 1024 * 1024

# UTF-32 comes first, as its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def require_size(record: str | bytes) -> None:
    if len(record) > LARGEST or (isinstance(record, str) and len(record.encode(errors="replace")) > LARGEST):
        raise RecordError("the file is larger than 4 MB, the limit for a record")


def unicode_text(data: bytes) -> str | None:
    """The text of a file in any of the Unicode encodings; None if it is in none."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None) or _unmarked(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return None


def code_pages(data: bytes) -> list[str]:
    """The old code pages that a file may be in, the likeliest first."""
    # Cyrillic words are runs of high bytes; French ones have them one or two at a time.
    cyrillic = re.search(rb"[\xc0-\xff]{3}|[\xca\xc4\xc2\xd2][SHDC]\b", data)
    return ["windows-1251", "windows-1252"] if cyrillic else ["windows-1252", "windows-1251"]


def _unmarked(data: bytes) -> str:
    """Keys are in Latin letters, so UTF-16 shows itself by a zero in every other byte of them."""
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if max(even, odd) * 8 <= len(data):
        return "utf-8"
    return "utf-16-be" if even > odd else "utf-16-le"
