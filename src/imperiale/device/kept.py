"""What the device keeps: JSON under keys. The worker has it in IndexedDB, and docs/page.md gives the keys."""

import json
from collections.abc import Mapping
from typing import Any


class Kept:
    """Reads what is `durable`, under the `changes` that the worker has yet to store or give up."""

    def __init__(self, durable: Mapping[str, str]) -> None:
        self._durable = durable
        #: None deletes a key.
        self.changes: dict[str, str | None] = {}

    def text(self, key: str) -> str | None:
        return self.changes[key] if key in self.changes else self._durable.get(key)

    def read(self, key: str) -> Any:
        return json.loads(self.text(key) or "null")

    def write(self, key: str, value: object) -> None:
        text = None if value is None else json.dumps(value, separators=(",", ":"))
        if text != self.text(key):
            self.changes[key] = text

    def under(self, folder: str) -> list[str]:
        """What follows `folder/` in each key that has it."""
        prefix = f"{folder}/"
        keys = {key for key in (*self._durable, *self.changes) if key.startswith(prefix)}
        return sorted(key.removeprefix(prefix) for key in keys if self.changes.get(key, True))
