"""Text to token ids: lower-cased runs of letters and digits, without accents or punctuation."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pyarrow as pa

from ml_project.kernels import words
from ml_project.kernels.language.layout import FOREIGN_LETTER
from ml_project.text.tokens import FIRST_WORD, UNKNOWN, Tokens

# Accents, and the invisible marks that word processors leave inside words.
_MARKS = re.compile("[\u0300-\u036f\u00ad\u200c\u200d\u2060]+")
_LAST_WORD = re.compile(rb"[a-z0-9]+$")
LONGEST_WORD = 40
EVERY_WORD = 2**31
"""A limit on a text's words that none reaches."""
_PLACES_A_WORD = 4
"""A hash table this empty finds nearly every word at the first try."""
# Greek letters that English reports use as symbols: alpha to epsilon, kappa, lambda, mu and capital delta.
_SYMBOLS = "\u03b1\u03b2\u03b3\u03b4\u03b5\u03ba\u03bb\u03bc\u0394"


def buffers(texts: pa.Array) -> tuple[np.ndarray, np.ndarray]:
    """The bytes of some texts, and where each starts and the last ends."""
    _, offsets, data = texts.buffers()
    bounds = np.frombuffer(offsets, np.int64)[texts.offset : texts.offset + len(texts) + 1]
    content = np.frombuffer(data or b"", np.uint8)
    content.flags.writeable = False  # One array type, so that a kernel compiles once.
    return content, bounds.copy()


def from_buffers(data: np.ndarray, offsets: np.ndarray) -> pa.Array:
    """The inverse of `buffers`."""
    return pa.LargeStringArray.from_buffers(len(offsets) - 1, pa.py_buffer(offsets), pa.py_buffer(data))


@lru_cache(maxsize=4096)
def _folded(character: int) -> bytes:
    """The ASCII that stands for a character, given as its UTF-8 bytes."""
    decomposed = unicodedata.normalize("NFKD", character.to_bytes(4).lstrip(b"\0").decode())
    return "".join(part if part.isascii() else _stand_in(part) for part in _MARKS.sub("", decomposed)).encode()


def _stand_in(character: str) -> str:
    """It is never part of a word. The second reader tells dashes, line ends and other scripts from the rest."""
    category = unicodedata.category(character)
    if category in ("Lu", "Ll", "Lo") and character not in _SYMBOLS and "LATIN" not in unicodedata.name(character, ""):
        return chr(FOREIGN_LETTER)
    return {"Pd": "-", "Zl": "\n", "Zp": "\n"}.get(category, "*")


def as_arrow(texts: Sequence[str] | pa.Array) -> pa.Array:
    array = texts if isinstance(texts, pa.Array) else pa.array(texts, pa.large_string())
    return array.combine_chunks() if isinstance(array, pa.ChunkedArray) else array


def plain(texts: Sequence[str] | pa.Array) -> pa.Array:
    """The texts in ASCII, with accents removed and ligatures and wide letters spelled out."""
    array = as_arrow(texts)
    data, offsets = buffers(array)
    places, characters = words.foreign_characters(data, offsets)
    if not len(places):
        return array
    distinct, which = np.unique(characters, return_inverse=True)
    spellings = [_folded(character) for character in distinct.tolist()]
    bounds = np.cumsum([0, *map(len, spellings)])
    data, offsets = words.respell(data, offsets, places, which, np.frombuffer(b"".join(spellings), np.uint8), bounds)
    return from_buffers(data, offsets)


@dataclass(frozen=True)
class Words:
    """The words of some texts, by their 64-bit hashes."""

    hashes: np.ndarray
    offsets: np.ndarray
    _ends: np.ndarray
    _data: np.ndarray
    _text_starts: np.ndarray

    @classmethod
    def of(cls, texts: pa.Array, limit: int) -> Words:
        """`texts` is from `plain`."""
        data, starts = buffers(texts)
        hashes, ends, offsets = words.split(data, starts, limit)
        return cls(hashes, offsets, ends, data, starts)

    def fingerprints(self) -> np.ndarray:
        """Equal for texts with the same words, whatever their case, spacing and punctuation."""
        return words.fingerprint(self.hashes, self.offsets)

    def spell(self, index: int) -> str:
        """The word at `index`; of one that is longer than any real word, only the end."""
        end = self._ends[index]
        text_start = self._text_starts[np.searchsorted(self.offsets, index, "right") - 1]
        tail = self._data[max(text_start, end - LONGEST_WORD - 1) : end].tobytes().lower()
        return _LAST_WORD.findall(tail)[0].decode()


def fingerprints(texts: Sequence[str]) -> np.ndarray:
    return Words.of(plain(texts), EVERY_WORD).fingerprints()


class Tokeniser:
    def __init__(self, vocabulary: Sequence[str], max_tokens: int) -> None:
        """`vocabulary` lists the words, most frequent first; their ids start at FIRST_WORD."""
        self.vocabulary = list(vocabulary)
        self.max_tokens = max_tokens
        self.size = FIRST_WORD + len(vocabulary)
        places = 1 << (_PLACES_A_WORD * self.size).bit_length()
        self._keys = np.zeros(places, np.uint64)
        self._ids = np.full(places, UNKNOWN, np.int32)
        known = Words.of(plain([" ".join(vocabulary)]), self.size)
        self._ids[words.insert(self._keys, known.hashes)] = np.arange(FIRST_WORD, self.size)

    def encode(self, found: Words) -> Tokens:
        return Tokens(words.look_up(self._keys, self._ids, found.hashes), found.offsets)

    def __call__(self, texts: Sequence[str]) -> Tokens:
        return self.encode(Words.of(plain(texts), self.max_tokens))
