"""A write that changes nothing."""

from sqlalchemy import Connection, delete, false, insert

from .schema import metadata, people


def try_writing(connection: Connection) -> None:
    """Needs the right to write to every table, and a commit that reaches the disk."""
    for table in metadata.sorted_tables:
        connection.execute(delete(table).where(false()))
    connection.execute(insert(people).values(id="", settings={}))
    connection.execute(delete(people).where(people.c.id == ""))
