"""What a format's reader yields: records under our column names, with their values as they were written.

A reader yields a dict for one record, or a RecordBatch where the format is read by columns. Both carry
`file` and `row`, and `problem` for a record that could not be read.
"""

import base64
import datetime
from collections.abc import Sequence
from decimal import Decimal
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ml_project.reading.records.sections import join_texts

Record = dict[str, Any]
type RawRecords = Record | pa.RecordBatch

_EXACT_UP_TO = 2**53  # A float holds every whole number below this.


def rejected(file: str, row: int, problem: str) -> Record:
    return {"file": file, "row": row, "problem": problem}


def cell_text(value: object) -> str:
    """A typed cell as it would have been written: 8500.0 is 8500, and a null is empty."""
    if isinstance(value, str):
        return value
    if value is None or value != value:  # Only NaN and its kin differ from themselves.
        return ""
    if isinstance(value, float | Decimal) and abs(value) < _EXACT_UP_TO and value == int(value):  # type: ignore[operator]
        return str(int(value))
    if isinstance(value, datetime.datetime) and value.time() != datetime.time.min:
        return value.isoformat(" ", "seconds")
    if isinstance(value, datetime.date):
        return value.isoformat()[:10]
    if isinstance(value, bytes | memoryview):
        # A PDF goes on in Base64, as it would be in a format that has no bytes.
        return base64.b64encode(value).decode() if value[:5] == b"%PDF-" else str(value, "utf-8", "surrogateescape")
    if isinstance(value, list):
        return "\n".join(map(cell_text, value))
    return str(value)


def from_cells(file: str, row: int, cells: Sequence[object], positions: dict[str, list[int]]) -> Record:
    """One row of a table as a record."""
    record: Record = {"file": file, "row": row}
    for ours, places in positions.items():
        if len(places) > 1:
            record[ours] = "\n".join([cell_text(cells[place]) for place in places if place < len(cells)])
        else:
            record[ours] = cell_text(cells[places[0]]) if places[0] < len(cells) else ""
    return record


def from_columns(file: str, rows: np.ndarray, columns: dict[str, list[pa.Array]]) -> pa.RecordBatch:
    """Columns of any type as a batch of records."""
    texts = {ours: join_texts([_column_text(array, ours) for array in arrays]) for ours, arrays in columns.items()}
    return pa.record_batch({"file": pa.repeat(file, len(rows)), "row": rows, **texts})


def _column_text(array: pa.Array, name: str) -> pa.Array:
    if pa.types.is_dictionary(array.type):
        array = array.dictionary_decode()
    if pa.types.is_timestamp(array.type) and name not in ("result_time", "message_time"):
        array = array.cast(pa.date32())
    is_binary = array.type in (pa.binary(), pa.large_binary())
    if is_binary and not pc.any(pc.starts_with(array, "%PDF-"), min_count=0).as_py():
        array = array.cast(pa.string())
    if array.type in (pa.string(), pa.large_string(), pa.string_view()):
        array = array.cast(pa.string())
        return pc.fill_null(array, "") if array.null_count else array
    return pa.array(map(cell_text, array.to_pylist()), pa.string())
