"""People: a token, a name and the page's settings."""

import hashlib
import re
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection, select

from .database import insert_into
from .schema import people

TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")


@dataclass(frozen=True, slots=True)
class Profile:
    name: str | None = None
    settings: dict[str, Any] = field(default_factory=dict)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def person_of(token: str) -> str | None:
    """The id that a token stands for. No row is needed, so a passer-by costs the database nothing."""
    return hashlib.sha256(token.encode()).hexdigest()[:32] if TOKEN.fullmatch(token) else None


def read_profile(connection: Connection, person: str) -> Profile:
    row = connection.execute(select(people.c.name, people.c.settings).where(people.c.id == person)).first()
    return Profile(row.name, row.settings) if row else Profile()


def change_profile(connection: Connection, person: str, change: Callable[[Profile], Profile]) -> Profile:
    profile = change(read_profile(connection, person))
    values = {"name": profile.name, "settings": profile.settings}
    insert = insert_into(connection, people).values(id=person, **values)
    connection.execute(insert.on_conflict_do_update(index_elements=["id"], set_=values))
    return profile
