"""Reports as token ids, without padding."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

PADDING, UNKNOWN, FIRST_WORD = 0, 1, 2


@dataclass(frozen=True)
class Tokens:
    """Report i is `ids[offsets[i] : offsets[i + 1]]`. `ids` may be memory-mapped."""

    ids: np.ndarray
    offsets: np.ndarray

    @classmethod
    def of(cls, reports: Sequence[np.ndarray]) -> Tokens:
        ids = np.concatenate([np.zeros(0, np.int32), *reports], dtype=np.int32, casting="unsafe")
        return cls(ids, np.cumsum([0, *map(len, reports)], dtype=np.int64))

    @classmethod
    def join(cls, parts: Sequence[Tokens]) -> Tokens:
        lengths = np.concatenate([np.zeros(1, np.int64), *(part.lengths for part in parts)])
        return cls(np.concatenate([part.ids for part in parts]), lengths.cumsum())

    def __len__(self) -> int:
        return len(self.offsets) - 1

    def __getitem__(self, report: int) -> np.ndarray:
        return self.ids[self.offsets[report] : self.offsets[report + 1]]

    @property
    def lengths(self) -> np.ndarray:
        return np.diff(self.offsets)

    def unknown_counts(self) -> np.ndarray:
        """How many of each report's words are not in the vocabulary."""
        return np.diff(np.searchsorted(np.flatnonzero(self.ids == UNKNOWN), self.offsets))

    def take(self, reports: np.ndarray) -> Tokens:
        spans = zip(self.offsets[reports].tolist(), self.offsets[reports + 1].tolist(), strict=True)
        return Tokens.of([self.ids[start:end] for start, end in spans])

    def distinct(self, vocabulary_size: int) -> np.ndarray:
        """The ids present, in order, after PADDING, which always comes first."""
        present = np.zeros(vocabulary_size, bool)
        present[self.ids] = True
        present[PADDING] = True
        return np.flatnonzero(present)

    def padded(self, length: int) -> np.ndarray:
        matrix = np.full((len(self), length), PADDING, np.int32)
        matrix[np.arange(length) < self.lengths[:, None]] = self.ids
        return matrix


def in_parts(rows: np.ndarray, size: int) -> Iterator[np.ndarray]:
    return (rows[start : start + size] for start in range(0, len(rows), size))


def slices(count: int, size: int) -> list[slice]:
    return [slice(start, min(start + size, count)) for start in range(0, count, size)]
