"""Parquet, one row group to a batch."""

from collections.abc import Iterable
from itertools import chain
from typing import IO

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq


def write(batches: Iterable[pd.DataFrame], stream: IO[bytes]) -> None:
    tables = (pa.Table.from_pandas(batch, preserve_index=False, nthreads=1) for batch in batches)
    first = next(tables, pa.table({}))
    with pq.ParquetWriter(stream, first.schema) as writer:
        for table in chain([first], tables):
            writer.write_table(table.cast(first.schema))
