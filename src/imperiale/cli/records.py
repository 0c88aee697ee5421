"""Reading the record that a command is given."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import click

from ..game import ImperialError, Match
from ..game.errors import quoted
from ..record import RecordError, RecordWarning
from ..record.decoding import LARGEST
from ..record.hand_record import HandRecord
from ..record.reader import read, read_any
from .options import BadInput, current_words

Record = TypeVar("Record")

_LONGEST_PATH = 1000


def read_record(file: str) -> Match:
    """The match in `file`, or on standard input if that is `-`. It heeds `encoding_option`."""
    return _read(file, read)


def read_any_record(file: str) -> Match | HandRecord:
    """As `read_record`, for commands that take a record from one hand too."""
    return _read(file, read_any)


def _read(file: str, reader: Callable[[bytes, str | None], tuple[Record, RecordWarning | None]]) -> Record:
    try:
        record, warning = reader(_contents(file), click.get_current_context().meta.get("encoding"))
    except OSError as error:
        cause = ImperialError("the file cannot be read: {cause}", cause=error.strerror)
        raise fault_in(file, cause) from error
    except RecordError as error:
        raise fault_in(file, error) from error
    if warning:
        print(fault_in(file, warning).message, file=sys.stderr)
    return record


def fault_in(file: str, error: ImperialError) -> BadInput:
    """`FILE:LINE: what is wrong`."""
    line = f":{error.line}" if isinstance(error, RecordError) and error.line else ""
    return BadInput(f"{quoted(file, _LONGEST_PATH)}{line}: {current_words().error(error)}")


def _contents(file: str) -> bytes:
    # One byte past the limit is enough for the reader to refuse it.
    if file == "-":
        return sys.stdin.buffer.read(LARGEST + 1)
    with Path(file).open("rb") as stream:
        return stream.read(LARGEST + 1)
