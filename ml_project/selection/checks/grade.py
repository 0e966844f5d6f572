"""The second reader's check of grade."""

import numpy as np

from ml_project.kernels.language.layout import Section, Status
from ml_project.selection.checks.check import Proposed, Stopped, reader_check
from ml_project.selection.statements.diagnosis import Statements
from ml_project.tasks.terms import Kind

_COLUMNS = {"grade": "codes", "grade_clinical": "codes_from_2018", "grade_pathological": "codes_from_2018"}
# For each grade, those that are higher. Low spans 1 and 2, and high spans 3 and 4. Other codes are not grades.
_HIGHER = {
    **{"1": "2345H", "2": "345H", "3": "45", "4": "5", "5": ""},
    **{"A": "BCDH", "B": "CDH", "C": "D", "D": ""},
    **{"L": "345H", "H": ""},
}
_LOW = set("12ABL")
_NOT_STATED = "9"


def _not_understood(stated: Statements) -> np.ndarray:
    """As in "the grade rises in the larger fragment"."""
    findings = stated.findings
    spoken_of = findings.of_kind(Kind.GRADE_HINT) & ~findings.filled("codes") & findings.affirmed
    given = stated.mentions.in_clause_with(findings.of_kind(Kind.GRADE, Kind.GRADE_MARK))
    return spoken_of & ~given & ~stated.component & (stated.diagnosis | stated.notes)


def _in_passing(stated: Statements, task: str, higher: np.ndarray) -> np.ndarray:
    """Nobody grades by eye, so a grade in the gross description is under a heading that was not recognised."""
    everything = stated.everything
    grades = everything.of_kind(Kind.GRADE) & everything.mentions.in_sections(Section.GROSS, Section.SPECIMEN)
    return everything.mentions.any(grades & everything.whose(higher) & ~everything.lists(_COLUMNS[task], task))


def _contradicted(proposed: Proposed, stated: Statements, task: str) -> np.ndarray:
    findings = stated.findings
    mentions = stated.mentions
    column = _COLUMNS[task]
    grades = findings.of_kind(Kind.GRADE, Kind.GRADE_MARK, Kind.GRADE_HINT) & ~stated.component
    of_a_tumor = mentions.in_clause_with(findings.of_kind(Kind.TUMOR, Kind.GROWTH, Kind.BEHAVIOR))
    grades &= of_a_tumor | ~mentions.in_clause_with(findings.of_kind(Kind.BENIGN))  # Not "dysplasia, high grade".
    # Away from the diagnosis, "G3" is as likely to be a cassette.
    # A higher grade counts even in a denial, since "no longer grade 2 but grade 3" looks like one.
    against = grades & (findings.of_kind(Kind.GRADE) | of_a_tumor | stated.remarks | mentions.afterword)
    nodes = findings.of_kind(Kind.SPREAD) & findings.filled("codes")  # There "3 of 4" is a count.
    against &= ~(findings.of_kind(Kind.GRADE_HINT) & mentions.in_clause_with(nodes))
    grades &= ~findings.of_kind(Kind.GRADE_HINT) & ~findings.denied & (mentions.status != Status.RECALLED)
    grades &= ~mentions.of_tumor_with(findings.of_kind(Kind.TUMOR) & findings.denied)
    supporting = mentions.first_choice(grades & stated.diagnosis, grades)
    listed = findings.lists(column, task)
    graded = proposed.among(task, _HIGHER)
    stopped = graded & ~mentions.any(supporting & findings.affirmed & listed)
    stopped |= proposed.among(task, _LOW) & mentions.any(_not_understood(stated))
    for code in proposed.distinct[task][1]:
        higher = np.any([findings.terms.listing(column, other) for other in _HIGHER.get(code, "")], axis=0)
        if higher.any():
            stated_higher = mentions.any(against & ~listed & findings.whose(higher))
            stopped |= proposed.among(task, {code}) & (stated_higher | _in_passing(stated, task, higher))
    return stopped | (proposed.among(task, {_NOT_STATED}) & mentions.any(grades & stated.diagnosis))


@reader_check("the report states no grade")
def grade_not_stated(proposed: Proposed, stated: Statements) -> Stopped:
    everything = stated.everything
    silent = ~everything.mentions.any(everything.of_kind(Kind.GRADE, Kind.GRADE_HINT))
    silent &= ~stated.mentions.any(stated.findings.of_kind(Kind.GRADE_MARK))
    return {task: silent & proposed.among(task, _HIGHER) for task in _COLUMNS if task in proposed.codes}


@reader_check("the report states a higher grade, or not this one")
def another_grade(proposed: Proposed, stated: Statements) -> Stopped:
    return {task: _contradicted(proposed, stated, task) for task in _COLUMNS if task in proposed.codes}
