"""The database's tables as they are today. A change here needs a file in `migrations/versions`."""

from sqlalchemy import JSON, Column, Double, ForeignKey, Index, Integer, MetaData, String, Table, Text, text

metadata = MetaData()
_UNTALLIED = text("tally_due IS NOT NULL")

# A person is known by the hash of his first token, so that a copy of the database opens no seat.
people = Table(
    "people",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String),
    Column("settings", JSON, nullable=False),
    Column("tokens", JSON),
)

# All but the id is derived from the steps, for lists and for the sweep.
tables = Table(
    "tables",
    metadata,
    Column("id", String, primary_key=True),
    Column("phase", String, nullable=False),
    Column("summary", JSON, nullable=False),
    Column("updated", Double, nullable=False),
    Column("due", Double),  # since when the table has waited for a bot or for the next deal
    Column("tally", JSON),
    Column("tally_due", Double, server_default="0"),  # from when a process may make it; null once it is made
    Index("tables_to_tally", "phase", "updated", sqlite_where=_UNTALLIED, postgresql_where=_UNTALLIED),
    Index("tables_by_phase", "phase", "updated"),
    Index("tables_by_due", "due"),
)

# The primary key is what orders the moves: of two steps that answer one state, only one can be stored.
steps = Table(
    "steps",
    metadata,
    Column("table_id", String, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("step", Text, nullable=False),
    sqlite_with_rowid=False,
)

# Whose "My matches" a table is in.
listings = Table(
    "listings",
    metadata,
    Column("table_id", String, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("person", String, primary_key=True),
    Index("listings_by_person", "person"),
)

# A finished deal never changes, so its review is made once. The summaries stand apart, to be read in bulk.
reviews = Table(
    "reviews",
    metadata,
    Column("table_id", String, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("deal", Integer, primary_key=True, autoincrement=False),
    Column("version", Integer, nullable=False),
    Column("summaries", JSON, nullable=False),
    Column("review", JSON, nullable=False),
)

# What outlives a person's matches and is too large for his settings. Some are everyone's, and have no person.
notes = Table(
    "notes",
    metadata,
    Column("owner", String, primary_key=True),
    Column("key", String, primary_key=True),
    Column("value", JSON, nullable=False),
)
