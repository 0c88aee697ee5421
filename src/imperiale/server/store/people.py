"""The stored people: a name, the page's settings, and the tokens that count."""

from collections.abc import Callable, Sequence

from sqlalchemy import Connection, Select, select, update

from ...api.store import Profile
from .database import insert_into
from .log import IDS_AT_ONCE
from .schema import people


def read_profile(connection: Connection, person: str) -> Profile:
    return _profile(connection, select(people).where(people.c.id == person))


def read_tokens(connection: Connection, persons: Sequence[str]) -> dict[str, list[str]]:
    """`Profile.tokens` of those who have any."""
    found: dict[str, list[str]] = {}
    for start in range(0, len(persons), IDS_AT_ONCE):
        some = select(people.c.id, people.c.tokens).where(
            people.c.id.in_(persons[start : start + IDS_AT_ONCE])
        )
        found.update((person, tokens) for person, tokens in connection.execute(some) if tokens)
    return found


def change_profile(connection: Connection, person: str, change: Callable[[Profile], Profile]) -> Profile:
    """The row is made and locked first, or of two changes at once one would be lost."""
    his = people.c.id == person
    connection.execute(
        insert_into(connection, people).values(id=person, settings={}).on_conflict_do_nothing()
    )
    new = change(_profile(connection, select(people).where(his).with_for_update()))
    connection.execute(
        update(people).where(his).values(name=new.name, settings=new.settings, tokens=new.tokens)
    )
    return new


def _profile(connection: Connection, query: Select[tuple[object, ...]]) -> Profile:
    row = connection.execute(query).first()
    return Profile(row.name, row.settings, row.tokens or []) if row else Profile()
