"""The gates: pure functions from predictions and labels to a verdict."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
import pandas as pd

from ml_project.selection.decisions import Acceptance
from ml_project.statistics.bounds import lower_bound, not_fewer_kept
from ml_project.statistics.metrics import WHOLE_REPORT, Figures, figures, judged, kept
from registry.policy import Policy

Gate = Literal["passed", "refused", "insufficient"]


@dataclass(frozen=True)
class Test:
    """A model's predictions for held-out reports, row for row with their labels."""

    __test__ = False
    name: str
    predictions: pd.DataFrame
    truth: pd.DataFrame
    acceptance: Acceptance

    @property
    def tasks(self) -> list[str]:
        return list(self.acceptance.thresholds)

    def figures(self, name: str) -> Figures:
        return figures(self.predictions, self.truth, name, self.acceptance.required)


@dataclass(frozen=True)
class Finding:
    """A gate that was not passed."""

    task: str
    gate: Gate
    why: str

    def __str__(self) -> str:
        return f"{self.task}: {self.why}"


def verdict(findings: Iterable[Finding]) -> Gate:
    gates = {finding.gate for finding in findings}
    return "refused" if "refused" in gates else "insufficient" if gates else "passed"


def gated(test: Test, policy: Policy) -> list[str]:
    tasks = [task for task in test.tasks if task not in test.acceptance.advisory]
    return [*tasks, WHOLE_REPORT] if policy.whole_report_accuracy else tasks


def _shortfall(name: str, found: Figures, policy: Policy) -> tuple[Gate, str] | None:
    target, bound, floor = policy.target(name), policy.least_bound(name), policy.floor(name)
    # Every test is written so that NaN fails it.
    if found.accuracy >= target and found.accuracy_lower >= bound and found.retention >= floor:
        return None
    if not found.labelled:
        return "insufficient", "the hold-out has no labels for it"
    if found.accuracy_upper < target:
        return (
            "refused",
            f"accuracy {found.accuracy:.2%} on {found.accepted:,} accepted reports is below {target:.0%}",
        )
    if not lower_bound(found.labelled, found.labelled) >= bound:
        return (
            "insufficient",
            f"{found.labelled} labelled reports cannot show {bound:.0%}, even with no error",
        )
    if not found.retention >= floor:
        return "refused", f"retention {found.retention:.1%} is below the floor of {floor:.0%}"
    if not found.accuracy >= target:
        return (
            "refused",
            f"accuracy {found.accuracy:.2%} on {found.accepted:,} accepted reports is below {target:.0%}",
        )
    return "insufficient", (
        f"accuracy is {found.accuracy:.2%}, but on {found.patients:,} patients its lower bound is "
        f"{found.accuracy_lower:.2%}, under {bound:.0%}"
    )


def on_holdout(test: Test, policy: Policy, where: str = "") -> list[Finding]:
    names = gated(test, policy)
    if not names:
        return [Finding("all tasks", "refused", "every task is advisory, so nothing was tested")]
    shortfalls = ((name, _shortfall(name, test.figures(name), policy)) for name in names)
    return [Finding(name, short[0], where + short[1]) for name, short in shortfalls if short]


def pooled(tests: Sequence[Test], acceptance: Acceptance) -> Test:
    """All rotations as one test. A rotation that did not learn a task accepts nothing for it."""
    flags = {f"{task}_accepted": False for task in acceptance.thresholds}
    predictions = pd.concat([test.predictions for test in tests], ignore_index=True).fillna(flags).fillna("")
    truth = pd.concat([test.truth for test in tests], ignore_index=True).fillna("")
    return Test("pooled", predictions, truth, acceptance)


def across_rotations(tests: Sequence[Test], candidate: Test, policy: Policy) -> list[Finding]:
    """The rotations must pass together, and no registry may be significantly below the target."""
    findings = on_holdout(pooled(tests, candidate.acceptance), policy, "over all registries, ")
    for test in tests:
        for name in (name for name in gated(candidate, policy) if name in gated(test, policy)):
            if (found := test.figures(name)).accuracy_upper < policy.target(name):
                why = f"at {test.name}, accuracy {found.accuracy:.2%} is significantly below {policy.target(name):.0%}"
                findings.append(Finding(name, "refused", why))
    return findings


def against_production(test: Test, rival: Test, unseen: np.ndarray, policy: Policy) -> list[Finding]:
    """On the reports that the production model did not train on, for each task where it is accurate enough."""
    truth, ours, theirs = (table[unseen] for table in (test.truth, test.predictions, rival.predictions))
    findings = []
    for task in (task for task in gated(rival, policy) if task != WHOLE_REPORT):
        if task not in test.tasks:
            findings.append(Finding(task, "refused", "the production model codes this task and the student does not"))
            continue
        found = figures(theirs, truth, task, [])
        if not (found.accuracy >= policy.accuracy and found.accuracy_lower >= policy.accuracy_lower):
            continue
        labelled = judged(ours, truth, [task])[0]
        mine, patient = kept(ours, task)[labelled], pd.factorize(truth.patient[labelled])[0]
        if not not_fewer_kept(mine, kept(theirs, task)[labelled], patient, policy.margin):
            why = f"keeps {mine.mean():.1%} of the reports, where the production model keeps {found.retention:.1%}"
            findings.append(Finding(task, "refused", why))
    return findings
