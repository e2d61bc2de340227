"""Runs the migrations on the connection that `storage.migrate` has opened and will commit."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
context.run_migrations()
