"""The screen's answer for one text: is it pathology, and does it state a cancer?"""

import numpy as np

from ml_project.kernels import kernel
from ml_project.kernels.language.context import STATED
from ml_project.kernels.language.layout import Role, Section, Verdict

_TELLING = 3
"""What a telling phrase scores. A hint of pathology scores 1."""
_OTHER_HINT = 2
"""Letters and scans quote pathology more often than pathology quotes them, so their hints score more."""
_WORDS_A_POINT = 25
"""Any text hits on a hint of pathology now and then, so a longer one needs more."""
_SURELY_PATHOLOGY = 16
"""A text with this score holds a pathology report, whatever else is bound in with it."""


@kernel
def has_diagnosis_line(mentions: np.ndarray, traits: np.ndarray) -> bool:
    """Whether a tumour is named under a specimen, as in "Lung: adenocarcinoma", with no word of the laboratory."""
    for at in range(len(mentions)):
        mention = mentions[at]
        concluding = mention.section <= Section.DIAGNOSIS and traits[mention.term].tumor
        if concluding and mentions[at + mention.part].role == Role.SPECIMEN:
            return True
    return False


@kernel
def is_pathology(events: np.ndarray, sections: np.ndarray, cues: np.ndarray, diagnosis_line: bool) -> bool:
    """Each cue counts once."""
    heard = np.zeros(len(cues), np.bool_)
    pathology = _TELLING * diagnosis_line
    other = 0
    for at in range(len(events)):
        if not heard[events[at].cue]:
            heard[events[at].cue] = True
            cue = cues[events[at].cue]
            pathology += _TELLING * cue.pathology + cue.pathology_hint
            other += _TELLING * cue.other + _OTHER_HINT * (cue.other_hint and sections[at] != Section.HISTORY)
            if pathology >= _SURELY_PATHOLOGY:
                return True
    return pathology > other + min(events[-1].word // _WORDS_A_POINT, _TELLING - 1)


@kernel
def cancer_verdict(findings: np.ndarray, growth: bool, benign: bool) -> int:
    weight = 0
    for finding in findings:
        weight += finding.weight * finding.affirmed
    stated = weight >= STATED or ((weight > 0 or growth) and not benign)
    return Verdict.CANCER.value if stated else Verdict.NO_CANCER.value
