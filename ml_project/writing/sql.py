"""Rows added to a database table in one transaction. The table is created if it is not there."""

from collections.abc import Iterable

import pandas as pd
import pyarrow as pa
import sqlalchemy as sa

from ml_project.errors import InputError
from ml_project.storage.addresses import SqlSource
from ml_project.storage.database import connect, schema_and_name
from ml_project.storage.spool import Spool, spool


def write(batches: Iterable[pd.DataFrame], destination: SqlSource) -> None:
    if not destination.table:
        raise InputError("Output cannot go to a query. Give `table` in its place.")
    schema, name = schema_and_name(destination.table)
    with connect(destination, to_write=True) as connection:
        existing = _columns(connection, schema, name)
        if not existing:  # find out now, not after hours of coding, whether it may be created
            trial = sa.Table(name, sa.MetaData(schema), sa.Column("report_id", sa.Text))
            trial.create(connection)
            trial.drop(connection)
    # The rows wait on disk, so that the transaction is short and never blocks the reading of reports.
    with spool() as rows:
        for batch in batches:
            if existing and (missing := [column for column in batch if column not in existing]):
                raise InputError(f"{destination.table} has no column {', '.join(missing)}. Add it, or name another.")
            rows.add(pa.RecordBatch.from_pandas(batch, preserve_index=False, nthreads=1))
        if rows.schema:
            columns = (sa.Column(field.name, _sql_type(field.type)) for field in rows.schema)
            _insert(rows, sa.Table(name, sa.MetaData(schema), *columns), destination)


def _columns(connection: sa.Connection, schema: str | None, name: str) -> list[str]:
    inspector = sa.inspect(connection)
    return [one["name"] for one in inspector.get_columns(name, schema)] if inspector.has_table(name, schema) else []


def _sql_type(kind: pa.DataType) -> type[sa.types.TypeEngine]:
    if pa.types.is_boolean(kind):
        return sa.Boolean
    if pa.types.is_integer(kind):
        return sa.BigInteger
    return sa.Double if pa.types.is_floating(kind) else sa.Text


def _insert(rows: Spool, table: sa.Table, destination: SqlSource) -> None:
    with connect(destination, to_write=True) as connection, connection.begin():
        if connection.dialect.name == "sqlite":  # its driver would commit the CREATE on its own
            connection.exec_driver_sql("BEGIN")
        table.create(connection, checkfirst=True)
        for batch in filter(len, rows):
            connection.execute(table.insert(), batch.to_pylist())
