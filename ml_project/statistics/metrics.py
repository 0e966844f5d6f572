"""Retention, accuracy and F1 of predictions against labels."""

import math
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ml_project.statistics.bounds import by_patient, lower_bound, upper_bound
from ml_project.tasks.catalogue import REPORTABLE

WHOLE_REPORT = "whole_report"


def judged(codes: pd.DataFrame, truth: pd.DataFrame, tasks: list[str]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Masks for these tasks taken together: labelled, correct, and where any code at all would be wrong.

    Together, a report is labelled if any of the tasks is, and correct if every label it has is met.
    """
    labels = truth[tasks].to_numpy(object)
    proposed = codes[tasks].to_numpy(object)
    known = labels != ""
    spurious = np.zeros(len(truth), bool)
    if REPORTABLE in truth and tasks != [REPORTABLE]:
        spurious = (truth[REPORTABLE] == "0").to_numpy()
    labelled = known.any(axis=1) & ~spurious
    return labelled, labelled & ((labels == proposed) | ~known).all(axis=1), spurious


def f1_scores(predicted: np.ndarray, labels: np.ndarray) -> tuple[float, float]:
    """Micro and macro F1, the latter over every class that is a label or a prediction."""
    if not len(labels):
        return math.nan, math.nan
    numbers, names = pd.factorize(np.concatenate([labels, predicted]))
    hit = predicted == labels
    hits = np.bincount(numbers[: len(labels)], hit, len(names))
    return float(hit.mean()), float(np.mean(2 * hits / np.bincount(numbers)))


@dataclass(frozen=True)
class Figures:
    """A figure that has no reports to rest on is NaN."""

    labelled: int
    accepted: int
    patients: int
    retention: float
    accuracy: float
    accuracy_lower: float
    accuracy_upper: float


def kept(predictions: pd.DataFrame, name: str) -> np.ndarray:
    column = predictions.decision == "auto" if name == WHOLE_REPORT else predictions[f"{name}_accepted"]
    return column.to_numpy(bool)


def figures(predictions: pd.DataFrame, truth: pd.DataFrame, name: str, required: list[str]) -> Figures:
    """For a task, or for the required tasks of reports that are coded in full. `truth` has a column `patient`."""
    labelled, correct, spurious = judged(predictions, truth, required if name == WHOLE_REPORT else [name])
    accepted = kept(predictions, name) & (labelled | spurious)
    right, patients = by_patient(correct[accepted], pd.factorize(truth.patient[accepted])[0])
    return Figures(
        labelled=int(labelled.sum()),
        accepted=int(accepted.sum()),
        patients=patients,
        retention=float(accepted[labelled].mean()) if labelled.any() else math.nan,
        accuracy=float(correct[accepted].mean()) if patients else math.nan,
        accuracy_lower=lower_bound(right, patients) if patients else math.nan,
        accuracy_upper=upper_bound(right, patients) if patients else math.nan,
    )


def task_f1(predictions: pd.DataFrame, truth: pd.DataFrame, task: str) -> tuple[float, float]:
    labelled = (truth[task] != "").to_numpy()
    return f1_scores(predictions[task].to_numpy(object)[labelled], truth[task].to_numpy(object)[labelled])
