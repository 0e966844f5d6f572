"""Tests the packaged student on the hold-out, which has touched nothing before this step."""

from collections.abc import Callable

import pandas as pd

from ml_project.coder.coder import Coder
from ml_project.coder.package import open_package
from ml_project.data import holdout
from ml_project.statistics.metrics import WHOLE_REPORT, Figures, task_f1
from ml_project.storage.store import DataStore
from pipelines.execution.scope import Scope
from pipelines.execution.step import step
from pipelines.failures import dispensable
from pipelines.progress import Progress
from pipelines.tracking.lineage import Lineage, folder_of
from pipelines.tracking.results import EvaluateResult
from pipelines.tracking.runs import Run
from registry import gates
from registry.gates import Test
from registry.history import Ledger
from registry.packages.isolated import predict_in_own_process
from registry.packages.loading import downloaded

PREDICTIONS = "predictions.parquet"

Present = Callable[[Run, Lineage, Coder, Test, float], None]
"""Logs what people read of a test on its run. The last argument is the target accuracy."""


def _logged(found: Figures) -> dict[str, float]:
    return {key: getattr(found, key) for key in ("retention", "accuracy", "accuracy_lower", "accepted")}


def metrics_of(test: Test, prefix: str = "holdout") -> dict[str, float]:
    metrics: dict[str, float] = {}
    for name in (*test.tasks, WHOLE_REPORT):
        found = _logged(test.figures(name))
        if name != WHOLE_REPORT:
            found["micro_f1"], found["macro_f1"] = task_f1(test.predictions, test.truth, name)
        metrics |= {f"{prefix}/{name}/{key}": value for key, value in found.items()}
    for task, of_tumors in test.tumor_figures.items():
        metrics |= {f"{prefix}/tumor/{task}/{key}": value for key, value in _logged(of_tumors).items()}
    return metrics


def tested_digests(lineage: Lineage) -> dict[str, str]:
    assert lineage.package and lineage.holdout
    return {"tested.package": lineage.package.package_digest, "tested.data": lineage.holdout.digest}


def evaluate(scope: Scope, lineage: Lineage, present: Present) -> Lineage:
    policy = Ledger(scope.run.client, lineage.config.model_name).read().policy

    def work(run: Run) -> EvaluateResult:
        assert lineage.package and lineage.holdout
        progress = Progress("evaluate")
        store = DataStore(lineage.config.data.store)
        folder = folder_of(lineage.holdout)
        # As parameters, because those cannot be edited afterwards.
        run.params(tested_digests(lineage), prefix="")
        with downloaded(lineage.package.source) as model, store.scratch() as scratch:
            coder = open_package(model, lineage.package.package_digest)
            predictions = predict_in_own_process(model, lineage.package.package_digest, folder, scratch)
        truth = holdout.truth(folder)
        run.params({"tested.reports": holdout.content_digest(truth)}, prefix="")
        test = Test(lineage.config.holdout, predictions, truth, coder.acceptance)
        findings = gates.on_holdout(test, policy)
        run.metrics(metrics_of(test))
        run.tags({"gate": gates.verdict(findings), "model_digest": lineage.package.model_digest})
        run.dataset("holdout", lineage.holdout.digest, lineage.holdout.location, "testing")
        results = pd.concat([truth[["report_id"]], predictions], axis=1)
        stored = store.put(lambda out: results.to_parquet(out / PREDICTIONS))
        with dispensable("Some plots and tables"):
            present(run, lineage, coder, test, policy.accuracy)
        progress.done(f"{len(truth):,} held-out reports")
        return EvaluateResult(predictions=stored)

    lineage = step(scope, "evaluate", lineage, EvaluateResult, work, policy.model_dump())
    if scope.command == "evaluate":
        scope.run.tags({"gate": scope.run.client.get_run(lineage.runs["evaluate"]).data.tags["gate"]})
    return lineage
