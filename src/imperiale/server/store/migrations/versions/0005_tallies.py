"""Each finished table's tally. All that are there already join the backlog."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("tables", sa.Column("tally", sa.JSON))
    op.add_column("tables", sa.Column("tally_due", sa.Double, server_default="0"))
    untallied = sa.text("tally_due IS NOT NULL")
    op.create_index(
        "tables_to_tally", "tables", ["phase", "updated"], sqlite_where=untallied, postgresql_where=untallied
    )
