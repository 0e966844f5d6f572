"""Judges a tested student, and moves `production` if it passes."""

import math
import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from mlflow.store.artifact.artifact_repository_registry import get_artifact_repository

from ml_project.coder.coder import Coder
from ml_project.coder.package import ChangedModelError, certify, open_package
from ml_project.data import holdout
from ml_project.data.overlap import among
from ml_project.errors import InputError
from ml_project.storage.store import Stored, available, fetch
from registry import gates
from registry.aliases import reconcile
from registry.gates import Finding, Gate, Test
from registry.history import Entry, History, Ledger
from registry.packages.loading import load
from registry.policy import Policy


@dataclass(frozen=True)
class Candidate:
    """A packaged student, with the digests that its test was tied to."""

    source: str
    package_digest: str
    model_digest: str
    holdout: str
    test_data: Stored
    learned_from: Sequence[Stored]
    run_id: str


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


def run_test(coder: Coder, name: str, test_data: Stored) -> Test:
    """The decisions that the coder will make if it passes."""
    folder = fetch(test_data)
    predictions = pd.concat(map(coder.as_if_passed().code, holdout.reports(folder)), ignore_index=True)
    return Test(name, predictions, holdout.truth(folder), coder.acceptance)


def seen_by(entry: Entry, reports: pd.DataFrame) -> np.ndarray:
    """Reports that a promoted model learned from. Data that is no longer stored is taken to hold none of them."""
    stores = [stored for stored in (Stored(**found) for found in entry.learned_from) if available(stored)]
    known = [np.load(fetch(stored) / "identities.npy") for stored in stores]
    return among(reports, np.concatenate([np.zeros((0, 2), np.uint64), *known]))


def _loaded(entry: Entry | None) -> Coder | None:
    """A promoted model, unless its files have changed: then it does not load, and keeps no report."""
    try:
        return load(entry.source, entry.package_digest) if entry else None
    except ChangedModelError:
        return None


def _findings(
    candidate: Candidate, test: Test, rotations: Sequence[Test], history: History, production: Coder | None
) -> list[Finding]:
    policy = history.policy
    findings = gates.on_holdout(test, policy)
    if rotations:
        findings += gates.across_rotations(rotations, test, policy)
    if history.production and production and production.packaged_digest != candidate.model_digest:
        rival = run_test(production, "production", candidate.test_data)
        rival.truth[[task for task in rival.tasks if task not in rival.truth]] = ""
        findings += gates.against_production(test, rival, ~seen_by(history.production, test.truth), policy)
    return findings


def _entry(candidate: Candidate, test: Test, findings: list[Finding], source: str) -> Entry:
    figures = {}
    for task in test.tasks:
        found = test.figures(task)
        values = (found.retention, found.accuracy, found.accuracy_lower, found.accepted)
        figures[task] = [None if math.isnan(value) else round(value, 5) for value in values]
    gate = gates.verdict(findings)
    return Entry(
        action="promoted" if gate == "passed" else gate,
        note="; ".join(map(str, findings)),
        model_digest=candidate.model_digest,
        package_digest=candidate.package_digest,
        test_digest=candidate.test_data.digest,
        holdout=candidate.holdout,
        run_id=candidate.run_id,
        figures=figures,
        source=source if gate == "passed" else "",
        learned_from=[stored.model_dump() for stored in candidate.learned_from] if gate == "passed" else [],
    )


def _tries(candidate: Candidate, history: History) -> int:
    tried = {entry.model_digest for entry in history.entries if entry.test_digest == candidate.test_data.digest}
    return len(tried | {candidate.model_digest})


def _advise(ledger: Ledger, candidate: Candidate, test: Test, rotations: Sequence[Test]) -> Decision:
    history = ledger.read()
    findings = _findings(candidate, test, rotations, history, _loaded(history.production))
    tries = _tries(candidate, history)
    return Decision(gates.verdict(findings), findings, history.policy, test, tries, None, recorded=False)


def promote(ledger: Ledger, candidate: Candidate, folder: Path, test: Test, rotations: Sequence[Test] = ()) -> Decision:
    """`folder` is a private copy of the package. Whoever loses a race is judged again, against the winner."""
    if open_package(folder, candidate.package_digest).packaged_digest != candidate.model_digest:
        raise InputError("The run's record names another model than its package holds. Run `evaluate` again.")
    if not ledger.writable():
        return _advise(ledger, candidate, test, rotations)
    root = ledger.client.get_run(ledger.run_id()).info.artifact_uri
    path, uploaded = f"models/{uuid.uuid4().hex}", False
    while True:
        history = reconcile(ledger)
        production = _loaded(history.production)
        findings = _findings(candidate, test, rotations, history, production)
        if done := not findings and production and production.packaged_digest == candidate.model_digest:
            break
        if not findings and not uploaded:
            # Under the history's run, where only the gate's account can write.
            certify(folder, candidate.package_digest)
            ledger.client.log_artifacts(ledger.run_id(), str(folder), path)
            uploaded = True
        entry = _entry(candidate, test, findings, f"{root}/{path}")
        if history.production and not production and not findings:
            entry = entry.model_copy(update={"note": "not compared: the production model's files had changed"})
        if ledger.append(entry, history):
            break
    if uploaded and (findings or done):
        get_artifact_repository(root).delete_artifacts(path)
    number = history.line()[-1] if done else len(history.entries)
    after = reconcile(ledger)
    return Decision(
        gates.verdict(findings), findings, history.policy, test, _tries(candidate, after), after.versions.get(number)
    )
