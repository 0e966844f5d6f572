"""Help for a registrar: the likeliest codes, and the phrases that drove each."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from ml_project.kernels.phrases import find_phrases, quote
from ml_project.models.mtcnn.network import Network
from ml_project.tasks.classes import Classes
from ml_project.text.tokeniser import LONGEST_WORD, Words, buffers, from_buffers, plain

CODES = 3
PHRASES = 3
LEAST_EXPLAINED = 0.01
"""A code that is less likely than this has no evidence to show, although some window always adds most to it."""

Span = tuple[int, int]

_THOUSANDTHS = pa.array([f"{number / 1000:.3f}" for number in range(1001)], pa.large_string())


class Likely(NamedTuple):
    code: str
    probability: float
    phrases: list[Span]
    """Places in the text as `plain` gives it."""


@dataclass(frozen=True)
class _Ranking:
    """One task's likeliest classes, in (reports, CODES) arrays."""

    classes: np.ndarray
    probabilities: np.ndarray
    shown: np.ndarray
    """False where a report has no words, or fewer classes are possible for it."""

    @classmethod
    def of(cls, head: np.ma.MaskedArray, has_words: np.ndarray) -> _Ranking:
        left = np.array(head.filled(-np.inf))
        reports = np.arange(len(head))
        classes = np.empty((len(head), CODES), np.int64)
        probabilities = np.empty((len(head), CODES))
        for rank in range(CODES):
            best = left.argmax(axis=1)
            classes[:, rank] = best
            probabilities[:, rank] = left[reports, best]
            left[reports, best] = -np.inf
        return cls(classes, probabilities, np.isfinite(probabilities) & has_words[:, None])


class Explanations:
    """`spans` is (reports, tasks, CODES, PHRASES, 2), and `counts` says how many of each code's are phrases."""

    def __init__(
        self,
        texts: pa.Array,
        heads: dict[str, np.ma.MaskedArray],
        features: np.ndarray,
        winners: np.ndarray,
        network: Network,
        classes: Classes,
        max_tokens: int,
    ) -> None:
        self._codes = classes.codes
        texts = pc.ascii_lower(plain(texts))
        self.data, self.offsets = buffers(texts)
        has_words = np.diff(Words.of(texts, 1).offsets) > 0
        self.rankings = [_Ranking.of(heads[task], has_words) for task in classes.tasks]
        # A softmax ignores what a feature adds to every class alike.
        centred = [head - head.mean(axis=1, keepdims=True) for head in classes.split(network.head_matrix).values()]
        weights = np.ascontiguousarray(np.hstack(centred).T)
        ranked = np.hstack([one.classes + start for one, start in zip(self.rankings, classes.starts, strict=False)])
        wanted = np.hstack([one.shown & (one.probabilities >= LEAST_EXPLAINED) for one in self.rankings])
        filters = (features, winners, np.repeat(network.bank.widths, network.bank.filters))
        spans, counts = find_phrases(self.data, self.offsets, max_tokens, *filters, weights, ranked, wanted, PHRASES)
        self.counts = counts.reshape(len(texts), len(classes.tasks), CODES)
        self.spans = spans.reshape(*self.counts.shape, PHRASES, 2)

    def likeliest(self) -> Iterator[dict[str, list[Likely]]]:
        """For each report, the likeliest codes of each task. A report without words has none."""
        tasks = list(enumerate(self._codes.items()))
        for report in range(len(self.counts)):
            yield {task: self._likely(report, number, codes) for number, (task, codes) in tasks}

    def table(self) -> pd.DataFrame:
        """The columns that `explain` adds to predictions."""
        columns = {}
        for number, (task, names) in enumerate(self._codes.items()):
            codes = pa.array(names, pa.large_string())
            columns[f"{task}_top3"] = pd.array(self._top_codes(number, codes), "str")
            columns[f"{task}_phrases"] = pd.array(self._phrases(number, codes), "str")
        return pd.DataFrame(columns)

    def _likely(self, report: int, task: int, codes: list[str]) -> list[Likely]:
        ranking = self.rankings[task]
        found = []
        for rank in np.flatnonzero(ranking.shown[report]):
            spans = self.spans[report, task, rank, : self.counts[report, task, rank]].tolist()
            code = codes[ranking.classes[report, rank]]
            probability = float(ranking.probabilities[report, rank])
            found.append(Likely(code, probability, [(start, end) for start, end in spans]))
        return found

    def _top_codes(self, task: int, codes: pa.Array) -> pa.Array:
        ranking = self.rankings[task]
        thousandths = np.rint(ranking.probabilities[ranking.shown] * 1000).astype(np.int64)
        entries = _pairs(codes.take(ranking.classes[ranking.shown]), " ", _THOUSANDTHS.take(thousandths))
        return _joined(entries, ranking.shown.sum(axis=1), "; ")

    def _phrases(self, task: int, codes: pa.Array) -> pa.Array:
        counts = self.counts[:, task]
        spans = self.spans[:, task] + self.offsets[:-1, None, None, None]
        is_phrase = np.arange(PHRASES) < counts[:, :, None]
        quoted = from_buffers(*quote(self.data, spans[is_phrase], LONGEST_WORD))
        explained = counts > 0
        by_code = _joined(quoted, counts[explained], " | ")
        entries = _pairs(codes.take(self.rankings[task].classes[explained]), ": ", by_code)
        return _joined(entries, explained.sum(axis=1), "; ")


def _pairs(left: pa.Array, between: str, right: pa.Array) -> pa.Array:
    return pc.binary_join_element_wise(left, right, pa.scalar(between, pa.large_string()))


def _joined(strings: pa.Array, counts: np.ndarray, between: str) -> pa.Array:
    """One string for each count, of that many of the strings."""
    lists = pa.LargeListArray.from_arrays(np.append(0, counts.cumsum()), strings)
    return pc.binary_join(lists, pa.scalar(between, pa.large_string()))
