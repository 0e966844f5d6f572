"""Help for a registrar: the likeliest codes, and the phrases that drove each."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa

from ml_project.models.mtcnn.network import Network
from ml_project.tasks.classes import Classes
from ml_project.text.tokeniser import LONGEST_WORD, plain

CODES = 3
PHRASES = 3
LEAST_EXPLAINED = 0.01
"""A code that is less likely than this has no evidence to show, although some window always adds most to it."""

Span = tuple[int, int]

_WORD = re.compile("[a-z0-9]+")
_IN_A_WORD = np.array([bool(_WORD.match(chr(byte))) for byte in range(256)])
_CONTEXT_CHARACTERS = 80
_DOUBT = (
    r"no|not|neither|nor|without|negative|free\s+(?:of|from)|absence|rule\s+out|r/o|exclude|history|h/o"
    r"|suspicious|suggestive|possible|possibly|probable|versus|vs"
)
# What turns a window's meaning from before it: a doubt earlier in its clause, a prefix or a degree.
_BEFORE = re.compile(
    rf"(?<![a-z0-9])(?:(?:{_DOUBT})\b(?:[^.;:\n]|(?<= of| or)\n|(?<=for)\n)*"
    r"|(?:non|pre|well|moderately|poorly)[-\s]+|(?:[a-z0-9]+-\n?)+)\Z"
)
# And from after it: the rest of a hyphenated word, and a denial that ends its clause or answers its heading.
_AFTER = re.compile(
    r"(?:-[a-z0-9]+)*(?:\s+in[-\s]+situ\b|\s+situ\b)?"
    r"(?:(?: +[a-z]+){0,3}?[ :]+"
    r"(?:not\s+(?:identified|seen|present|found|detected)|absent|none|negative)(?= *(?:[.;,\n]|\Z)))?"
)


class Likely(NamedTuple):
    code: str
    probability: float
    phrases: list[Span]
    """Places in the text as `plain` gives it."""


def with_its_context(text: str, start: int, end: int) -> Span:
    """A window of a lower-case text, widened so that "non-invasive" is not cut down to "invasive"."""
    while before := _BEFORE.search(text, max(start - _CONTEXT_CHARACTERS, 0), start):
        start = before.start()
    after = _AFTER.match(text, end)
    return start, after.end() if after else end


class _Windows:
    """The different windows at which one report's filters won."""

    def __init__(self, text: str, winners: np.ndarray, widths: np.ndarray, max_tokens: int) -> None:
        self._text = text
        in_a_word = _IN_A_WORD[np.frombuffer(text.encode(), np.uint8)]
        words = np.flatnonzero(np.diff(in_a_word, prepend=False, append=False)).reshape(-1, 2)[:max_tokens]
        self.any = len(words) > 0
        if self.any:
            first = winners.astype(np.int64) - (widths - 1) // 2
            starts = words[:, 0].take(first, mode="clip")
            ends = words[:, 1].take(first + widths - 1, mode="clip")
            self._spans, self._of_filter = np.unique(starts << 32 | ends, return_inverse=True)

    def phrases(self, push: np.ndarray) -> list[Span]:
        """Those that add most to a logit, without overlaps. Filters that won at one window add up."""
        totals = np.bincount(self._of_filter, push)
        chosen: list[Span] = []
        for index in np.argsort(-totals, kind="stable"):
            if totals[index] <= 0 or len(chosen) == PHRASES:
                break
            window = divmod(int(self._spans[index]), 2**32)
            if _apart(window, chosen) and _apart(phrase := with_its_context(self._text, *window), chosen):
                chosen.append(phrase)
        return chosen


def _apart(span: Span, others: list[Span]) -> bool:
    return all(span[1] <= start or end <= span[0] for start, end in others)


def likeliest(
    texts: pa.Array,
    heads: dict[str, np.ma.MaskedArray],
    features: np.ndarray,
    winners: np.ndarray,
    network: Network,
    classes: Classes,
    max_tokens: int,
) -> Iterator[dict[str, list[Likely]]]:
    """For each report, the likeliest codes of each task. A report without words has none."""
    widths = np.repeat(network.bank.widths, network.bank.filters)
    # A softmax ignores what a feature adds to every class alike.
    weights = {
        task: (head - head.mean(axis=1, keepdims=True)).T.copy()
        for task, head in classes.split(network.head_matrix).items()
    }
    rankings = {task: (-head).argsort(axis=1, kind="stable")[:, :CODES].tolist() for task, head in heads.items()}
    impossible = {task: np.ma.getmaskarray(head) for task, head in heads.items()}
    probabilities = {task: head.data for task, head in heads.items()}
    for report, text in enumerate(plain(texts).to_pylist()):
        windows = _Windows(text.lower(), winners[report], widths, max_tokens)
        found: dict[str, list[Likely]] = {task: [] for task in classes.tasks}
        for task in classes.tasks if windows.any else ():
            for index in rankings[task][report]:
                if not impossible[task][report, index]:
                    probability = float(probabilities[task][report, index])
                    explained = probability >= LEAST_EXPLAINED
                    phrases = windows.phrases(features[report] * weights[task][index]) if explained else []
                    found[task].append(Likely(classes.codes[task][index], probability, phrases))
        yield found


def _quoted(text: str, phrases: list[Span]) -> str:
    words = (_WORD.findall(text[start:end].lower()) for start, end in phrases)
    return " | ".join(" ".join(word[-LONGEST_WORD:] for word in phrase) for phrase in words)


def explain(
    texts: pa.Array,
    heads: dict[str, np.ma.MaskedArray],
    features: np.ndarray,
    winners: np.ndarray,
    network: Network,
    classes: Classes,
    max_tokens: int,
) -> pd.DataFrame:
    """The columns that `explain` adds to predictions."""
    columns: dict[str, list[str]] = {f"{task}_{kind}": [] for task in classes.tasks for kind in ("top3", "phrases")}
    found = likeliest(texts, heads, features, winners, network, classes, max_tokens)
    for text, by_task in zip(plain(texts).to_pylist(), found, strict=True):
        for task, codes in by_task.items():
            columns[f"{task}_top3"].append("; ".join(f"{one.code} {one.probability:.3f}" for one in codes))
            quoted = (f"{one.code}: {_quoted(text, one.phrases)}" for one in codes if one.phrases)
            columns[f"{task}_phrases"].append("; ".join(quoted))
    return pd.DataFrame(columns, dtype="str")
