"""Sets every task's threshold on the decision as it is deployed, checks included."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ml_project.selection.decisions import Acceptance, apply, decide, in_order, scores, whole_scores
from ml_project.selection.proposals import Proposals
from ml_project.statistics.metrics import WHOLE_REPORT, judged
from ml_project.statistics.thresholds import Evidence

# Given a task (or WHOLE_REPORT) and its evidence, the threshold.
Search = Callable[[str, Evidence], float | None]


@dataclass(frozen=True)
class Scored:
    """Proposals for labelled reports. `truth` has a column for each task, `patient` and `facility`."""

    proposals: Proposals
    truth: pd.DataFrame

    def evidence(self, tasks: list[str], score: np.ndarray) -> Evidence:
        codes = pd.DataFrame(self.proposals.codes, columns=self.proposals.tasks)
        labelled, correct, spurious = judged(codes, self.truth, tasks)
        rows = labelled | (spurious & (score > -np.inf))
        patient, facility = (pd.factorize(self.truth[name][rows])[0] for name in ("patient", "facility"))
        return Evidence(score[rows], correct[rows], patient, facility)


def calibrate(scored: Scored, acceptance: Acceptance, search: Search, whole_report: bool) -> Acceptance:
    """`acceptance` with new thresholds."""
    proposals = scored.proposals
    decided: dict[str, np.ndarray] = {}
    thresholds: dict[str, float | None] = {}
    for task in in_order(proposals.tasks):
        score, reason = scores(proposals, task, decided)
        advisory = task in acceptance.advisory
        thresholds[task] = None if advisory else search(task, scored.evidence([task], score))
        decided[task] = apply(score, reason, thresholds[task], advisory)
    acceptance = acceptance.model_copy(update={"thresholds": thresholds, "whole_report": 0})
    if not whole_report:
        return acceptance
    whole = whole_scores(proposals, decide(proposals, acceptance), acceptance.required)
    threshold = search(WHOLE_REPORT, scored.evidence(acceptance.required, whole))
    return acceptance.model_copy(update={"whole_report": 2.0 if threshold is None else threshold})
