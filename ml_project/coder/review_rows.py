"""Predictions as rows of the review sheet."""

from collections.abc import Iterator

import pandas as pd

from ml_project.coder.coder import Coder
from ml_project.coder.evidence import evidence_for
from ml_project.selection.reasons import reasons_by_task
from ml_project.writing.workbook.rows import BLIND_AUDIT, ReviewRow, tasks_of_the_year


def review_rows(coder: Coder, predictions: pd.DataFrame) -> Iterator[ReviewRow]:
    """`predictions` also has the reports' `text` and `year`."""
    reasons = [reasons_by_task(sentence, tuple(coder.tasks)) for sentence in predictions.reason]
    found = evidence_for(coder, predictions.text.tolist(), predictions.facility.tolist(), list(map(list, reasons)))
    for row, why_open, evidence in zip(predictions.to_dict("records"), reasons, found, strict=True):
        if row["audit"]:
            yield ReviewRow(row, row["text"], BLIND_AUDIT, tasks_of_the_year(coder.tasks, row["year"]))
        else:
            needed = [task for task in coder.acceptance.required if task in why_open]
            yield ReviewRow(row, row["text"], "", needed, {task: row[task] for task in coder.tasks}, why_open, evidence)
