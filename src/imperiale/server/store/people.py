"""The stored people: a name and the page's settings."""

from collections.abc import Callable

from sqlalchemy import Connection, select

from ...api.store import Profile
from .database import insert_into
from .schema import people


def read_profile(connection: Connection, person: str) -> Profile:
    row = connection.execute(select(people.c.name, people.c.settings).where(people.c.id == person)).first()
    return Profile(row.name, row.settings) if row else Profile()


def change_profile(connection: Connection, person: str, change: Callable[[Profile], Profile]) -> Profile:
    profile = change(read_profile(connection, person))
    values = {"name": profile.name, "settings": profile.settings}
    insert = insert_into(connection, people).values(id=person, **values)
    connection.execute(insert.on_conflict_do_update(index_elements=["id"], set_=values))
    return profile
