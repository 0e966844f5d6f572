"""Alembic runs this, inside the transaction of the connection that it was given."""

from alembic import context

from ml_project.casebook.database.tables import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
