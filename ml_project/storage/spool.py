"""Batches set aside on disk, in a private file that has no name and so is gone even after a kill."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

import pyarrow as pa


class Spool:
    """Add all the batches, then go through them."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._sizes: list[int] = []
        self.schema: pa.Schema | None = None

    def add(self, batch: pa.RecordBatch) -> None:
        self.schema = self.schema or batch.schema
        self._sizes.append(self._file.write(batch.cast(self.schema).serialize()))

    def __iter__(self) -> Iterator[pa.RecordBatch]:
        self._file.seek(0)
        for size in self._sizes:
            yield pa.ipc.read_record_batch(pa.py_buffer(self._file.read(size)), self.schema)


@contextmanager
def spool() -> Iterator[Spool]:
    with tempfile.TemporaryFile() as file:
        yield Spool(file)
