"""What the review sheet is told of each report, and the names by which its answers are read back."""

import hashlib
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ml_project.tasks.catalogue import REPORTABLE, task_named

SHEET = "Review"
KEY = "review_key"
CODER = "coder"
ANSWER = " answer"
BLIND_AUDIT = "Blind audit. Code every field from the text alone."
_WHOSE = ("registry", "facility", "report_id", "patient_id")
_KEY_DIGITS = 20


class Evidence(NamedTuple):
    likely: dict[str, list[str]]
    """For each open task, its likeliest codes."""
    marks: list[tuple[int, int]]
    """Where each phrase to mark starts and ends in the text."""


NO_EVIDENCE = Evidence({}, [])


class ReviewRow(NamedTuple):
    ids: Mapping[str, str]
    """At least `registry`, `facility`, `report_id`, `patient_id` and `date`."""
    text: str
    why: str
    """What the registrar is told first, if anything."""
    needed: Sequence[str]
    """The tasks whose cells are shaded, as those to fill in."""
    codes: Mapping[str, str] = {}
    """By task. A blind row has no codes, reasons or evidence."""
    reasons: Mapping[str, str] = {}
    """Of the open tasks."""
    evidence: Evidence = NO_EVIDENCE


def text_key(ids: Mapping[str, str], text: str) -> str:
    """Ties an answer to the text that the registrar read. The letter keeps a spreadsheet from seeing a number."""
    content = "\0".join([*(ids[name] for name in _WHOSE), text])
    return "k" + hashlib.sha256(content.encode()).hexdigest()[:_KEY_DIGITS]


def asked_tasks(tasks: Sequence[str]) -> list[str]:
    """A registrar can always say that there is nothing to code."""
    return list(dict.fromkeys([*tasks, REPORTABLE]))


def tasks_of_the_year(tasks: Sequence[str], year: str) -> list[str]:
    """Without the grades of another era."""
    return [
        task.name
        for task in map(task_named, tasks)
        if not year or (task.first_year or int(year)) <= int(year) <= (task.last_year or int(year))
    ]


def answer_column(task: str) -> str:
    return task + ANSWER
