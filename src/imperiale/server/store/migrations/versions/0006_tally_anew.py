"""The review now judges as the analysis does, so every finished table joins the backlog again."""

from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.execute("UPDATE tables SET tally = NULL, tally_due = 0 WHERE tally_due IS NULL")
