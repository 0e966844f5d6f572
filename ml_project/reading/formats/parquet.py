"""Parquet, a batch at a time, and only the columns that are ours."""

from collections.abc import Iterator
from typing import IO
from urllib.parse import unquote

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from ml_project.errors import InputError
from ml_project.reading import limits
from ml_project.reading.context import ReadContext
from ml_project.reading.records.raw import RawRecords, from_columns
from ml_project.reading.sources.input_file import InputFile, seekable

_BUFFER_BYTES = 1 << 20


def read(stream: IO[bytes], file: InputFile, context: ReadContext) -> Iterator[RawRecords]:
    try:
        yield from _batches(stream, file, context)
    except (pa.ArrowInvalid, pa.ArrowNotImplementedError, UnicodeError, OSError) as error:
        # Arrow reports a page that it cannot decode as an OSError without a number.
        if getattr(error, "errno", None):
            raise
        raise InputError(limits.DAMAGED) from None


def _batches(stream: IO[bytes], file: InputFile, context: ReadContext) -> Iterator[RawRecords]:
    with seekable(stream) as whole:
        # Without a buffer size a whole row group is loaded, and that is often the whole file.
        table = pq.ParquetFile(whole, buffer_size=_BUFFER_BYTES, pre_buffer=False)
        header = tuple(table.schema_arrow.names)
        positions = context.columns.of_table(header)
        partitions = {ours: value for ours, value in _partitions(file.name, context).items() if ours not in positions}
        names = [header[place] for places in positions.values() for place in places]
        if len(set(names)) < len(names):
            raise InputError("two columns have the same name. Remove or rename one")
        row = 1
        for batch in table.iter_batches(_batch_rows(table.metadata), columns=names, use_threads=False):
            batch.validate(full=True)
            columns = {ours: [batch[header[place]] for place in places] for ours, places in positions.items()}
            columns |= {ours: [pa.repeat(value, len(batch))] for ours, value in partitions.items()}
            yield from_columns(file.shown, np.arange(row, row + len(batch)), columns)
            row += len(batch)


def _partitions(path: str, context: ReadContext) -> dict[str, str]:
    """A partitioned data set keeps some columns in the names of its folders, as in `registry=KY/`."""
    pairs = dict(unquote(folder).split("=", 1) for folder in path.split("/")[:-1] if "=" in folder)
    values = [value.replace("__HIVE_DEFAULT_PARTITION__", "") for value in pairs.values()]
    return {ours: values[places[0]] for ours, places in context.columns.match(tuple(pairs)).items()}


def _batch_rows(metadata: pq.FileMetaData) -> int:
    groups = map(metadata.row_group, range(metadata.num_row_groups))
    row_bytes = max((group.total_byte_size // max(group.num_rows, 1) for group in groups), default=0)
    return max(1, min(limits.BATCH_ROWS, limits.BATCH_BYTES // max(row_bytes, 1)))
