"""A tumour's field is accepted where some report's is, and no other report disagrees."""

from collections.abc import Sequence

from ml_project.selection.checks import (
    codes,
    diagnosis,
    grade,
    morphology,
    side,
    site,
    subsite,
    text,
)
from ml_project.selection.checks.catalogue import CHECKS
from ml_project.selection.decisions import is_of_thresholds
from ml_project.selection.fields import MODEL, REGISTRAR, Field, Fields
from ml_project.tasks.catalogue import REPORTABLE, site_task

DISAGREE = "the tumour's reports disagree"
UNREAD = "another report of the tumour could not be read"
CONTRADICTED = "another report of the tumour may contradict it"
_SITE_OPEN = "the tumour's reports disagree on the site"
_UNSTATED = {"laterality": "9", "grade": "9", "grade_clinical": "9", "grade_pathological": "9", "histology": "8000"}
_MALIGNANT = "3"
# These checks find that a report says too little, and not that it says something else.
_NOT_STATED = (subsite.subsite_not_named, side.side_not_stated, grade.grade_not_stated)
_SILENCES = (
    *_NOT_STATED,
    text.too_short,
    diagnosis.no_tumor,
    site.site_not_named,
    morphology.histology_not_named,
    codes.may_have_a_side,
    codes.no_support,
)
_GUESSES = frozenset(check.reason for check in _NOT_STATED)
_CONTRADICTIONS = frozenset(check.reason for check in CHECKS if check not in _SILENCES)


def shows_cancer(fields: Fields) -> bool:
    """A clear re-excision says nothing against the biopsy."""
    reportable = fields.get(REPORTABLE)
    if reportable and (reportable.code, reportable.source) == ("0", MODEL):
        return False
    return all(field.reason != text.no_cancer.reason for field in fields.values())


def says_nothing(task: str, code: str) -> bool:
    return code.endswith("9") if task == "subsite" else code == _UNSTATED.get(task)


def _contradicts(field: Field) -> bool:
    """A biopsy that shows no invasion does not contradict the resection that does."""
    is_milder = (field.code, field.reason) == (_MALIGNANT, morphology.another_behavior.reason)
    return field.reason in _CONTRADICTIONS and not is_milder


def _weight(field: Field) -> tuple:
    return field.source == REGISTRAR, field.source == MODEL, is_of_thresholds(field.reason), field.confidence or 0


def combined(task: str, fields: Sequence[Field]) -> Field:
    """A report disagrees by proposing another code, or by what it states.

    The model's guess at what a report does not state has no say, and "not stated" gives way to a code.
    """
    read = [field for field in fields if field.reason not in _GUESSES] or fields
    stated = [field for field in read if not says_nothing(task, field.code)] or read
    best = max(stated, key=_weight)
    if others := {field.code for field in stated} - {best.code}:
        return best._replace(source="", reason=DISAGREE if any(others) else UNREAD)
    if best.source != REGISTRAR and not _contradicts(best) and any(map(_contradicts, fields)):
        return best._replace(source="", reason=CONTRADICTED)
    return best


def opened(fields: Fields, reason: str) -> Fields:
    """With none of the model's codes accepted, and none that a lower threshold would accept."""
    return {
        task: field._replace(source="", reason=reason)
        if field.source == MODEL or is_of_thresholds(field.reason)
        else field
        for task, field in fields.items()
    }


def by_agreement(reports: Sequence[Fields]) -> Fields:
    """Of the tumour's reports that show cancer."""
    fields = {task: combined(task, [report[task] for report in reports]) for task in reports[0]}
    place = site_task(list(fields))
    return opened(fields, _SITE_OPEN) if place and fields[place].reason == DISAGREE else fields
