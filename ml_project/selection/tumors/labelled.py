"""Labelled tumours that have several reports: the evidence for their thresholds, and their test."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ml_project.selection.calibration import Scored, Search, calibrate
from ml_project.selection.decisions import Acceptance, decide
from ml_project.selection.fields import Fields, fields_of
from ml_project.selection.tumors.agreement import by_agreement, says_nothing, shows_cancer
from ml_project.selection.tumors.thresholds import as_proposals, at_thresholds

FEWEST_TUMORS = 500
"""With fewer that have a task's label, even a good model would seldom get a threshold."""


def _label(task: str, labels: Iterable[str]) -> str:
    """Reports that were labelled one by one may differ, and then the tumour's label is not known."""
    given = set(labels) - {""}
    stated = {label for label in given if not says_nothing(task, label)} or given
    return stated.pop() if len(stated) == 1 else ""


def _rows_by_tumor(truth: pd.DataFrame) -> list[np.ndarray]:
    """Of the tumours that have a number and several reports."""
    if "tumor_id" not in truth:  # Data that was prepared by an earlier version has no such column.
        return []
    key = truth[["patient", "tumor_id"]]
    rows = np.flatnonzero((key.tumor_id.fillna("") != "") & key.duplicated(keep=False))
    return [rows[own] for own in key.iloc[rows].groupby(["patient", "tumor_id"]).indices.values()]


@dataclass(frozen=True)
class Tumors:
    """Those with more than one report that shows cancer."""

    tasks: list[str]
    fields: list[Fields]
    """By agreement."""
    truth: pd.DataFrame

    @classmethod
    def of(cls, predictions: pd.DataFrame, truth: pd.DataFrame, tasks: list[str]) -> Tumors:
        """Both tables have a row for each report. A tumour's other columns of `truth` are its first report's."""
        rows_by_tumor = _rows_by_tumor(truth)
        rows = np.concatenate([np.zeros(0, int), *rows_by_tumor])
        reports = dict(zip(rows, fields_of(predictions.iloc[rows], tasks), strict=True))
        voters = ([row for row in own if shows_cancer(reports[row])] for own in rows_by_tumor)
        several = [own for own in voters if len(own) > 1]
        labels = {task: truth[task].to_numpy(object) for task in tasks}
        labelled = truth.iloc[[own[0] for own in several]].reset_index(drop=True)
        labelled = labelled.assign(**{task: [_label(task, labels[task][own]) for own in several] for task in tasks})
        return cls(tasks, [by_agreement([reports[row] for row in own]) for own in several], labelled)

    def predictions(self, thresholds: Mapping[str, float | None]) -> pd.DataFrame:
        """Each task's code, and whether it is accepted."""
        decided = at_thresholds(self.fields, thresholds)
        codes = {task: [fields[task].code for fields in decided] for task in self.tasks}
        accepted = {f"{task}_accepted": [bool(fields[task].source) for fields in decided] for task in self.tasks}
        return pd.DataFrame(codes | accepted)


def tumor_thresholds(scored: Scored, acceptance: Acceptance, search: Search) -> dict[str, float | None]:
    """For the tasks that have enough labelled tumours. `acceptance` has the thresholds for reports."""
    if len(_rows_by_tumor(scored.truth)) < FEWEST_TUMORS:
        return {}
    proposals = scored.proposals
    tasks = scored.proposals.tasks
    codes = pd.DataFrame(proposals.codes, columns=tasks)
    confidences = pd.DataFrame(proposals.confidence, columns=tasks).add_suffix("_confidence")
    reports = codes.join(confidences).assign(reason=decide(proposals, acceptance).sentences())
    tumors = Tumors.of(reports, scored.truth, tasks)
    enough = [task for task in tasks if (tumors.truth[task] != "").sum() >= FEWEST_TUMORS]
    calibrated = [task for task in enough if task not in acceptance.advisory]
    evidence = Scored(as_proposals(tumors.fields, tasks, calibrated), tumors.truth)
    found = calibrate(evidence, Acceptance(), lambda task, own: search(task, own) if task in calibrated else 0, False)
    return {task: found.thresholds[task] for task in calibrated}
