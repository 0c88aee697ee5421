"""The stored notes: JSON under an owner and a key."""

from collections.abc import Callable
from typing import Any

from sqlalchemy import Connection, select, update

from .database import insert_into
from .schema import notes


def read_notes(connection: Connection, owner: str, prefix: str) -> dict[str, Any]:
    these = notes.c.owner == owner, notes.c.key.startswith(prefix, autoescape=True)
    found = connection.execute(select(notes.c.key, notes.c.value).where(*these))
    return {key: value for key, value in found if key.startswith(prefix)}  # SQLite's LIKE ignores case.


def change_note(connection: Connection, owner: str, key: str, change: Callable[[Any], Any]) -> Any:
    """The row is made and locked first, or of two changes at once one would be lost."""
    this = notes.c.owner == owner, notes.c.key == key
    connection.execute(
        insert_into(connection, notes).values(owner=owner, key=key, value={}).on_conflict_do_nothing()
    )
    kept = connection.scalar(select(notes.c.value).where(*this).with_for_update())
    if (new := change(kept or None)) != kept:
        connection.execute(update(notes).where(*this).values(value=new))
    return new
