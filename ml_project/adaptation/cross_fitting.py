"""What an adaptation would decide of the local reports, each through a fit that did not see its patient."""

from dataclasses import replace

import numpy as np

from ml_project.adaptation.corrections import cross_fitted
from ml_project.adaptation.local_reports import LocalReports, Part
from ml_project.coder.criteria import Adaptation
from ml_project.selection.calibration import Scored
from ml_project.selection.decisions import Decisions, decide
from ml_project.selection.proposals import Proposals, Proposer
from ml_project.selection.reviews import Reviews
from ml_project.statistics.metrics import WHOLE_REPORT
from ml_project.statistics.thresholds import Evidence


class CrossFit:
    """Without `fitted`, every report keeps the parent's logits."""

    def __init__(self, local: LocalReports, fitted: bool, min_support: int) -> None:
        self._local = local
        self._truth = local.truth.iloc[np.concatenate([part.rows for part in local.parts])].reset_index(drop=True)
        self._gains = cross_fitted(local.examples, local.fold) if fitted else np.zeros_like(local.examples.logits)
        self._support = {fold: local.support(local.fold != fold, min_support) for fold in np.unique(local.fold)}
        self._proposals: dict[frozenset[str], list[Proposals]] = {}

    def _propose(self, part: Part, adaptation: Adaptation) -> Proposals:
        local = self._local
        criteria = part.criteria.adapted(adaptation.model_copy(update={"support": self._support[part.fold]}))
        logits = local.examples.logits[part.rows] + self._gains[part.rows] * local.corrected_by(adaptation)
        proposals = Proposer(local.classes, criteria.rules)(local.classes.softmax(logits), part.facts)
        return criteria.with_uncovered_stopped(proposals)

    def evidence(self, adaptation: Adaptation, name: str) -> tuple[Evidence, np.ndarray]:
        """For a task or WHOLE_REPORT, with what is accepted as `eligible`; and the reasons of its fields."""
        parts = self._local.parts
        local_tasks = frozenset(adaptation.thresholds) - {WHOLE_REPORT}
        if local_tasks not in self._proposals:
            self._proposals[local_tasks] = [self._propose(part, adaptation) for part in parts]
        if name != WHOLE_REPORT:  # A task's threshold comes before the one for whole reports.
            adaptation = adaptation.model_copy(update={"thresholds": adaptation.thresholds | {WHOLE_REPORT: 0}})
        proposals = self._proposals[local_tasks]
        acceptances = [part.criteria.adapted(adaptation).acceptance for part in parts]
        reviews = Reviews.join(list(map(decide, proposals, acceptances, strict=True)))
        scored = Scored(replace(Proposals.join(proposals), reviews=reviews), self._truth)
        decisions = Decisions(scored.proposals)
        tasks = acceptances[0].required if name == WHOLE_REPORT else [name]
        scores = decisions.whole_report_scores(tasks) if name == WHOLE_REPORT else decisions.scores(name)
        return scored.evidence(tasks, *scores), reviews.reasons[:, [task in tasks for task in reviews.tasks]]
