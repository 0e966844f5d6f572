"""All the reports that were read: the text in a private temporary file, the rest in memory."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa

from ml_project.data import text_file
from ml_project.data.near_duplicates import copies
from ml_project.errors import InputError
from ml_project.text.tokeniser import fingerprints

IDENTITY = ["report_id", "patient_id", "patient_scope", "tumor_id", "registry", "facility", "date", "year"]
TRAIN_ONLY = "train_only"
"""Marks reports that are no fair sample of a feed, and so may not set or test a threshold."""
INDEX_FILE = "index.parquet"
"""In a folder of training or held-out data: a row for each report, without its text."""


def _own_copy(table: pd.DataFrame) -> pd.DataFrame:
    """A reader's columns can be views of a mapped file that holds the texts too, and would keep all of it open."""
    copy = pa.Table.from_pandas(table, preserve_index=False, nthreads=1).take(np.arange(len(table)))
    return copy.to_pandas(use_threads=False).set_axis(table.index)


class Corpus:
    """`index` has, for each report, IDENTITY, the labels, their number (`labels`), `fingerprint`, TRAIN_ONLY."""

    def __init__(self, batches: Iterable[pd.DataFrame], tasks: Sequence[str], scratch: Path) -> None:
        self._path = scratch / "text.arrow"
        parts = []
        digest = hashlib.sha256()
        options = pa.ipc.IpcWriteOptions(compression="lz4")
        with pa.ipc.new_stream(str(self._path), text_file.SCHEMA, options=options) as out:
            for batch in batches:
                out.write_table(pa.Table.from_pandas(batch[["text"]], text_file.SCHEMA, preserve_index=False))
                part = _own_copy(batch[[*IDENTITY, *tasks]]).assign(fingerprint=fingerprints(batch.text))
                digest.update(pd.util.hash_pandas_object(batch[["text", *IDENTITY, *tasks]], index=False).to_numpy())
                if TRAIN_ONLY in batch:
                    digest.update(batch[TRAIN_ONLY].to_numpy(bool).tobytes())
                parts.append(part.assign(**{TRAIN_ONLY: batch.get(TRAIN_ONLY, False)}))
        if not sum(map(len, parts)):
            raise InputError("The data holds no readable report. `pathcoder inspect` shows what was read.")
        self.index = pd.concat(parts, ignore_index=True)
        self.index["labels"] = (self.index[list(tasks)] != "").sum(axis=1)
        self.tasks = list(tasks)
        self.digest = digest.hexdigest()

    @cached_property
    def copies(self) -> np.ndarray:
        """A number for each report, the same for near-duplicates."""
        everything = np.ones(len(self.index), bool)
        return copies(lambda: self.texts(everything), len(self.index))

    def texts(self, chosen: np.ndarray) -> Iterator[pa.Array]:
        """The texts where the mask is true, batch by batch."""
        start = 0
        with pa.OSFile(str(self._path)) as file:
            for batch in pa.ipc.open_stream(file):
                mask = chosen[start : start + len(batch)]
                start += len(batch)
                if mask.any():
                    yield batch["text"].filter(mask)
