"""What a format's reader yields: records under our column names, with their values as they were written.

A reader yields a dict for one record, or a RecordBatch where the format is read by columns. Both carry
`file` and `row`, and `problem` for a record that could not be read.
"""

import datetime
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice
from typing import Any, TypeAlias

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ml_project.reading import limits
from ml_project.reading.log import ReadLog
from ml_project.reading.options import ReadOptions
from ml_project.reading.records.columns import ColumnMap
from ml_project.reading.records.sections import join_texts

Record = dict[str, Any]
Piece: TypeAlias = Record | pa.RecordBatch

UNDECODABLE = "the record is in another encoding. Save the file as UTF-8, or set `encoding` (such as cp1252)"


@dataclass(frozen=True)
class Reading:
    """What every reader needs."""

    options: ReadOptions
    columns: ColumnMap
    log: ReadLog


def rejected(file: str, row: int, problem: str) -> Record:
    return {"file": file, "row": row, "problem": problem}


def cell_text(value: object) -> str:
    """A typed cell as it would have been written: 8500.0 is 8500, and a null is empty."""
    if isinstance(value, str):
        return value
    if value is None or value != value:
        return ""
    if isinstance(value, float | Decimal) and abs(value) < 2**53 and value == int(value):  # type: ignore[operator]
        return str(int(value))
    if isinstance(value, datetime.date):
        return value.isoformat()[:10]
    if isinstance(value, bytes | memoryview):
        return str(value, "utf-8", "surrogateescape")
    if isinstance(value, list):
        return "\n".join(map(cell_text, value))
    return str(value)


def from_cells(file: str, row: int, cells: Sequence[object], positions: dict[str, list[int]]) -> Record:
    """One row of a table as a record."""
    record: Record = {"file": file, "row": row}
    for ours, places in positions.items():
        record[ours] = "\n".join([cell_text(cells[place]) for place in places if place < len(cells)])
    return record


def from_columns(file: str, rows: np.ndarray, columns: dict[str, list[pa.Array]]) -> pa.RecordBatch:
    """Columns of any type as a batch of records."""
    texts = {ours: join_texts([_column_text(array) for array in arrays]) for ours, arrays in columns.items()}
    return pa.record_batch({"file": pa.repeat(file, len(rows)), "row": rows, **texts})


def _column_text(array: pa.Array) -> pa.Array:
    if pa.types.is_dictionary(array.type):
        array = array.dictionary_decode()
    if pa.types.is_timestamp(array.type):
        array = array.cast(pa.date32())
    if array.type in (pa.string(), pa.large_string(), pa.string_view(), pa.binary(), pa.large_binary()):
        array = array.cast(pa.string())
        return pc.fill_null(array, "") if array.null_count else array
    return pa.array(map(cell_text, array.to_pylist()), pa.string())


def find_header(rows: Iterable[Sequence[str]], columns: ColumnMap) -> tuple[int, tuple[str, ...]] | None:
    """The row number and the cells of the header, which may lie under a title.

    A title can be one of our names, such as "Pathology report", so the row with the most of them wins, even if it
    lacks what is wanted: otherwise a heading inside a report would pass for the header. Check it with `is_header`.
    """
    found = [
        (-known, not columns.is_header(cells), number, tuple(cells))
        for number, cells in enumerate(islice(rows, limits.HEADER_ROWS), 1)
        if (known := len({cell for cell in cells if columns.knows(cell)}))
    ]
    return min(found)[2:] if found else None


def batched(pieces: Iterable[Piece]) -> Iterator[pa.RecordBatch]:
    """Gather single records into batches and cut large ones, keeping their order."""
    records: list[Record] = []
    size = 0
    for piece in pieces:
        if isinstance(piece, dict):
            records.append(piece)
            size += sum([len(value) for value in piece.values() if isinstance(value, str)])
            if len(records) < limits.BATCH_ROWS and size < limits.BATCH_BYTES:
                continue
        if records:
            yield _from_records(records)
            records, size = [], 0
        if not isinstance(piece, dict) and len(piece):
            rows = max(1, min(limits.BATCH_ROWS, len(piece) * limits.BATCH_BYTES // piece.nbytes))
            yield from (piece.slice(start, rows) for start in range(0, len(piece), rows))
    if records:
        yield _from_records(records)


def _from_records(records: list[Record]) -> pa.RecordBatch:
    names = dict.fromkeys(name for record in records for name in record)
    try:
        return pa.record_batch({name: [record.get(name, "") for record in records] for name in names})
    except UnicodeEncodeError:
        return _from_records([_decodable(record) for record in records])


def _decodable(record: Record) -> Record:
    """Reject a record that has bytes which could not be decoded, keeping its other values."""
    kept = {
        name: value
        for name, value in record.items()
        if not isinstance(value, str) or value.encode(errors="replace").decode() == value
    }
    return kept if len(kept) == len(record) else {"file": "a file", **kept, "problem": UNDECODABLE}
