"""The classes of every task, side by side, as a model's outputs are."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import pandas as pd

MISSING = -1
"""The class number of a report that has no label for a task."""
_LEAST_DIVISOR = np.float32(1e-30)
RARE = "(rare)"
"""The one class of all the free-text labels that too few patients have for a model to name them."""


def with_rare_pooled(labels: pd.Series, common: Sequence[str]) -> pd.Series:
    return labels.where(labels.isin([*common, ""]), RARE)


class Classes:
    def __init__(self, codes: Mapping[str, Sequence[str]]) -> None:
        self.codes = {task: list(names) for task, names in codes.items()}
        self.tasks = list(codes)
        self.sizes = [len(names) for names in codes.values()]
        self.starts = np.cumsum([0, *self.sizes])
        self.total = int(self.starts[-1])

    def spans(self) -> Iterator[slice]:
        return (slice(start, end) for start, end in zip(self.starts[:-1], self.starts[1:], strict=True))

    def split(self, outputs: np.ndarray) -> dict[str, np.ndarray]:
        return {task: outputs[:, span] for task, span in zip(self.tasks, self.spans(), strict=True)}

    def number(self, table: pd.DataFrame) -> np.ndarray:
        """(reports, tasks) class numbers within each task; MISSING where there is no label."""
        columns = [pd.Index(names).get_indexer(table[task]) for task, names in self.codes.items()]
        return np.stack(columns, axis=1).astype(np.int32)

    def name(self, numbers: np.ndarray) -> pd.DataFrame:
        """The inverse of `number`."""
        named = zip(self.codes.items(), numbers.T, strict=True)
        return pd.DataFrame({task: pd.array([*names, ""], "str").take(found) for (task, names), found in named})

    def one_hot(self, labels: np.ndarray) -> np.ndarray:
        targets = np.zeros((len(labels), self.total), np.float32)
        report, task = np.nonzero(labels != MISSING)
        targets[report, self.starts[task] + labels[report, task]] = 1
        return targets

    def softmax(self, logits: np.ndarray) -> np.ndarray:
        result = np.empty_like(logits, order="C")
        for span in self.spans():
            head = np.exp(logits[:, span] - logits[:, span].max(axis=1, keepdims=True))
            result[:, span] = head / head.sum(axis=1, keepdims=True)
        return result

    def normalise(self, weights: np.ndarray) -> np.ndarray:
        """Scale each task to sum to 1; a task with no weight stays zero."""
        totals = np.add.reduceat(weights, self.starts[:-1], axis=1)
        return weights / np.repeat(np.maximum(totals, _LEAST_DIVISOR), self.sizes, axis=1)

    def best(self, scores: np.ndarray) -> np.ndarray:
        return np.stack([scores[:, span].argmax(axis=1) for span in self.spans()], axis=1)
