"""A connection to the database of a SqlSource. No error from it quotes the URL or a row."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa

from ml_project.errors import FaultError, InputError
from ml_project.storage.addresses import SqlSource


def shown(source: SqlSource) -> str:
    return f"table {source.table}" if source.table else f"the query on {source.url_env}"


def schema_and_name(table: str) -> tuple[str | None, str]:
    schema, _, name = table.rpartition(".")
    return schema or None, name


@contextmanager
def connect(source: SqlSource, to_write: bool = False) -> Iterator[sa.Connection]:
    url = os.environ.get(source.url_env)
    if not url:
        raise InputError("The environment variable that `url_env` names is not set. Set it to a SQLAlchemy URL.")
    try:
        engine = sa.create_engine(url, poolclass=sa.NullPool, hide_parameters=True)
        _check_sqlite_file(engine.url, to_write)
        connection = engine.connect()
    except ImportError as error:
        raise InputError(f"The driver for {source.url_env} is missing. Install {error.name}.") from None
    except (sa.exc.SQLAlchemyError, ValueError, OSError) as error:
        raise InputError(
            f"Cannot connect to the database in {source.url_env} ({_kind(error)}). "
            "Check the URL, as in postgresql://user:password@host/database, and that the database exists."
        ) from None
    try:
        with connection:
            yield connection
    except sa.exc.SQLAlchemyError as error:
        if getattr(error, "connection_invalidated", False):
            raise FaultError(f"The connection to {source.url_env} broke off. Run the same command again.") from None
        raise InputError(
            f"The database refused {shown(source)} ({_kind(error)}). Check its names and your rights "
            "in a SQL client, which shows the database's own message."
        ) from None


def sqlite_path(url: sa.URL) -> Path | None:
    """None for any other database, and for SQLite's in memory or at a `file:` URI."""
    if url.get_backend_name() == "sqlite" and url.database and not url.database.startswith(("file:", ":")):
        return Path(url.database)
    return None


def _check_sqlite_file(url: sa.URL, to_write: bool) -> None:
    """SQLite would create a missing file, even to read it, and make it readable by all."""
    if path := sqlite_path(url):
        if to_write and not path.exists():
            path.touch(mode=0o600)
        path.stat()  # raises if the file is missing


def _kind(error: Exception) -> str:
    return type(getattr(error, "orig", None) or error).__name__
