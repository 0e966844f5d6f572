"""Judges an evaluated student against the gates and the production model.

It trusts no logged figure: it checks the digests that were tested and codes the hold-out again.
"""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import pandas as pd

from ml_project.errors import InputError
from ml_project.storage.store import DataStore, available, fetch
from pipelines.execution.scope import Scope
from pipelines.steps.evaluate import PREDICTIONS, tested_digests
from pipelines.tracking.lineage import Lineage
from pipelines.tracking.records import lineage_of, record
from pipelines.tracking.runs import Run
from registry import promotion
from registry.candidates import Candidate, run_test
from registry.gates import Test
from registry.history import Ledger
from registry.packages.isolated import predict_in_own_process
from registry.packages.loading import checked_copy, load
from registry.promotion import Decision

Present = Callable[[Run, Run, Lineage, Decision, Sequence[Test]], None]
"""Shows a decision to people, given the step's run, the command's run, and the tests of any rotations."""


def _candidate(run: Run, lineage: Lineage) -> Candidate:
    assert lineage.package and lineage.holdout and lineage.training
    tested = run.client.get_run(lineage.runs["evaluate"]).data.params
    if any(tested.get(name) != digest for name, digest in tested_digests(lineage).items()):
        raise InputError("The run's record names another model or hold-out than was tested. Run `evaluate` again.")
    return Candidate(
        **lineage.package.model_dump(),
        holdout=lineage.config.holdout,
        test_data=lineage.holdout,
        learned_from=[lineage.training, *lineage.recalibration],
        run_id=lineage.runs["evaluate"],
        recalibrated=bool(lineage.recalibration),
    )


def retest(run: Run, lineage: Lineage) -> Test:
    candidate = _candidate(run, lineage)
    return run_test(load(candidate.source, candidate.package_digest), candidate.holdout, candidate.test_data)


def _same_answers(test: Test, packaged: pd.DataFrame) -> bool:
    columns = [*test.tasks, *(f"{task}_accepted" for task in test.tasks), "decision", "model_digest"]
    return all(test.predictions[column].tolist() == packaged[column].tolist() for column in columns)


def _check_package(lineage: Lineage, candidate: Candidate, folder: Path, test: Test) -> None:
    """The installed code gave the answers that are judged, but the package's own copy gives a server's."""
    stored = lineage.predictions
    if stored and available(stored) and _same_answers(test, pd.read_parquet(fetch(stored) / PREDICTIONS)):
        return
    # `evaluate` may have run on another kind of CPU, where a confidence differs in its last digit.
    with DataStore(lineage.config.data.store).scratch() as scratch:
        packaged = predict_in_own_process(folder, candidate.package_digest, fetch(candidate.test_data), scratch)
    if not _same_answers(test, packaged):
        again = "run `pathcoder adapt` or `recalibrate` again"
        if not candidate.recalibrated:
            again = f"run `pathcoder calibrate {candidate.run_id}`, then `evaluate` and `promote`"
        raise InputError(
            "This model was packaged by another version of Pathcoder, and its own code gives other answers than the "
            f"installed code. To package it afresh, {again}."
        )


def promote(scope: Scope, lineage: Lineage, present: Present, retested: Mapping[str, Test] | None = None) -> Decision:
    """`retested` has what `retest` gave earlier in this process, by `evaluate` run."""
    name = lineage.config.model_name
    with scope.run_of("promote") as run:
        candidate = _candidate(run, lineage)
        run.params({"model_name": name})
        run.tags(lineage.tags())
        tests = dict(retested or {})
        with checked_copy(candidate.source, candidate.package_digest) as package:
            if candidate.run_id not in tests:
                tests[candidate.run_id] = run_test(package.coder, candidate.holdout, candidate.test_data)
            test = tests[candidate.run_id]
            rotations = [tests.get(done) or retest(run, lineage_of(done, "evaluate")) for done in lineage.rotations]
            _check_package(lineage, candidate, package.folder, test)
            decision = promotion.promote(Ledger(run.client, name), candidate, package, test, rotations)
        record(run, lineage)
        tags = {"gate": decision.gate, "model_digest": candidate.model_digest}
        if decision.version:
            tags["model_version"] = decision.version
        for tagged in {run, scope.run}:
            tagged.tags(tags)
        present(run, scope.run, lineage, decision, rotations)
    return decision
