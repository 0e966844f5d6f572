"""Parquet, a batch at a time, and only the columns that are ours."""

from collections.abc import Iterator
from typing import IO

import numpy as np
import pyarrow.parquet as pq

from ml_project.data.readers import limits
from ml_project.data.readers.input_file import InputFile, seekable
from ml_project.data.readers.raw import Piece, Reading, from_columns


def read(stream: IO[bytes], file: InputFile, reading: Reading) -> Iterator[Piece]:
    with seekable(stream) as whole:
        # Without a buffer size a whole row group is loaded, and that is often the whole file.
        table = pq.ParquetFile(whole, buffer_size=1 << 20, pre_buffer=False)
        header = tuple(table.schema_arrow.names)
        if not reading.columns.is_header(header):
            raise reading.columns.no_header()
        positions = reading.columns.match(header)
        names = [header[place] for places in positions.values() for place in places]
        row = 1
        for batch in table.iter_batches(_batch_rows(table.metadata), columns=names, use_threads=False):
            batch.validate(full=True)
            columns = {ours: [batch[header[place]] for place in places] for ours, places in positions.items()}
            yield from_columns(file.shown, np.arange(row, row + len(batch)), columns)
            row += len(batch)


def _batch_rows(metadata: pq.FileMetaData) -> int:
    groups = map(metadata.row_group, range(metadata.num_row_groups))
    row_bytes = max((group.total_byte_size // max(group.num_rows, 1) for group in groups), default=0)
    return max(1, min(limits.BATCH_ROWS, limits.BATCH_BYTES // max(row_bytes, 1)))
