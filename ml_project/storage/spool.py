"""Batches set aside on disk, in a private file that has no name and so is gone even after a kill."""

import json
import mmap
import tempfile
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import groupby
from typing import IO, Any

import pyarrow as pa

_MOST_UNWRITTEN_CHARACTERS = 1_000_000


class Spool:
    """Add all the batches. Then go through them, or take rows by their numbers."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._byte_spans: list[tuple[int, int]] = []
        self._first_rows: list[int] = []
        self.rows = 0
        self.schema: pa.Schema | None = None

    def add(self, batch: pa.RecordBatch) -> None:
        self.schema = self.schema or batch.schema
        if batch.schema != self.schema:
            batch = batch.cast(self.schema)
        start = self._file.tell()
        self._file.write(batch.serialize())
        self._file.flush()
        self._byte_spans.append((start, self._file.tell()))
        self._first_rows.append(self.rows)
        self.rows += len(batch)

    def __iter__(self) -> Iterator[pa.RecordBatch]:
        return map(self._batch, range(len(self._byte_spans)))

    def take(self, rows: Iterable[int]) -> Iterator[dict[str, Any]]:
        """The rows with these numbers. It is quickest if they are in order."""
        for part in self.parts(rows):
            yield from part.to_pylist()

    def parts(self, rows: Iterable[int]) -> Iterator[pa.RecordBatch]:
        """The same rows, in batches."""
        for number, wanted in groupby(rows, lambda row: bisect_right(self._first_rows, row) - 1):
            yield self._batch(number).take([row - self._first_rows[number] for row in wanted])

    def _batch(self, number: int) -> pa.RecordBatch:
        """Mapped, so that a few rows cost only their own pages."""
        start, end = self._byte_spans[number]
        page_start = start - start % mmap.ALLOCATIONGRANULARITY
        pages = mmap.mmap(self._file.fileno(), end - page_start, access=mmap.ACCESS_READ, offset=page_start)
        return pa.ipc.read_record_batch(pa.py_buffer(pages).slice(start - page_start), self.schema)


class RecordSpool:
    """A spool for single records that need not have the same keys."""

    def __init__(self, batches: Spool) -> None:
        self._batches = batches
        self._unwritten: list[str] = []
        self._characters = 0

    def add(self, record: dict[str, Any]) -> int:
        """Gives the number to take it by."""
        number = self._batches.rows + len(self._unwritten)
        self._unwritten.append(json.dumps(record))
        self._characters += len(self._unwritten[-1])
        if self._characters > _MOST_UNWRITTEN_CHARACTERS:
            self._write()
        return number

    def take(self, numbers: Iterable[int]) -> Iterator[dict[str, Any]]:
        self._write()
        return (json.loads(row["json"]) for row in self._batches.take(numbers))

    def _write(self) -> None:
        if self._unwritten:
            self._batches.add(pa.record_batch({"json": self._unwritten}))
        self._unwritten = []
        self._characters = 0


@contextmanager
def spool() -> Iterator[Spool]:
    with tempfile.TemporaryFile() as file:
        yield Spool(file)
