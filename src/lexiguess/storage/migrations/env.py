"""Alembic's entry point. `Database` hands over a connection on which it holds the lock and the transaction."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
