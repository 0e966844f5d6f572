"""Thresholds for tumours that have several reports. They take the place of the reports' own, and of no check."""

from collections.abc import Mapping, Sequence

import numpy as np

from ml_project.selection.decisions import LOW_CONFIDENCE, NO_THRESHOLD, Acceptance, decide, is_of_thresholds
from ml_project.selection.fields import Field, Fields
from ml_project.selection.proposals import Proposals
from ml_project.selection.reviews import Reviews
from ml_project.tasks.anatomy import NOT_PAIRED


def _follows_the_site(task: str, field: Field) -> bool:
    return task == "laterality" and field.code == NOT_PAIRED and field.reason not in (LOW_CONFIDENCE, NO_THRESHOLD)


def as_proposals(tumors: Sequence[Fields], tasks: list[str], calibrated: Sequence[str]) -> Proposals:
    """From the fields that the reports agree on. A task that is not `calibrated` keeps its reports' decisions."""
    shape = (len(tumors), len(tasks))
    codes = np.empty(shape, object)
    reasons = np.empty(shape, object)
    confidence = np.empty(shape)
    settled = np.empty(shape, bool)
    for row, fields in enumerate(tumors):
        for column, task in enumerate(tasks):
            field = fields[task]
            codes[row, column] = field.code
            confidence[row, column] = field.confidence
            settled[row, column] = _follows_the_site(task, field)
            reasons[row, column] = "" if task in calibrated and is_of_thresholds(field.reason) else field.reason
    return Proposals(tasks, codes, confidence, settled, Reviews(tasks, reasons != "", reasons))


def at_thresholds(tumors: Sequence[Fields], thresholds: Mapping[str, float | None]) -> list[Fields]:
    """The same fields, decided anew. They are all the model's."""
    if not thresholds or not tumors:
        return list(tumors)
    tasks = list(tumors[0])
    acceptance = Acceptance(thresholds={task: thresholds.get(task, 0) for task in tasks})
    reviews = decide(as_proposals(tumors, tasks, list(thresholds)), acceptance)
    return [
        {task: fields[task].decided(reason) for task, reason in zip(tasks, reasons, strict=True)}
        for fields, reasons in zip(tumors, reviews.reasons, strict=True)
    ]
