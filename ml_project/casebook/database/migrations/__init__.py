"""Alembic's scripts. A revision is named by the number of the format that it makes."""
