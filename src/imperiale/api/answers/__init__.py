"""Values of the game as the types of `wire`, worded for one reader."""

from typing import NamedTuple

TEXT = "text/plain; charset=utf-8"


class File(NamedTuple):
    """An answer that is not JSON. With a `name`, it is to be saved."""

    content: bytes
    media_type: str
    name: str | None = None
