"""The records that the language kernels pass to each other, and the named states in them."""

from enum import IntEnum
from string import ascii_lowercase, digits
from typing import Any, NamedTuple

import numpy as np

ALPHABET = ascii_lowercase + digits + " :?./"
SPACE, COLON, QUERY, STOP, SLASH = map(ALPHABET.index, " :?./")
"""Letters and digits come before these."""
FOREIGN_LETTER = 0x1A
"""The byte that stands for a letter of another script."""
Record = Any
"""An entry of a structured array. In a kernel its fields are attributes."""


class Section(IntEnum):
    UNHEADED = 0
    DIAGNOSIS = 1
    ADDENDUM = 2
    AMENDMENT = 3
    COMMENT = 4
    MICROSCOPIC = 5
    FROZEN = 6
    GROSS = 7
    SPECIMEN = 8
    HISTORY = 9


class Status(IntEnum):
    AFFIRMED = 0
    DOUBTED = 1
    RECALLED = 2
    """Said of the past, of the family or of tumours in general, and not of this specimen."""
    DENIED = 3


class Lead(IntEnum):
    """What lies between a term and the one before it, leaving out words such as "the"."""

    NOTHING = 0
    COMMA = 1
    OF = 2
    FROM = 3
    OR = 4
    WORDS = 5


class Role(IntEnum):
    """Of a place or a side."""

    NONE = 0
    SPECIMEN = 1
    """It says where a specimen was taken."""
    ORIGIN = 2
    """It says where a tumour arose."""


class Verdict(IntEnum):
    CANCER = 0
    NO_CANCER = 1
    NOT_PATHOLOGY = 2


EVENT = np.dtype(
    [
        ("word", np.int32),  # The number of the last word so far.
        ("cue", np.int32),  # The longest cue that ends here; 0 is none.
        ("phrase", np.int32),  # The same for the terms' phrases.
        ("capitals", np.uint8),  # A bit for each of the last words: whether it began with a capital.
        ("joins", np.uint8),  # The same: whether it cannot end a clause.
        ("openers", np.uint8),  # The same: whether it is the first of a clause or a line.
        ("mark", np.uint8),  # SPACE after a word, else the punctuation.
        ("comma", np.bool_),
        ("breaks", np.uint8),
        ("label", np.bool_),  # The mark ends a specimen's letter or number.
    ],
    align=True,
)
MENTION = np.dtype(
    [
        ("term", np.int32),
        # These three are distances to another mention of the same report, so that reports can be joined.
        ("clause", np.int32),  # To the first in its clause.
        ("part", np.int32),  # To the first that is said of its specimen.
        ("head", np.int32),  # To the tumour that it describes, or 0.
        ("section", np.uint8),
        ("status", np.uint8),
        ("role", np.uint8),
        ("lead", np.uint8),
        ("extent", np.bool_),  # It follows words such as "extends into".
        ("new_field", np.bool_),  # It is the first of a clause, or the first after a colon.
        ("new_line", np.bool_),
        ("new_paragraph", np.bool_),  # Marked only near the end of the text.
        ("afterword", np.bool_),  # It is in a last paragraph that follows the diagnosis.
        ("before_colon", np.bool_),
        ("labelled", np.bool_),  # Its clause follows a specimen's letter or number.
    ],
    align=True,
)
FINDING = np.dtype([("weight", np.int32), ("affirmed", np.bool_)], align=True)
"""A cancer named outside the history, as the screen counts it."""
SUMMARY = np.dtype(
    [("words", np.int32), ("mentions", np.int32), ("verdict", np.int8), ("foreign", np.bool_)], align=True
)


class Automaton(NamedTuple):
    """Finds phrases in words that are separated by single spaces."""

    symbols: np.ndarray
    """Each byte's place in ALPHABET. A byte that has none is a space."""
    moves: np.ndarray
    """The next state, by state and symbol."""
    endings: np.ndarray
    """For each state, the longest cue and the longest phrase of a term that end there; 0 is none."""
    cues: np.ndarray
    """For each cue, a record with a flag for each part that it plays, and its length in words."""
    phrases: np.ndarray
    """For each phrase of a term, its length in words, and the span of its terms in `terms`."""
    terms: np.ndarray
    traits: np.ndarray
    """For each term, a record with a flag for each kind."""
