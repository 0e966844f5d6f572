"""Which proposed codes are accepted. Calibration, the gates and the deployed coder all decide here."""

import numpy as np

from ml_project.selection.proposals import Proposals
from ml_project.selection.reasons import Reason
from ml_project.settings import Settings
from ml_project.tasks.catalogue import REPORTABLE, site_task


class Acceptance(Settings):
    thresholds: dict[str, float | None] = {}
    """The least confidence accepted for each task. A task without one accepts nothing."""
    advisory: list[str] = []
    """Tasks that are predicted and never accepted."""
    required: list[str] = []
    """Tasks that must all be accepted for a report to need no registrar."""
    whole_report: float = 0
    """The least product of the required tasks' confidences at which all of them are accepted."""


def in_order(tasks: list[str]) -> list[str]:
    """Reportability guards the others, and laterality and behavior depend on the site."""
    return sorted(tasks, key=lambda task: (task != REPORTABLE, task != site_task(tasks)))


def scores(proposals: Proposals, task: str, decided: dict[str, np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
    """The task's scores (-inf where blocked, inf where settled) and reasons, given the tasks decided before it."""
    column = proposals.tasks.index(task)
    score, reason = proposals.confidence[:, column].copy(), proposals.blocked[:, column].copy()
    if task != REPORTABLE and REPORTABLE in decided:
        reportable = (decided[REPORTABLE] == 0) & (proposals.codes[:, proposals.tasks.index(REPORTABLE)] == "1")
        reason[(reason == 0) & ~reportable] = Reason.NOT_REPORTABLE
    if (site := decided.get(site_task(proposals.tasks) or "")) is not None:
        if task == "laterality":
            reason[(reason == 0) & proposals.sideless & (site != 0)] = Reason.SITE_OPEN
            score[proposals.sideless] = np.inf
        elif task == "behavior":
            # Nearly every training report is malignant, so the model is sure of that for any text at all.
            reason[(reason == 0) & (site != 0) & (site != Reason.ADVISORY)] = Reason.SITE_OPEN
    score[reason != 0] = -np.inf
    return score, reason


def apply(score: np.ndarray, reason: np.ndarray, threshold: float | None, advisory: bool) -> np.ndarray:
    if advisory or threshold is None:
        return np.where(reason == 0, np.int8(Reason.ADVISORY if advisory else Reason.NO_THRESHOLD), reason)
    return np.where((reason == 0) & (score < threshold), np.int8(Reason.LOW_CONFIDENCE), reason)


def whole_scores(proposals: Proposals, reasons: np.ndarray, required: list[str]) -> np.ndarray:
    """The product of the required confidences; -inf unless every required task is accepted."""
    columns = [proposals.tasks.index(task) for task in required]
    return np.where(reasons[:, columns].any(axis=1), -np.inf, proposals.confidence[:, columns].prod(axis=1))


def decide(proposals: Proposals, acceptance: Acceptance) -> np.ndarray:
    """(reports, tasks) reasons for review; Reason.NONE is accepted."""
    decided: dict[str, np.ndarray] = {}
    for task in in_order(proposals.tasks):
        threshold = acceptance.thresholds.get(task)
        decided[task] = apply(*scores(proposals, task, decided), threshold, task in acceptance.advisory)
    reasons = np.stack([decided[task] for task in proposals.tasks], axis=1)
    if acceptance.whole_report:
        whole = whole_scores(proposals, reasons, acceptance.required)
        short = np.flatnonzero((whole > -np.inf) & (whole < acceptance.whole_report))
        required = np.isin(proposals.tasks, acceptance.required)
        reasons[short, np.where(required, proposals.confidence[short], 2).argmin(axis=1)] = Reason.WHOLE_REPORT
    return reasons
