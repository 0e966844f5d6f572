"""Streams any number of reports with the papers' class counts and a large vocabulary, for benchmarks.

The words are nonsense. Only the shape of the data is realistic.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, product

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from ml_project.synthetic.corpus import COLUMNS, DAYS, FIRST_DAY
from ml_project.tasks.codes import SUBSITES

_BATCH = 10_000
_REGISTRIES = 6
_FACILITIES = 120
_VOCABULARY = 250_000
_WORDS = (150, 410)
"""The range of a report's length."""
_CUES = 3
"""Places in a report, for each task, that may hold a word which belongs to its class."""
_CUE_SHARE = 0.5
_OPENING = (
    "Surgical pathology report. Gross description: received in formalin, inked. "
    "Microscopic examination: sections show invasive carcinoma."
)

_CLASSES = {
    # Ordered by last digit, so that every site keeps a subsite.
    "subsite": sorted(SUBSITES, key=lambda code: (code[3] != "9", code[3], code))[:326],
    "laterality": list("0129435"),
    "histology": [str(code) for code in range(8000, 9917, 3)],
    "behavior": list("3201"),
    "grade": list("923146578"),
}


@dataclass(frozen=True)
class _Task:
    name: str
    codes: np.ndarray
    shares: np.ndarray
    cues: np.ndarray
    """For each class, the word that hints at it."""


def batches(reports: int, seed: int = 0) -> Iterator[pd.DataFrame]:
    """Yield report tables, with the columns of `corpus.generate`, that add up to `reports` rows."""
    rng = np.random.default_rng(seed)
    words = _vocabulary()
    tasks = _tasks()
    for start in range(0, reports, _BATCH):
        numbers = np.arange(start, min(start + _BATCH, reports))
        classes = [rng.choice(len(task.codes), len(numbers), p=task.shares) for task in tasks]
        labels = {task.name: task.codes[drawn] for task, drawn in zip(tasks, classes, strict=True)}
        cues = np.column_stack([task.cues[drawn] for task, drawn in zip(tasks, classes, strict=True)])
        facility = rng.integers(_FACILITIES, size=len(numbers))
        columns = {
            "report_id": _named(f"S{seed}-", numbers),
            "patient_id": _named(f"P{seed}-", numbers),
            "registry": _named("R", facility % _REGISTRIES + 1),
            "facility": _named("F", facility + 1),
            "date": (np.datetime64(FIRST_DAY) + rng.integers(DAYS, size=len(numbers))).astype(str),
            "text": _texts(words, cues, rng),
            "site": labels["subsite"].astype("U3"),
            **labels,
        }
        yield pa.table({name: columns[name] for name in COLUMNS}).to_pandas()


def _vocabulary() -> pa.Array:
    """The opening, then pronounceable words from common and short to rare and long."""
    syllables = ["".join(letters) for letters in product("bdfgklmnprstvz", "aeiou")]
    words = ("".join(parts) for length in (2, 3) for parts in product(syllables, repeat=length))
    return pa.array([_OPENING, *islice(words, _VOCABULARY)])


def _tasks() -> list[_Task]:
    tasks = []
    first_cue = 5_000
    for name, codes in _CLASSES.items():
        ranks = np.arange(len(codes))
        weights = (ranks + 1) ** -0.8
        tasks.append(_Task(name, np.array(codes), weights / weights.sum(), first_cue + ranks))
        first_cue += len(codes)
    return tasks


def _texts(words: pa.Array, cues: np.ndarray, rng: np.random.Generator) -> pa.Array:
    lengths = rng.integers(*_WORDS, size=len(cues))
    offsets = np.concatenate([[0], np.cumsum(lengths)])
    # Ranks that are uniform in their logarithm follow Zipf's law.
    tokens = np.exp(rng.random(offsets[-1]) * np.log(_VOCABULARY)).astype(np.int32)
    cues = cues.repeat(_CUES, axis=1)
    places = offsets[:-1, None] + rng.integers(lengths[:, None], size=cues.shape)
    shown = rng.random(cues.shape) < _CUE_SHARE
    tokens[places[shown]] = cues[shown]
    tokens[offsets[:-1]] = 0  # The opening is the vocabulary's first entry.
    return pc.binary_join(pa.ListArray.from_arrays(offsets, words.take(tokens)), " ")


def _named(prefix: str, numbers: np.ndarray) -> np.ndarray:
    return np.strings.add(prefix, numbers.astype(str))
