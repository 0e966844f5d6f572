"""Checks of the text as a whole, which stop every field."""

from ml_project.reading.limits import NO_TEXT
from ml_project.selection.checks.check import Proposed, Stopped, check
from ml_project.selection.screen import NO_CANCER, NOT_PATHOLOGY
from ml_project.tasks.catalogue import REPORTABLE

FEWEST_WORDS = 8
MOST_UNKNOWN = 0.5


@check(NO_TEXT)
def empty(proposed: Proposed) -> Stopped:
    return proposed.all_tasks(proposed.text.words == 0)


@check(f"the text has fewer than {FEWEST_WORDS} words")
def too_short(proposed: Proposed) -> Stopped:
    return proposed.all_tasks(proposed.text.words < FEWEST_WORDS)


@check("most words are unknown to the model")
def unknown_words(proposed: Proposed) -> Stopped:
    return proposed.all_tasks(proposed.text.unknown_words > MOST_UNKNOWN * proposed.text.words)


@check("the text does not read as a pathology report")
def not_pathology(proposed: Proposed) -> Stopped:
    return proposed.all_tasks(proposed.text.verdict == NOT_PATHOLOGY)


@check("the report states no cancer")
def no_cancer(proposed: Proposed) -> Stopped:
    """Saying that a report states no cancer is the job of the task `reportable`, so that task is not stopped."""
    return {task: proposed.text.verdict == NO_CANCER for task in proposed.codes if task != REPORTABLE}
