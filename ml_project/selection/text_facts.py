"""What is known of some reports from their text alone, before any code is proposed."""

from dataclasses import dataclass, fields

import numpy as np
import pyarrow as pa

from ml_project.selection.screen import screen
from ml_project.text.tokens import Tokens


@dataclass(frozen=True)
class TextFacts:
    """Arrays with a row for each report."""

    words: np.ndarray
    unknown_words: np.ndarray
    verdict: np.ndarray
    """The screen's."""

    @classmethod
    def of(cls, texts: pa.Array, tokens: Tokens) -> "TextFacts":
        return cls(tokens.lengths, tokens.unknown_counts(), screen(texts))

    @classmethod
    def join(cls, parts: list["TextFacts"]) -> "TextFacts":
        return cls(*(np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(cls)))
