"""Where input comes from and output goes: a path, an S3 address, or a table or query in a database."""

from typing import Self

from pydantic import Field, model_validator

from ml_project.settings import Settings


class SqlSource(Settings):
    """A table or a query in a database."""

    url_env: str = Field(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")
    """The name of the environment variable that holds the SQLAlchemy URL."""

    table: str | None = None
    """The table or view, as `name` or `schema.name`."""

    query: str | None = None
    """A SELECT statement to read in place of a table."""

    @model_validator(mode="after")
    def _table_or_query(self) -> Self:
        if bool(self.table) == bool(self.query):
            raise ValueError("give either table or query")
        return self


Source = str | SqlSource
CASEBOOK = "casebook"
"""The source that stands for the casebook's answered reports, and not for a file."""
