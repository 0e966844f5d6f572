"""The gates: pure functions from predictions and labels to a verdict."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

import numpy as np
import pandas as pd

from ml_project.selection.decisions import Acceptance
from ml_project.selection.tumors.labelled import Tumors
from ml_project.statistics.bounds import lower_bound, not_fewer_kept, reports_needed
from ml_project.statistics.metrics import WHOLE_REPORT, Figures, figures, judged, kept
from ml_project.statistics.percentages import goal, percent, roughly
from ml_project.tasks.anatomy import NOT_PAIRED
from registry.policy import Policy

Gate = Literal["passed", "refused", "insufficient"]
ALL_TASKS = "all tasks"
FEWEST_COMPARED = 100
"""The labelled reports that must be new to a rival, or all of a smaller hold-out's."""


@dataclass(frozen=True)
class Test:
    """A model's predictions for held-out reports, row for row with their labels."""

    __test__ = False
    name: str
    predictions: pd.DataFrame
    truth: pd.DataFrame
    acceptance: Acceptance
    student_digest: str = ""

    @property
    def tasks(self) -> list[str]:
        return list(self.acceptance.thresholds)

    @property
    def gated_tasks(self) -> list[str]:
        return [task for task in self.tasks if task not in self.acceptance.advisory]

    def figures(self, name: str) -> Figures:
        return figures(self.predictions, self.truth, name, self.acceptance.required)

    @cached_property
    def tumor_figures(self) -> dict[str, Figures]:
        """By task, of the tumours that have several reports. It is empty if there are none."""
        tumors = Tumors.of(self.predictions, self.truth, self.tasks)
        if not tumors.fields:
            return {}
        predictions = tumors.predictions(self.acceptance.tumor_thresholds)
        return {task: figures(predictions, tumors.truth, task, []) for task in self.tasks}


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
    if "refused" in gates:
        return "refused"
    return "insufficient" if gates else "passed"


def gated(test: Test, policy: Policy) -> list[str]:
    return [*test.gated_tasks, WHOLE_REPORT] if policy.whole_report_accuracy else test.gated_tasks


def _accuracy_shortfall(name: str, found: Figures, policy: Policy, unit: str = "reports") -> Finding | None:
    # Every test is written so that NaN fails it.
    accuracy = percent(found.accuracy)
    if not found.accuracy >= policy.target(name):
        why = f"accuracy {accuracy} on {found.accepted:,} accepted {unit} is below {goal(policy.target(name))}"
        return Finding(name, "refused", why)
    if not found.accuracy_lower >= policy.least_bound(name):
        needed = reports_needed(found.accuracy, policy.least_bound(name))
        why = (
            f"accuracy is {accuracy}, but on {found.patients:,} patients its lower bound is "
            f"{percent(found.accuracy_lower)}, under {goal(policy.least_bound(name))}"
        )
        if needed:
            why += f"; it needs about {roughly(found.labelled * (needed / found.patients - 1)):,} more labelled {unit}"
        return Finding(name, "insufficient", why)
    return None


def _shortfall(name: str, found: Figures, policy: Policy) -> Finding | None:
    if not found.labelled:
        return Finding(name, "insufficient", "the hold-out has no labels for it")
    # Accuracy that is significantly too low is the reason to give, however few the reports are.
    if not found.accuracy_upper < policy.target(name):
        bound = policy.least_bound(name)
        if not lower_bound(found.labelled, found.labelled) >= bound:
            why = f"{found.labelled} labelled reports cannot show {goal(bound)}, even with no error"
            return Finding(name, "insufficient", why)
        if not found.retention >= policy.floor(name):
            why = f"retention {percent(found.retention)} is below the floor of {goal(policy.floor(name))}"
            return Finding(name, "refused", why)
    return _accuracy_shortfall(name, found, policy)


def _significantly_low(found: Figures, target: float) -> str | None:
    if found.accuracy_upper < target:
        return f"accuracy {percent(found.accuracy)} is significantly below {goal(target)}"
    return None


def _sides_shortfall(test: Test, policy: Policy) -> Finding | None:
    """The code for an unpaired organ follows from the site, so it must not hide errors of left and right."""
    sided = (test.predictions.laterality != NOT_PAIRED).to_numpy()
    why = _significantly_low(figures(test.predictions[sided], test.truth[sided], "laterality", []), policy.accuracy)
    return Finding("laterality", "refused", f"where it gives a side, {why}") if why else None


def _tumors_shortfall(test: Test, task: str, policy: Policy) -> Finding | None:
    """A threshold for tumours must show its accuracy. Mere agreement of reports must not be shown to lack it."""
    found = test.tumor_figures.get(task)
    if test.acceptance.tumor_thresholds.get(task) is None:
        why = _significantly_low(found, policy.accuracy) if found else None
        return Finding(task, "refused", f"for tumours, {why}") if why else None
    if not found or not found.accepted:
        why = "it has a threshold for tumours, but accepts none in the hold-out. Give that tumours with several reports"
        return Finding(task, "insufficient", f"{why}, or set `calibration.tumors: false`")
    finding = _accuracy_shortfall(task, found, policy, "tumours")
    return replace(finding, why=f"for tumours, {finding.why}") if finding else None


def on_holdout(test: Test, policy: Policy, where: str = "") -> list[Finding]:
    """Each task's first shortfall. `where` begins its sentence."""
    names = gated(test, policy)
    if not names:
        return [Finding(ALL_TASKS, "refused", "every task is advisory, so nothing was tested")]
    findings = []
    for name in names:
        finding = _shortfall(name, test.figures(name), policy)
        if name == "laterality":
            finding = finding or _sides_shortfall(test, policy)
        finding = finding or _tumors_shortfall(test, name, policy)
        if finding:
            findings.append(replace(finding, why=where + finding.why))
    return findings


def pooled(tests: Sequence[Test], acceptance: Acceptance) -> Test:
    """All rotations as one test. A rotation that did not learn a task accepts nothing for it."""
    flags = {f"{task}_accepted": False for task in acceptance.thresholds}
    predictions = pd.concat([test.predictions for test in tests], ignore_index=True).fillna(flags).fillna("")
    truth = pd.concat([test.truth for test in tests], ignore_index=True).fillna("")
    # Each rotation has its own thresholds for tumours, so those are not pooled.
    acceptance = acceptance.model_copy(update={"tumor_thresholds": {}})
    return Test("pooled", predictions, truth.assign(tumor_id=""), acceptance)


def across_rotations(tests: Sequence[Test], candidate: Test, policy: Policy) -> list[Finding]:
    """The rotations must pass together, and no registry may be significantly below the target."""
    findings = on_holdout(pooled(tests, candidate.acceptance), policy, "over all registries, ")
    for test in tests:
        gated_in_both = [name for name in gated(candidate, policy) if name in gated(test, policy)]
        for name in gated_in_both:
            if why := _significantly_low(test.figures(name), policy.target(name)):
                findings.append(Finding(name, "refused", f"at {test.name}, {why}"))
    return findings


def not_compared(test: Test, rival: Test, unseen: np.ndarray, policy: Policy) -> list[str]:
    """The rival's tasks for which too few labelled reports are new to it."""
    tasks = [task for task in gated(rival, policy) if task in test.tasks]
    labelled = {task: judged(test.predictions, test.truth, [task])[0] for task in tasks}
    needed = {task: np.clip(labelled[task].sum(), 1, FEWEST_COMPARED) for task in tasks}
    return [task for task in tasks if labelled[task][unseen].sum() < needed[task]]


def against(test: Test, rival: Test, unseen: np.ndarray, policy: Policy) -> list[Finding]:
    """On the reports that the rival did not learn from, wherever it is accurate enough on them."""
    truth, ours, theirs = (table[unseen] for table in (test.truth, test.predictions, rival.predictions))
    tasks = rival.gated_tasks
    findings = [
        Finding(task, "refused", f"{rival.name} codes this task and the student does not")
        for task in tasks
        if task not in test.tasks
    ]
    too_low = [task for task in tasks if figures(theirs, truth, task, []).accuracy < policy.accuracy]
    names = [task for task in tasks if task in test.tasks and task not in too_low]
    required = [task for task in rival.acceptance.required if task in test.tasks]
    whole = figures(theirs, truth, WHOLE_REPORT, required)
    if not set(required) & set(too_low) and not whole.accuracy < (policy.whole_report_accuracy or 0):
        names.append(WHOLE_REPORT)
    for name in names:
        labelled = judged(ours, truth, required if name == WHOLE_REPORT else [name])[0]
        we_keep = kept(ours, name)[labelled]
        it_keeps = kept(theirs, name)[labelled]
        if not not_fewer_kept(we_keep, it_keeps, pd.factorize(truth.patient[labelled])[0], policy.margin):
            why = f"keeps {percent(we_keep.mean())} of the reports, where {rival.name} keeps {percent(it_keeps.mean())}"
            findings.append(Finding(name, "refused", why))
    return findings
