"""Judges a tested student, and moves `production` if it passes."""

import math
import uuid
from collections.abc import Sequence
from dataclasses import dataclass

from mlflow.store.artifact.artifact_repository_registry import get_artifact_repository

from ml_project.coder.package import certify
from ml_project.data import holdout
from ml_project.errors import InputError
from ml_project.statistics.percentages import rounded_down
from registry import gates, refusals
from registry.aliases import reconcile
from registry.candidates import Candidate, code_digest
from registry.entries import Entry, Ground
from registry.gates import ALL_TASKS, Finding, Gate, Test
from registry.history import History, Ledger, all_entries
from registry.packages.loading import CheckedCopy
from registry.policy import Policy
from registry.rivals import Parent, Rivals, loaded


@dataclass(frozen=True)
class Decision:
    gate: Gate
    findings: list[Finding]
    policy: Policy
    test: Test
    tries: int
    """Different students that have been judged on this hold-out, this one included."""
    version: str | None
    """The student's version, if it is in production."""
    recorded: bool = True
    """False for an account that may not write the history: its verdict is advice, and nothing has moved."""
    parent: Test | None = None
    """For an adapted or recalibrated model, its parent on the same reports."""


@dataclass(frozen=True)
class _Judgement:
    findings: list[Finding]
    entry: Entry
    is_news: bool
    """False if the student passes and is in production already, so that there is nothing to record."""


def _figures(test: Test, task: str) -> list[float | None]:
    found = test.figures(task)
    values = (found.retention, found.accuracy, found.accuracy_lower, found.accepted)
    return [None if math.isnan(value) else rounded_down(value, 5) for value in values]


class _Case:
    """All the evidence on one student. It is judged anew whenever the history moves on."""

    def __init__(self, candidate: Candidate, package: CheckedCopy, test: Test, rotations: Sequence[Test]) -> None:
        same_package = package.package_digest == candidate.package_digest
        if not same_package or package.coder.packaged_digest != candidate.model_digest:
            raise InputError("The run's record names another model than its package holds. Run `evaluate` again.")
        self._candidate = candidate
        self._test = test
        self._rotations = rotations
        self._entry = Entry(
            action="promoted",
            model_digest=candidate.model_digest,
            package_digest=candidate.package_digest,
            student_digest=test.student_digest,
            code_digest=code_digest(package.folder),
            test_digest=candidate.test_data.digest,
            reports_digest=holdout.content_digest(test.truth),
            holdout=candidate.holdout,
            run_id=candidate.run_id,
            figures={task: _figures(test, task) for task in test.tasks},
            rotated=bool(rotations),
        )
        self._rivals = Rivals(candidate, test)
        coder = package.coder
        self._parent = Parent(coder, candidate.test_data) if coder.description.adaptations else None

    def judge(self, ledger: Ledger, history: History, source: str = "") -> _Judgement:
        """`source` is where the certified copy will be if the student passes."""
        policy = history.policy
        model = self._candidate.model_digest
        failed: list[Ground] = []
        findings = gates.on_holdout(self._test, policy)
        if gates.verdict(findings) == "refused":
            failed.append("hold-out")
        elif refusal := refusals.on_a_holdout(history, model):
            findings.append(refusal)
        standing_refusal = None
        if not self._candidate.recalibrated:  # `adapt` has asked this about the model that it began from.
            standing_refusal = refusals.by_rotations(all_entries(ledger.client), model, self._entry.student_digest)
        if self._rotations:
            if across := gates.across_rotations(self._rotations, self._test, policy):
                failed.append("rotations")
            findings += across
        elif standing_refusal:
            findings.append(standing_refusal)
        elif policy.require_rotations:
            why = "the policy wants each registry held out in turn: use `pathcoder run --holdout all`"
            findings.append(Finding(ALL_TASKS, "insufficient", why))
        if self._parent:
            findings += self._parent.findings(self._test, policy)
        in_production = self._was_promoted_by(history.production)
        if not in_production:
            findings += self._rivals.findings(history)
        outcome: dict = {"action": gates.verdict(findings), "note": "; ".join(map(str, findings)), "failed": failed}
        if "rotations" in failed:  # The same evidence is against every one of them.
            outcome["rotation_students"] = [refusals.abbreviated(test.student_digest) for test in self._rotations]
        if not findings:
            outcome = {"source": source, "learned_from": [data.model_dump() for data in self._candidate.learned_from]}
        is_news = bool(findings or standing_refusal or not in_production)
        return _Judgement(findings, self._entry.model_copy(update=outcome), is_news)

    def _was_promoted_by(self, entry: Entry | None) -> bool:
        """Whether that promotion was of this model with this code, and its files are whole."""
        ours = self._entry
        if not entry or entry.model_digest != ours.model_digest:
            return False
        same_code = entry.code_digest == ours.code_digest or entry.package_digest == ours.package_digest
        return same_code and loaded(entry) is not None

    def decision(self, judged: _Judgement, history: History, version: str | None, recorded: bool = True) -> Decision:
        ours = self._entry
        tried = {
            entry.model_digest
            for entry in (*history.entries, ours)
            if entry.reports_digest == ours.reports_digest or entry.test_digest == ours.test_digest
        }
        gate = gates.verdict(judged.findings)
        parent = self._parent.test if self._parent else None
        return Decision(gate, judged.findings, history.policy, self._test, len(tried), version, recorded, parent)


def promote(
    ledger: Ledger, candidate: Candidate, package: CheckedCopy, test: Test, rotations: Sequence[Test] = ()
) -> Decision:
    """Whoever loses a race is judged again, against the winner."""
    case = _Case(candidate, package, test, rotations)
    if not ledger.writable():
        history = ledger.read()
        return case.decision(case.judge(ledger, history), history, None, recorded=False)
    root = ledger.client.get_run(ledger.run_id()).info.artifact_uri
    path = f"models/{uuid.uuid4().hex}"
    uploaded = False
    while True:
        history = reconcile(ledger)
        judged = case.judge(ledger, history, f"{root}/{path}")
        if not judged.is_news:
            break
        if not judged.findings and not uploaded:
            # Under the history's run, where only the gate's account can write.
            certify(package.folder, candidate.package_digest)
            ledger.client.log_artifacts(ledger.run_id(), str(package.folder), path)
            uploaded = True
        if ledger.append(judged.entry, history):
            break
    if uploaded and (judged.findings or not judged.is_news):
        get_artifact_repository(root).delete_artifacts(path)
    number = len(history.entries) if judged.is_news else history.line()[-1]
    return case.decision(judged, history, reconcile(ledger).versions.get(number))
