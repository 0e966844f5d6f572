"""What the review sheet is told of each report, and the names by which its answers are read back."""

import hashlib
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ml_project.tasks.catalogue import REPORTABLE

SHEET = "Review"
KEY = "review_key"
CODER = "coder"
_WHOSE = ("registry", "facility", "report_id", "patient_id")


class Evidence(NamedTuple):
    likely: dict[str, list[str]]
    """For each open task, its likeliest codes."""
    marks: list[tuple[int, int]]
    """Where each phrase to mark starts and ends in the text."""


class ReviewRow(NamedTuple):
    ids: Mapping[str, str]
    """At least `registry`, `facility`, `report_id`, `patient_id` and `date`."""
    text: str
    why: str
    """What the registrar is told first, if anything."""
    codes: Mapping[str, str] = {}
    """By task. A blind row has none, and nothing below."""
    reasons: Mapping[str, str] = {}
    """Of the open tasks."""
    evidence: Evidence = Evidence({}, [])


def text_key(ids: Mapping[str, str], text: str) -> str:
    """Ties an answer to the text that the registrar read. The letter keeps a spreadsheet from seeing a number."""
    return "k" + hashlib.sha256("\0".join([*(ids[name] for name in _WHOSE), text]).encode()).hexdigest()[:20]


def asked_tasks(tasks: Sequence[str]) -> list[str]:
    """A registrar can always say that there is nothing to code."""
    return list(dict.fromkeys([*tasks, REPORTABLE]))


def answer_column(task: str) -> str:
    return f"{task}_answer"
