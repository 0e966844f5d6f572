"""Finds reports that are copies of one another: printed on another day, under another header, or scanned again.

Reports are compared by their runs of a few words, with MinHash (Broder 1997). Dates and long numbers are left out,
since copies differ in them. So are the runs that many reports have, since a template is all that two patients'
reports share.
"""

import tempfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from rensa import RMinHash
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from ml_project.kernels.words import MIXER
from ml_project.text.tokeniser import EVERY_WORD, Words, plain
from ml_project.text.tokens import slices

Texts = Callable[[], Iterable[pa.Array]]
"""Gives the same texts, batch by batch, each time that it is called."""

_RUN_WORDS = 4
_TEMPLATE_SAMPLE = 10_000
"""About this many reports show what is template."""
_TEMPLATE_REPORTS = 12
"""A run that more of them have is template."""
_FEWEST_RUNS = 5
"""With fewer runs of its own, a report cannot be told from another patient's."""
_FEWEST_WORDS = 30
"""Shorter texts can be the same, but for their dates, by chance."""
_LEAST_SHARED = 0.6
"""The Jaccard similarity of two copies' own runs."""
_FEW_RUNS, _LEAST_SHARED_OF_FEW = 15, 0.9
"""Two forms can have one measurement in common by chance, and that may be most of what is their own."""
# Two reports of the least similarity agree in some whole band 999 times in 1,000.
_BANDS, _BAND_SLOTS = 32, 3
_SLOTS = _BANDS * _BAND_SLOTS
_PAIRS_AT_ONCE = 50_000

_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_DATES_AND_IDS = "(?i)" + "|".join(
    [
        r"\d{1,4}[-/.]\d{1,2}[-/.]\d{2,4}",
        rf"\d\d?[- ]?{_MONTH}[-, ]*\d{{2,4}}",
        rf"{_MONTH} \d\d?(st|nd|rd|th)?,? \d{{4}}",
        r"t?\d\d?:\d\d(:\d\d)? ?([ap]m)?",
        r"\d{4,}",
    ]
)


@dataclass(frozen=True)
class _Runs:
    """The hashes of some texts' runs of words, and the number of the text that each is in."""

    hashes: np.ndarray
    text: np.ndarray

    @classmethod
    def of(cls, words: Words) -> _Runs:
        lengths = np.diff(words.offsets)
        text = np.repeat(np.arange(len(lengths)), lengths)
        starts = max(len(text) - _RUN_WORDS + 1, 0)
        hashes = _combined(words.hashes[place : place + starts] for place in range(_RUN_WORDS))
        within_one_text = text[:starts] == text[_RUN_WORDS - 1 :]
        return cls(hashes[within_one_text], text[:starts][within_one_text])


def _undated_words(texts: pa.Array) -> Words:
    return Words.of(pc.replace_substring_regex(plain(texts), _DATES_AND_IDS, " "), EVERY_WORD)


def _combined(columns: Iterable[np.ndarray]) -> np.ndarray:
    """One hash for each row of some columns of hashes."""
    combined = np.zeros(1, np.uint64)
    for column in columns:
        combined = (combined ^ column) * MIXER
        combined ^= combined >> np.uint64(32)
    return combined


def _template(texts: Texts, count: int) -> pd.Index:
    share = _TEMPLATE_SAMPLE / count
    random = np.random.default_rng(0)
    found = []
    for batch in texts():
        runs = _Runs.of(_undated_words(batch.filter(random.random(len(batch)) < share)))
        found.append(runs.hashes[~pd.Index(_combined([runs.hashes, runs.text.astype(np.uint64)])).duplicated()])
    hashes, reports = np.unique(np.concatenate(found), return_counts=True)
    return pd.Index(hashes[reports > _TEMPLATE_REPORTS])


def _signatures(texts: pa.Array, template: pd.Index) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """A mask of the texts that can be compared and, for each of those, its MinHash and how much a copy must share."""
    words = _undated_words(texts)
    runs = _Runs.of(words)
    own = template.get_indexer(runs.hashes) < 0
    counts = np.bincount(runs.text[own], minlength=len(texts))
    offsets = np.append(0, counts.cumsum()).astype(np.uint64)
    matrix = RMinHash.digest_matrix_from_flat_token_hashes(runs.hashes[own], offsets, _SLOTS, 0)
    signatures = np.array(matrix.to_rows(), np.uint32).reshape(-1, _SLOTS)
    # A text that is all template, or was copied so often that it looks so, matches only the very same words.
    all_template = counts < _FEWEST_RUNS
    signatures[all_template] = np.tile(words.fingerprints()[all_template, None], _SLOTS // 2).view(np.uint32)
    comparable = ~all_template | (np.diff(words.offsets) >= _FEWEST_WORDS)
    least_shared = np.where(counts < _FEW_RUNS, _LEAST_SHARED_OF_FEW, _LEAST_SHARED)
    return comparable, signatures[comparable], least_shared[comparable]


def _similar_pairs(signatures: np.ndarray, least_shared: np.ndarray) -> Iterator[np.ndarray]:
    """Each is compared with its neighbour among those that agree in a band, so no input makes this quadratic."""
    for band in np.split(signatures, _BANDS, axis=1):
        keys = _combined(band.T)
        order = np.argsort(keys, kind="stable")
        pairs = np.stack([order[:-1], order[1:]])[:, np.diff(keys[order]) == 0]
        shared = np.empty(pairs.shape[1])
        for part in slices(len(shared), _PAIRS_AT_ONCE):
            shared[part] = (signatures[pairs[0, part]] == signatures[pairs[1, part]]).mean(axis=1)
        yield pairs[:, shared >= least_shared[pairs].max(axis=0)]


def linked(count: int, pairs: np.ndarray) -> np.ndarray:
    """A number for each of `count` things, the same for those that a chain of the (2, n) `pairs` joins."""
    graph = coo_array((np.ones(pairs.shape[1], bool), tuple(pairs)), (count, count))
    return np.asarray(connected_components(graph, directed=False)[1])


def _all_signatures(texts: Texts, template: pd.Index) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """As `_signatures`. They are mapped from a private file without a name, since a million take 384 MB."""
    comparable = []
    least_shared = []
    with tempfile.TemporaryFile() as file:
        for batch in texts():
            mask, signatures, least = _signatures(batch, template)
            comparable.append(mask)
            least_shared.append(least)
            file.write(signatures.tobytes())
        file.flush()
        # An empty file cannot be mapped.
        signatures = np.asarray(np.memmap(file, np.uint32, "r")) if file.tell() else np.zeros(0, np.uint32)
    return np.concatenate(comparable), signatures.reshape(-1, _SLOTS), np.concatenate(least_shared)


def copies(texts: Texts, count: int) -> np.ndarray:
    """A number for each of the `count` texts, the same for those that are copies of one another."""
    comparable, signatures, least_shared = _all_signatures(texts, _template(texts, count))
    rows = np.flatnonzero(comparable)
    numbers = np.arange(count)
    for pairs in _similar_pairs(signatures, least_shared):  # Band by band, since most pairs are found in many.
        numbers = linked(int(numbers.max()) + 1, numbers[rows[pairs]])[numbers]
    return numbers
