"""Raw records gathered into batches of a bounded size."""

from collections.abc import Iterable, Iterator
from itertools import chain

import pyarrow as pa

from ml_project.reading import limits
from ml_project.reading.records.raw import RawRecords, Record
from ml_project.reading.sources.text_lines import UNDECODED

UNDECODABLE = "the record is in another encoding. Save the file as UTF-8, or set `encoding` (such as cp1252)"


def batched(raw: Iterable[RawRecords]) -> Iterator[pa.RecordBatch]:
    """Gather single records into batches and cut large ones, keeping their order."""
    records: list[Record] = []
    size = 0
    for item in raw:
        if isinstance(item, dict):
            records.append(item)
            size += sum([len(value) for value in item.values() if isinstance(value, str)])
            if len(records) < limits.BATCH_ROWS and size < limits.BATCH_BYTES:
                continue
        if records:
            yield _as_batch(records)
            records = []
            size = 0
        if not isinstance(item, dict) and len(item):
            rows = max(1, min(limits.BATCH_ROWS, len(item) * limits.BATCH_BYTES // item.nbytes))
            yield from (item.slice(start, rows) for start in range(0, len(item), rows))
    if records:
        yield _as_batch(records)


def _as_batch(records: list[Record]) -> pa.RecordBatch:
    try:
        return _by_column(records)
    except UnicodeEncodeError:
        return _by_column(list(map(_decoded, records)))


def _by_column(records: list[Record]) -> pa.RecordBatch:
    names = dict.fromkeys(chain.from_iterable(records))
    return pa.record_batch({name: [record.get(name, "") for record in records] for name in names})


def _decoded(record: Record) -> Record:
    """Reject a record that has bytes which could not be decoded, keeping its other values."""
    kept = {name: value for name, value in record.items() if not (isinstance(value, str) and UNDECODED.search(value))}
    return kept if len(kept) == len(record) else {"file": "a file", **kept, "problem": UNDECODABLE}
