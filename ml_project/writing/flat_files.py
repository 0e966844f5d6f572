"""CSV, TSV, JSON Lines and Parquet, a batch at a time."""

from collections.abc import Iterable
from itertools import chain
from typing import IO

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq


def _as_text(column: pd.Series) -> pd.Series:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    formula = column.str.match(r"\s*[=+@-]", na=False)
    return column.mask(formula, "'" + column[formula]) if formula.any() else column


def write_delimited(batches: Iterable[pd.DataFrame], stream: IO[bytes], delimiter: str) -> None:
    for number, batch in enumerate(batches):
        texts = {name: _as_text(column) for name, column in batch.items() if pd.api.types.is_string_dtype(column)}
        # The csv module quotes a bare carriage return only if the line end has one.
        rows = batch.assign(**texts).to_csv(sep=delimiter, header=number == 0, index=False, lineterminator="\r\n")
        stream.write(rows.encode())


def write_json_lines(batches: Iterable[pd.DataFrame], stream: IO[bytes]) -> None:
    """All is escaped to ASCII, so that no character can pass for a line end."""
    for batch in batches:
        if len(batch):
            stream.write(batch.to_json(orient="records", lines=True, double_precision=15).encode())


def write_parquet(batches: Iterable[pd.DataFrame], stream: IO[bytes]) -> None:
    tables = (pa.Table.from_pandas(batch, preserve_index=False, nthreads=1) for batch in batches)
    first = next(tables, pa.table({}))
    with pq.ParquetWriter(stream, first.schema) as writer:
        for table in filter(len, chain([first], tables)):
            writer.write_table(table.cast(first.schema))
