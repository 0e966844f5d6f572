"""Labelled reports that a packaged model is tested on, or adapted to."""

import hashlib
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

from ml_project.data import text_file
from ml_project.data.corpus import IDENTITY, INDEX_FILE, TRAIN_ONLY, Corpus
from ml_project.tasks.catalogue import is_free_text
from ml_project.tasks.classes import Classes, with_rare_pooled


def write(corpus: Corpus, chosen: np.ndarray, patient: np.ndarray, classes: Classes, folder: Path) -> None:
    marks = [TRAIN_ONLY] if corpus.index[TRAIN_ONLY][chosen].any() else []
    columns = [*IDENTITY, "patient", "fingerprint", *classes.tasks, *marks]
    index = corpus.index.assign(patient=patient).loc[chosen, columns]
    for task in filter(is_free_text, classes.tasks):  # The analyses name the hold-out's labels.
        index[task] = with_rare_pooled(index[task], classes.codes[task])
    index.reset_index(drop=True).to_parquet(folder / INDEX_FILE)
    text_file.write(folder, corpus.texts(chosen))


def truth(folder: Path) -> pd.DataFrame:
    """The reports without their text: who and where, `patient`, `fingerprint`, and a column for each task."""
    return pd.read_parquet(folder / INDEX_FILE)


def content_digest(index: pd.DataFrame) -> str:
    """Of the reports' words alone, so that it is the same whatever their order and labels, and the training data."""
    return hashlib.sha256(np.unique(index.fingerprint).astype("<u8").tobytes()).hexdigest()


def reports(folder: Path) -> Iterator[pd.DataFrame]:
    """The texts in the same order, numbered and with their labs, as a coder takes them."""
    labs = pd.read_parquet(folder / INDEX_FILE, columns=["facility"]).facility.to_numpy()
    start = 0
    for texts in text_file.read(folder):
        numbers = range(start, start + len(texts))
        yield pd.DataFrame({"text": texts.to_pandas(), "report_id": list(map(str, numbers)), "facility": labs[numbers]})
        start = numbers.stop
