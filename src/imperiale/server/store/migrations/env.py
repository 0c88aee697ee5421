"""Alembic's entry point. `store.migrate` hands it a connection whose transaction is already open."""

from alembic import context

context.configure(**context.config.attributes)
context.run_migrations()
