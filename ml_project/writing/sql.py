"""Rows added to a database table in one transaction. The table is created if it is not there."""

from collections.abc import Callable, Collection, Iterable, Sequence

import pandas as pd
import pyarrow as pa
import sqlalchemy as sa

from ml_project.errors import InputError
from ml_project.storage.addresses import SqlSource
from ml_project.storage.database import connect, schema_and_name
from ml_project.storage.spool import Spool, spool

# SQL Server and Oracle cannot index, join or compare their unbounded types as they do others.
KEY_CHARACTERS = 255
_PROSE = ("text", "problem", "reason", "_top3", "_phrases")
# Oracle reserves these, and SQLAlchemy does not know it.
_RESERVED = """
    access add audit column current file immediate increment initial maxextents mlslabel modify noaudit offline
    online privileges row rowid rownum rows session successful sysdate user validate whenever
"""


def table_for(schema: pa.Schema, name: str) -> sa.Table:
    owner, table = schema_and_name(name)
    columns = (sa.Column(field.name, _sql_type(field), quote=_quote(field.name)) for field in schema)
    return sa.Table(table, sa.MetaData(owner), *columns, quote=_quote(table))


def _quote(name: str) -> bool | None:
    """None leaves it to SQLAlchemy."""
    return True if name.lower() in _RESERVED.split() else None


def _sql_type(field: pa.Field) -> sa.types.TypeEngine:
    if pa.types.is_boolean(field.type):
        return sa.Boolean()
    if pa.types.is_integer(field.type):
        return sa.BigInteger()
    if pa.types.is_floating(field.type):
        return sa.Double()
    if field.name.endswith(_PROSE):
        return sa.UnicodeText().with_variant(sa.NVARCHAR(None), "mssql")
    return sa.Unicode(KEY_CHARACTERS)


class SqlTable:
    """A table that is there already keeps its own spelling of the names, and may lack the `optional` columns."""

    def __init__(
        self, destination: SqlSource, optional: Collection[str] = (), key: Sequence[str] | None = None
    ) -> None:
        """Without a `key`, rows are added. With one, they replace those that agree with them on its columns.

        So a key of no columns replaces every row.
        """
        if not destination.table:
            raise InputError("Output cannot go to a query. Give `table` in its place.")
        self._destination = destination
        self._name = destination.table
        self._optional = [name for name in optional if name not in (key or ())]
        self._key = key
        with connect(destination, to_write=True) as connection:
            self._existing = _reflect(connection, self._name)
            self._keeps_to_lengths = connection.dialect.name != "sqlite"

    def check_lengths(self, batch: pd.DataFrame) -> None:
        """Refuse a value that its column would not take, or would cut."""
        if not self._keeps_to_lengths:
            return
        for name, length in self._lengths(list(batch.columns)).items():
            if pd.api.types.is_string_dtype(batch[name]) and (batch[name].str.len() > length).any():
                raise InputError(
                    f"A value of {name} is longer than the {length} characters of its column in {self._name}. "
                    "Give the table a wider column."
                )

    def _lengths(self, names: list[str]) -> dict[str, int]:
        """Of the columns that have a limit."""
        if self._existing is None:
            return {name: KEY_CHARACTERS for name in names if not name.endswith(_PROSE)}
        columns = _matched(self._existing, names)
        return {name: length for name, column in columns.items() if (length := getattr(column.type, "length", None))}

    def write(self, batches: Iterable[pd.DataFrame], tell: Callable[[str], None]) -> None:
        """The table is tried when the first batch comes, which can be an empty one."""
        table = None
        # The rows wait on disk, so that the transaction is short and never blocks the reading of reports.
        with spool() as rows:
            for batch in batches:
                arrow = pa.RecordBatch.from_pandas(batch, preserve_index=False, nthreads=1)
                if table is None:
                    table = table_for(arrow.schema, self._name) if self._existing is None else self._existing
                    self._check_columns(table, arrow.schema.names, tell)
                    self._try(table, arrow.schema.names)
                self.check_lengths(batch)
                if len(batch):
                    rows.add(arrow)
            if table is not None:
                self._insert(rows, table)

    def _check_columns(self, table: sa.Table, names: list[str], tell: Callable[[str], None]) -> None:
        matched = _matched(table, names)
        missing = [name for name in names if name not in matched]
        if needed := [name for name in missing if name not in self._optional]:
            raise InputError(f"{self._name} has no column {', '.join(needed)}. Add it, or name another table.")
        filled = {column.name for column in matched.values()}
        for column in table.columns:
            has_default = column.server_default is not None or column is table.autoincrement_column
            if column.name not in filled and not column.nullable and not has_default:
                raise InputError(f"{self._name} needs a value in {column.name}. Give that column a default.")
        if missing:
            tell(f"{self._name} has no column {', '.join(missing)}, so its rows do not get that. Add it to have it.")

    def _try(self, table: sa.Table, names: list[str]) -> None:
        """Find out now, not after hours of coding, whether the table may be created and written."""
        columns = list(_matched(table, names).values())
        with connect(self._destination, to_write=True) as connection:
            if self._existing is None:
                table.create(connection)
                table.drop(connection)
            else:
                nothing = sa.select(*(sa.cast(sa.null(), _castable(column)) for column in columns)).where(sa.false())
                connection.execute(table.insert().from_select(columns, nothing))

    def _insert(self, rows: Spool, table: sa.Table) -> None:
        with connect(self._destination, to_write=True) as connection, connection.begin():
            if connection.dialect.name == "sqlite":  # its driver would commit the CREATE on its own
                connection.exec_driver_sql("BEGIN")
            if self._existing is None and self._key is not None:
                sa.Index(None, table.c.report_id)  # It joins the table, and lets later exports find old rows.
            table.create(connection, checkfirst=True)
            if self._key is not None:
                _delete(connection, table, rows, self._key)
            for batch in rows:
                matched = _matched(table, batch.schema.names)
                values = {column.key: _values(batch[name], column) for name, column in matched.items()}
                connection.execute(table.insert(), pa.record_batch(values).to_pylist())


def _delete(connection: sa.Connection, table: sa.Table, rows: Spool, key: Sequence[str]) -> None:
    if not key:
        connection.execute(table.delete())
        return
    same = (column == sa.bindparam(f"old_{name}") for name, column in _matched(table, key).items())
    statement = table.delete().where(*same)
    for batch in rows:
        connection.execute(statement, pa.record_batch({f"old_{name}": batch[name] for name in key}).to_pylist())


def _castable(column: sa.Column) -> sa.types.TypeEngine:
    return sa.Unicode(1) if isinstance(column.type, sa.String | sa.types.NullType) else column.type


def _values(values: pa.Array, column: sa.Column) -> pa.Array:
    """A database without a boolean type holds 0 and 1."""
    if pa.types.is_boolean(values.type) and isinstance(column.type, sa.Integer):
        return values.cast(pa.int8())
    return values


def _matched(table: sa.Table, names: Iterable[str]) -> dict[str, sa.Column]:
    """The table's column for each of the names that it has, whatever their case."""
    by_name = {str(column.name).lower(): column for column in table.columns}
    return {name: by_name[name.lower()] for name in names if name.lower() in by_name}


def _reflect(connection: sa.Connection, name: str) -> sa.Table | None:
    owner, wanted = schema_and_name(name)
    inspector = sa.inspect(connection)
    if not inspector.has_table(wanted, owner):
        spellings = [one for one in inspector.get_table_names(owner) if one.lower() == wanted.lower()]
        if not spellings:
            return None
        wanted = spellings[0]

    def quote_reserved(_inspector: object, _table: object, column: dict) -> None:
        if _quote(str(column["name"])):
            # Oracle's AUDIT is reflected as audit, which in quotes would be another name.
            dialect = connection.dialect
            stored = dialect.denormalize_name(column["name"]) if dialect.requires_name_normalize else column["name"]
            column["name"] = sa.quoted_name(stored, True)

    listeners = [("column_reflect", quote_reserved)]
    return sa.Table(
        wanted,
        sa.MetaData(owner),
        autoload_with=connection,
        resolve_fks=False,
        listeners=listeners,
        quote=_quote(wanted),
    )
