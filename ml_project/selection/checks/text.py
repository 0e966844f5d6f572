"""Checks of the text as a whole, which stop every field."""

from ml_project.reading.limits import NO_TEXT
from ml_project.selection.checks.check import Proposed, Stopped, check
from ml_project.selection.screen import NO_CANCER, NOT_PATHOLOGY

FEWEST_WORDS = 8
MOST_UNKNOWN = 0.5


@check(NO_TEXT)
def empty(proposed: Proposed) -> Stopped:
    return proposed.all_tasks(proposed.text.words == 0)


@check(f"the text has fewer than {FEWEST_WORDS} words")
def too_short(proposed: Proposed) -> Stopped:
    """Unless those few words are a whole diagnosis: a specimen, and a tumour in it."""
    short = proposed.text.words < FEWEST_WORDS
    if short.any() and (stated := proposed.statements):
        short &= ~stated.mentions.any(stated.tumors & stated.mentions.in_part_with(stated.findings.of_specimen))
    return proposed.all_tasks(short)


@check("the text is longer than the model reads")
def too_long(proposed: Proposed) -> Stopped:
    return proposed.all_tasks(proposed.text.summaries["words"] > proposed.text.words)


@check("the text has words in a script that the model cannot read")
def other_script(proposed: Proposed) -> Stopped:
    return proposed.all_tasks(proposed.text.summaries["foreign"])


@check("most words are unknown to the model")
def unknown_words(proposed: Proposed) -> Stopped:
    return proposed.all_tasks(proposed.text.unknown_words > MOST_UNKNOWN * proposed.text.words)


@check("the text does not read as a pathology report")
def not_pathology(proposed: Proposed) -> Stopped:
    return proposed.all_tasks(proposed.text.summaries["verdict"] == NOT_PATHOLOGY)


@check("the report states no cancer")
def no_cancer(proposed: Proposed) -> Stopped:
    return proposed.coded_tasks(proposed.text.summaries["verdict"] == NO_CANCER)
