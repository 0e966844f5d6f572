"""Labelled reports that a packaged model is tested on."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from ml_project.data.corpus import IDENTITY, Corpus

_TEXT = "text.parquet"


def write(corpus: Corpus, chosen: np.ndarray, patient: np.ndarray, tasks: Sequence[str], folder: Path) -> None:
    index = corpus.index.assign(patient=patient).loc[chosen, [*IDENTITY, "patient", "fingerprint", *tasks]]
    index.reset_index(drop=True).to_parquet(folder / "index.parquet")
    with pq.ParquetWriter(folder / _TEXT, pa.schema({"text": pa.large_string()})) as out:
        for texts in corpus.texts(chosen):
            out.write_table(pa.table({"text": texts}))


def truth(folder: Path) -> pd.DataFrame:
    """The reports without their text: who and where, `patient`, `fingerprint`, and a column for each task."""
    return pd.read_parquet(folder / "index.parquet")


def reports(folder: Path) -> Iterator[pd.DataFrame]:
    """The texts in the same order, numbered, as a coder takes them."""
    start = 0
    for batch in pq.ParquetFile(folder / _TEXT).iter_batches(4096):
        numbers = map(str, range(start, start := start + len(batch)))
        yield batch.to_pandas().assign(report_id=list(numbers))


def text_file(folder: Path) -> Path:
    return folder / _TEXT
