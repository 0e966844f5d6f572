"""Sets every task's threshold on the decision as it is deployed, checks included."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ml_project.selection.decisions import Acceptance, Decisions, in_order
from ml_project.selection.proposals import Proposals
from ml_project.statistics.metrics import WHOLE_REPORT, judged
from ml_project.statistics.thresholds import Evidence

# Given a task (or WHOLE_REPORT) and its evidence, the threshold.
Search = Callable[[str, Evidence], float | None]


@dataclass(frozen=True)
class Scored:
    """Proposals for labelled reports. `truth` has a column for each task, and `patient`.

    With a column `lab` too, they are evidence about other labs; without it, about the same ones.
    """

    proposals: Proposals
    truth: pd.DataFrame

    def evidence(self, tasks: list[str], score: np.ndarray, eligible: np.ndarray) -> Evidence:
        codes = pd.DataFrame(self.proposals.codes, columns=self.proposals.tasks)
        labelled, correct, spurious = judged(codes, self.truth, tasks)
        rows = labelled | (spurious & eligible)
        patient = pd.factorize(self.truth.patient)[0]
        lab = pd.factorize(self.truth.lab)[0] if "lab" in self.truth else None
        settled = self.proposals.settled[:, [task in tasks for task in self.proposals.tasks]].all(axis=1)
        return Evidence(score, correct, patient, lab, eligible, np.asarray(settled)).only(rows)


def calibrate(scored: Scored, acceptance: Acceptance, search: Search, whole_report: bool) -> Acceptance:
    """`acceptance` with new thresholds."""
    decisions = Decisions(scored.proposals)
    thresholds: dict[str, float | None] = {}
    for task in in_order(scored.proposals.tasks):
        decisions.follow_dependencies(task)
        advisory = task in acceptance.advisory
        thresholds[task] = None if advisory else search(task, scored.evidence([task], *decisions.scores(task)))
        decisions.apply_threshold(task, thresholds[task], advisory)
    least_product: float | None = 0
    if whole_report:
        required = acceptance.required
        least_product = search(WHOLE_REPORT, scored.evidence(required, *decisions.whole_report_scores(required)))
    return acceptance.model_copy(update={"thresholds": thresholds, "whole_report": least_product})
