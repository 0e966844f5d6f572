"""Why a field goes to review."""

from enum import IntEnum

import numpy as np
import pyarrow as pa

from ml_project.reading.limits import NO_TEXT
from ml_project.selection.screen import NO_CANCER, NOT_PATHOLOGY, screen
from ml_project.text.tokens import UNKNOWN, Tokens

FEWEST_WORDS, MOST_UNKNOWN = 8, 0.5


class Reason(IntEnum):
    """Prepared data stores these numbers."""

    NONE = 0
    EMPTY = 1
    TINY = 2
    UNKNOWN_WORDS = 3
    NOT_PATHOLOGY = 4
    NO_CANCER = 5
    NOT_REPORTABLE = 6
    ADVISORY = 7
    NO_SUPPORT = 8
    PAIRED_ORGAN = 9
    INVALID_COMBINATION = 10
    SITE_OPEN = 11
    NO_THRESHOLD = 12
    LOW_CONFIDENCE = 13
    WHOLE_REPORT = 14
    NOT_PASSED = 15
    MAY_HAVE_SIDE = 16


WORDING = {
    Reason.EMPTY: NO_TEXT,
    Reason.TINY: f"the text has fewer than {FEWEST_WORDS} words",
    Reason.UNKNOWN_WORDS: "most words are unknown to the model",
    Reason.NOT_PATHOLOGY: "the text does not read as a pathology report",
    Reason.NO_CANCER: "the report states no cancer",
    Reason.NOT_REPORTABLE: "not shown to be reportable",
    Reason.ADVISORY: "advisory only",
    Reason.NO_SUPPORT: "too few training labels at this site",
    Reason.PAIRED_ORGAN: "no side given for a paired organ",
    Reason.INVALID_COMBINATION: "not a valid combination of site, histology and behavior",
    Reason.MAY_HAVE_SIDE: "may instead be an organ that has a side",
    Reason.SITE_OPEN: "depends on the site",
    Reason.NO_THRESHOLD: "no threshold reached the target accuracy",
    Reason.LOW_CONFIDENCE: "confidence below the threshold",
    Reason.WHOLE_REPORT: "least sure field of a report below the whole-report threshold",
    Reason.NOT_PASSED: "this model has not passed the gates",
}


def text_problems(texts: pa.Array, tokens: Tokens) -> np.ndarray:
    """For each report, the reason that no field of it may be coded, if any."""
    lengths = tokens.lengths
    unknown = np.diff(np.searchsorted(np.flatnonzero(tokens.ids == UNKNOWN), tokens.offsets))
    screened = screen(texts)
    checks = {
        Reason.EMPTY: lengths == 0,
        Reason.TINY: lengths < FEWEST_WORDS,
        Reason.UNKNOWN_WORDS: unknown > MOST_UNKNOWN * lengths,
        Reason.NOT_PATHOLOGY: screened == NOT_PATHOLOGY,
        Reason.NO_CANCER: screened == NO_CANCER,
    }
    return np.select(list(checks.values()), list(checks), Reason.NONE).astype(np.int8)


def describe(reasons: np.ndarray, tasks: list[str]) -> np.ndarray:
    """A sentence for each row of (reports, tasks) reasons."""
    patterns, which = np.unique(np.ascontiguousarray(reasons).view(f"V{len(tasks)}"), return_inverse=True)
    sentences = []
    for pattern in patterns:
        groups: dict[int, list[str]] = {}
        for task, reason in zip(tasks, pattern.tobytes(), strict=True):
            if reason:
                groups.setdefault(reason, []).append(task)
        parts = (
            ("" if named == tasks else f"{', '.join(named)}: ") + WORDING[Reason(reason)]
            for reason, named in groups.items()
        )
        sentences.append("; ".join(parts))
    return np.array(sentences, object)[which.ravel()]
