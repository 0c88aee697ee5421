"""The tokens of a person who has replaced his private link."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("people", sa.Column("tokens", sa.JSON))
