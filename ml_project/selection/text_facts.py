"""What is known of some reports from their text alone, before any code is proposed."""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from ml_project.selection.screen.one_pass import one_pass
from ml_project.tasks.terms import Term
from ml_project.text.tokens import Tokens


@dataclass(frozen=True)
class TextFacts:
    words: np.ndarray
    """How many of each report's words the network read."""
    unknown_words: np.ndarray
    summaries: np.ndarray
    """For each report, the one pass's SUMMARY, with the screen's verdict."""
    mentions: np.ndarray | None
    """Its MENTIONs of terms. None for prepared data that kept no text, which the second reader cannot read."""
    users_terms: tuple[Term, ...] = ()

    @classmethod
    def of(cls, texts: pa.Array, tokens: Tokens, users_terms: tuple[Term, ...] = ()) -> TextFacts:
        """`texts` is from `plain`."""
        return cls(tokens.lengths, tokens.unknown_counts(), *one_pass(texts, users_terms), users_terms)

    @classmethod
    def join(cls, parts: list[TextFacts]) -> TextFacts:
        """Of parts that were read with the same terms."""
        arrays = zip(*((part.words, part.unknown_words, part.summaries, part.mentions) for part in parts), strict=True)
        words, unknown_words, summaries, mentions = map(np.concatenate, arrays)
        return cls(words, unknown_words, summaries, mentions, parts[0].users_terms)
