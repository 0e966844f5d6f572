"""Opens the casebook. One writer at a time holds its lock, and no error quotes its address or a row."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from ml_project.casebook.database import tables
from ml_project.errors import FaultError, InputError
from ml_project.storage import format_versions
from ml_project.storage.database import sqlite_path
from ml_project.storage.store import home_folder, private_folder

VARIABLE = "PATHCODER_CASEBOOK"
_POSTGRESQL_LOCK = int.from_bytes(b"casebook")
_SQLITE_WAIT_SECONDS = 3600
_VALUES_IN_A_QUERY = 2000  # Databases limit the parameters of a statement.
_EXAMPLES = "as in sqlite:////srv/casebook.db or postgresql://user:password@host/database"


def now() -> datetime:
    """In UTC and without a zone, as the tables hold times."""
    return datetime.now(UTC).replace(tzinfo=None)


def rows_with(connection: sa.Connection, query: sa.Select, column: sa.ColumnElement, values: Iterable) -> list[sa.Row]:
    """The query's rows in which the column has one of the values, however many those are."""
    wanted = sorted(set(values))
    parts = (wanted[start : start + _VALUES_IN_A_QUERY] for start in range(0, len(wanted), _VALUES_IN_A_QUERY))
    return [row for part in parts for row in connection.execute(query.where(column.in_(part)))]


def _last_id(connection: sa.Connection, table: sa.Table) -> int:
    return connection.scalar(sa.select(sa.func.max(table.c.id))) or 0


class Change:
    """One transaction. It is recorded only if it adds something."""

    def __init__(self, connection: sa.Connection, command: str, who: str, started: datetime) -> None:
        self.connection = connection
        self.id = _last_id(connection, tables.changes) + 1
        self._row = {"id": self.id, "command": command, "who": who, "started": started}
        self._recorded = False

    def record(self, note: str = "") -> None:
        if self._recorded:
            return
        latest = self.connection.scalar(sa.select(sa.func.max(tables.changes.c.time)))
        # The clocks of two machines may differ, and `export --since` needs times that rise.
        time = max(now(), latest + timedelta(microseconds=1)) if latest else now()
        self.connection.execute(tables.changes.insert(), self._row | {"time": time, "note": note})
        self._recorded = True

    def add(self, table: sa.Table, rows: Sequence[dict[str, Any]]) -> range:
        """Gives the ids of the new rows."""
        first = _last_id(self.connection, table) + 1
        self.attach(table, [row | {"id": number, "change": self.id} for number, row in enumerate(rows, first)])
        return range(first, first + len(rows))

    def attach(self, table: sa.Table, rows: Sequence[dict[str, Any]]) -> None:
        """Add rows that are parts of others, and have no id of their own."""
        if rows:
            self.record()
            self.connection.execute(table.insert(), rows)


class Casebook:
    def __init__(self, connection: sa.Connection, command: str, who: str) -> None:
        self.connection = connection
        self._command = command
        self._who = who
        self._started = now()

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """A transaction that no other writer overlaps. Outside one, each statement stands alone."""
        connection = self.connection
        if connection.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql("BEGIN ISOLATION LEVEL READ COMMITTED")
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_POSTGRESQL_LOCK)))
        try:
            yield
        except BaseException:
            if not connection.invalidated:
                connection.connection.rollback()
            raise
        connection.exec_driver_sql("COMMIT")

    @contextmanager
    def change(self) -> Iterator[Change]:
        with self._locked():
            yield Change(self.connection, self._command, self._who, self._started)

    def latest_change(self) -> int:
        """It waits for a change that is under way, so none with an earlier time can still appear."""
        with self._locked():
            return _last_id(self.connection, tables.changes)

    def change_at(self, time: datetime) -> int:
        """The last change made by then, or 0."""
        changes = tables.changes.c
        return self.connection.scalar(sa.select(sa.func.max(changes.id)).where(changes.time <= time)) or 0

    def time_of(self, change: int) -> datetime | None:
        return self.connection.scalar(sa.select(tables.changes.c.time).where(tables.changes.c.id == change))

    def _format(self) -> int | None:
        if not sa.inspect(self.connection).has_table(tables.VERSION_TABLE):
            return None
        found = self.connection.scalar(sa.select(sa.column("version_num")).select_from(sa.table(tables.VERSION_TABLE)))
        return format_versions.readable("casebook", int(str(found)) if str(found).isdecimal() else found)

    def bring_up_to_date(self, create: bool) -> None:
        found = self._format()
        if found == format_versions.VERSIONS["casebook"]:
            return
        if found is None and not create:
            raise _no_casebook()
        from alembic import command
        from alembic.config import Config

        config = Config(attributes={"connection": self.connection})
        config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
        with self._locked():
            command.upgrade(config, "head")


def _no_casebook() -> InputError:
    return InputError(f"There is no casebook yet. `pathcoder ingest` makes one, or point {VARIABLE} at yours.")


def address() -> sa.URL:
    given = os.environ.get(VARIABLE)
    if not given:
        return sa.URL.create("sqlite", database=str(home_folder() / "casebook.db"))
    try:
        url = sa.make_url(given)
    except sa.exc.ArgumentError, ValueError:
        raise InputError(f"{VARIABLE} is not a database's URL, {_EXAMPLES}.") from None
    if not sqlite_path(url) and url.get_backend_name() != "postgresql":
        raise InputError(f"The casebook is a SQLite file or a PostgreSQL database, {_EXAMPLES}. Correct {VARIABLE}.")
    return url


def sqlite_file() -> Path | None:
    return sqlite_path(address())


@contextmanager
def open_casebook(command: str, who: str = "", create: bool = False) -> Iterator[Casebook]:
    """`command` and `who` are recorded with each change."""
    file = sqlite_file()
    if file and not file.exists():
        if not create:
            raise _no_casebook()
        private_folder(file.parent)
        file.touch(mode=0o600)
    try:
        engine = sa.create_engine(
            address(),
            poolclass=sa.NullPool,
            hide_parameters=True,
            isolation_level="AUTOCOMMIT",
            connect_args={"timeout": _SQLITE_WAIT_SECONDS} if file else {},
        )
    except ImportError:
        raise InputError("A casebook on PostgreSQL needs its driver: pip install 'pathcoder[postgres]'") from None
    try:
        with engine.connect() as connection:
            if file:
                connection.exec_driver_sql("PRAGMA foreign_keys = ON")
                connection.exec_driver_sql("PRAGMA secure_delete = ON")
            casebook = Casebook(connection, command, who)
            casebook.bring_up_to_date(create)
            yield casebook
    except sa.exc.DBAPIError as error:
        cause = getattr(error.orig, "sqlite_errorname", type(error.orig).__name__)
        raise FaultError(
            f"The casebook could not be used ({cause}). Check {VARIABLE}, your rights and the free space. "
            "Finished work is kept: run the same command again."
        ) from None
