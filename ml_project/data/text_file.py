"""The texts of some reports, in order, as a Parquet file in the data store."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

NAME = "text.parquet"
SCHEMA = pa.schema({"text": pa.large_string()})
_BATCH_ROWS = 4096


def write(folder: Path, batches: Iterable[pa.Array]) -> None:
    with pq.ParquetWriter(folder / NAME, SCHEMA) as out:
        for texts in batches:
            out.write_table(pa.table({"text": texts}))


def read(folder: Path) -> Iterator[pa.Array]:
    return (batch["text"] for batch in pq.ParquetFile(folder / NAME).iter_batches(_BATCH_ROWS))


def read_rows(folder: Path, rows: np.ndarray) -> Iterator[tuple[np.ndarray, pa.Array]]:
    """Some of the rows at a time, with their texts. `rows` is in rising order."""
    if not len(rows):
        yield rows, pa.array([], pa.large_string())
    start = 0
    for texts in read(folder):
        first, last = np.searchsorted(rows, [start, start + len(texts)])
        if last > first:
            yield rows[first:last], texts.take(rows[first:last] - start)
        start += len(texts)
