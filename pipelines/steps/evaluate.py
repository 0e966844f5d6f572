"""Tests the packaged student on the hold-out, which has touched nothing before this step."""

from dataclasses import asdict
from typing import Any

import pandas as pd

from ml_project.coder.package import open_package
from ml_project.data import holdout
from ml_project.statistics.metrics import WHOLE_REPORT, task_f1
from ml_project.storage.store import DataStore
from pipelines.presentation.analyses import log_analyses
from pipelines.progress import Progress
from pipelines.tracking.lineage import Lineage, folder_of
from pipelines.tracking.reuse import Scope, step
from pipelines.tracking.runs import Run
from registry import gates
from registry.gates import Test
from registry.history import Ledger
from registry.packages.isolated import trial
from registry.packages.loading import downloaded


def metrics_of(test: Test, prefix: str = "holdout") -> dict[str, float]:
    metrics: dict[str, float] = {}
    for name in (*test.tasks, WHOLE_REPORT):
        found = asdict(test.figures(name))
        found = {key: found[key] for key in ("retention", "accuracy", "accuracy_lower", "accepted")}
        if name != WHOLE_REPORT:
            found["micro_f1"], found["macro_f1"] = task_f1(test.predictions, test.truth, name)
        metrics |= {f"{prefix}/{name}/{key}": value for key, value in found.items()}
    return metrics


def tested_digests(lineage: Lineage) -> dict[str, str]:
    assert lineage.package and lineage.holdout
    return {"tested.package": lineage.package.package_digest, "tested.data": lineage.holdout.digest}


def evaluate(scope: Scope, lineage: Lineage) -> Lineage:
    policy = Ledger(scope.run.client, lineage.config.model_name).read().policy

    def work(run: Run) -> dict[str, Any]:
        assert lineage.package and lineage.holdout
        progress, store, folder = (
            Progress("evaluate"),
            DataStore(lineage.config.data.store),
            folder_of(lineage.holdout),
        )
        # As parameters, because those cannot be edited afterwards.
        run.params(tested_digests(lineage), prefix="")
        with downloaded(lineage.package.source) as model, store.scratch() as scratch:
            coder = open_package(model, lineage.package.package_digest)
            predictions = trial(model, lineage.package.package_digest, holdout.text_file(folder), scratch)
        truth = holdout.truth(folder)
        test = Test(lineage.config.holdout, predictions, truth, coder.acceptance)
        findings = gates.on_holdout(test, policy)
        run.metrics(metrics_of(test))
        run.tags({"gate": gates.verdict(findings), "model_digest": coder.digest})
        run.dataset("holdout", lineage.holdout.digest, lineage.holdout.location, "testing")
        results = pd.concat([truth[["report_id"]], predictions], axis=1)
        stored = store.put(lambda out: results.to_parquet(out / "predictions.parquet"))
        log_analyses(run, lineage, coder, test, policy.accuracy)
        progress.done(f"{len(truth):,} held-out reports")
        return {"predictions": stored}

    lineage = step(scope, "evaluate", lineage, work, policy.model_dump())
    if scope.command == "evaluate":
        scope.run.tags({"gate": scope.run.client.get_run(lineage.runs["evaluate"]).data.tags["gate"]})
    return lineage
