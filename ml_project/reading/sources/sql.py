"""A table or a query, streamed through SQLAlchemy in a transaction that is never committed."""

from collections.abc import Iterator

import sqlalchemy as sa

from ml_project.errors import InputError
from ml_project.reading.context import ReadContext
from ml_project.reading.records.columns import ColumnMap
from ml_project.reading.records.raw import RawRecords, from_cells
from ml_project.storage.addresses import SqlSource
from ml_project.storage.database import connect, schema_and_name, shown

_FETCH_ROWS = 500


def read(source: SqlSource, context: ReadContext) -> Iterator[RawRecords]:
    with connect(source) as connection:
        if connection.dialect.name == "sqlite":
            connection.exec_driver_sql("PRAGMA query_only = ON")
        elif connection.dialect.name == "postgresql":
            connection.execution_options(postgresql_readonly=True)
        try:
            with _rows(connection, source, context.columns) as rows:
                positions = context.columns.of_table(tuple(rows.keys()))
                name = shown(source)
                for row, cells in enumerate(rows, 1):
                    yield from_cells(name, row, cells, positions)
        except InputError as error:
            raise InputError(f"{shown(source)}: {error}.") from None


def _rows(connection: sa.Connection, source: SqlSource, columns: ColumnMap) -> sa.CursorResult:
    streamed = {"stream_results": True, "max_row_buffer": _FETCH_ROWS}
    if source.table:
        return connection.execute(_select(connection, source.table, columns), execution_options=streamed)
    # Sent as it is: a colon or a percent sign in it is not a parameter.
    return connection.exec_driver_sql(str(source.query), execution_options=streamed | {"no_parameters": True})


def _select(connection: sa.Connection, table: str, columns: ColumnMap) -> sa.Select:
    """Only our columns, and in the order of the primary key, so that every run reads the same."""
    schema, name = schema_and_name(table)
    inspector = sa.inspect(connection)
    if not inspector.has_table(name, schema):
        raise InputError("there is no such table or view. Correct `table` in the config")
    header = tuple(column["name"] for column in inspector.get_columns(name, schema))
    ours: list[sa.ColumnClause] = [
        sa.column(header[place]) for places in columns.of_table(header).values() for place in places
    ]
    key = inspector.get_pk_constraint(name, schema)["constrained_columns"]
    return sa.select(*ours).select_from(sa.table(name, schema=schema)).order_by(*map(sa.column, key))
