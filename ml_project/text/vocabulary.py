"""Chooses the words that a model knows. They ship with it, so a word tied to one patient must not enter."""

import re

import numpy as np

from ml_project.kernels import words
from ml_project.kernels.vocabulary import SEVERAL_FACILITIES, count_words
from ml_project.text.tokeniser import LONGEST_WORD, Words

_LONG_NUMBER = re.compile(r"(\d\D*){5}")
"""A word with five digits may be an id."""


class VocabularyBuilder:
    """Keeps words seen for patients of enough weight together, at more than one facility, that are not long numbers."""

    def __init__(self, least_weight: int, several_facilities: bool) -> None:
        self._several_facilities = several_facilities
        self._keys = np.zeros(1, np.uint64)
        self._counts = np.zeros(1, np.int64)
        self._witnesses = np.zeros((1, 1 + least_weight), np.int32)
        self._spelling: dict[int, str] = {}

    def _make_room(self, new: int) -> None:
        needed = (np.count_nonzero(self._keys) + new) * 5 // 4 + 1  # The hash table stays a fifth empty.
        if needed < len(self._keys):
            return
        used = np.flatnonzero(self._keys)
        size = 1 << int(needed).bit_length()
        keys = np.zeros(size, np.uint64)
        counts = np.zeros(size, np.int64)
        witnesses = np.zeros((size, self._witnesses.shape[1]), np.int32)
        places = words.insert(keys, self._keys[used])
        counts[places] = self._counts[used]
        witnesses[places] = self._witnesses[used]
        self._keys = keys
        self._counts = counts
        self._witnesses = witnesses

    def add(self, found: Words, patients: np.ndarray, weights: np.ndarray, facilities: np.ndarray) -> None:
        """`patients` count from 0; `facilities` from 1, with 0 for unknown."""
        self._make_room(len(found.hashes))
        if not self._several_facilities:
            facilities = np.full_like(facilities, SEVERAL_FACILITIES)
        places = words.insert(self._keys, found.hashes)
        qualified = count_words(places, found.offsets, patients, weights, facilities, self._counts, self._witnesses)
        for index in qualified:
            self._spelling[int(found.hashes[index])] = found.spell(index)

    def vocabulary(self, most: int) -> list[str]:
        """Most frequent first."""
        counts = self._counts[words.insert(self._keys, np.array(list(self._spelling), np.uint64))]
        ranked = sorted(zip((-counts).tolist(), self._spelling.values(), strict=True))
        return [word for _, word in ranked if len(word) <= LONGEST_WORD and not _LONG_NUMBER.search(word)][:most]
