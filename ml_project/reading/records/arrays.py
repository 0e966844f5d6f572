"""Small operations on batches of records, in which every value is text and an empty one is unknown."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ml_project.reading.log import ReadLog


def filled(array: pa.Array) -> pa.Array:
    return pc.not_equal(array, "")


def first_filled(arrays: list[pa.Array]) -> pa.Array:
    """In each row, the first value that is not empty."""
    result = arrays[0]
    for array in arrays[1:]:
        result = pc.if_else(filled(result), result, array)
    return result


def with_columns(records: pa.RecordBatch, columns: dict[str, pa.Array]) -> pa.RecordBatch:
    return pa.record_batch(dict(zip(records.schema.names, records.columns, strict=True)) | columns)


def with_rows(records: pa.RecordBatch, places: Sequence[int] | np.ndarray, rows: pa.RecordBatch) -> pa.RecordBatch:
    """The batch with other rows in some of its places."""
    if not len(places):
        return records
    order = np.arange(len(records))
    order[places] = len(records) + np.arange(len(places))
    return pa.concat_batches([records, rows.cast(records.schema)]).take(order)


def note(log: ReadLog, records: pa.RecordBatch, name: str, wrong: pa.Array, column: str, cause: str) -> None:
    """Log one cause for all the records where `wrong` is true."""
    if wrong.true_count:
        places = ((records["file"][at].as_py(), records["row"][at].as_py(), column) for at in np.flatnonzero(wrong))
        log.problem(name, cause, places, wrong.true_count)
