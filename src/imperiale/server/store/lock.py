"""For the few transactions that must see no other writer between a look and a change."""

from sqlalchemy import Connection, func, select

_ADVISORY_LOCK = int.from_bytes(b"IMP")  # any number that other programs are unlikely to lock


def take_turn_to_write(connection: Connection) -> None:
    """Waits for all others, in any process, who have called this. It lasts until the transaction ends."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.execute(select(func.pg_advisory_xact_lock(_ADVISORY_LOCK)))
