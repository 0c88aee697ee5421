"""Values of the game as the JSON of docs/protocol.md, worded for one reader."""

from typing import Any

Json = dict[str, Any]
