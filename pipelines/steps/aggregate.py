"""Sums the members' outputs on the training reports into soft labels."""

from pathlib import Path

from ml_project.distillation.soft_labels import teachers, write_soft_labels
from ml_project.storage.store import DataStore
from pipelines.execution.scope import Scope
from pipelines.execution.step import step
from pipelines.progress import Progress
from pipelines.tracking.lineage import Lineage
from pipelines.tracking.results import AggregateResult
from pipelines.tracking.runs import Run


def aggregate(scope: Scope, lineage: Lineage) -> Lineage:
    def work(run: Run) -> AggregateResult:
        plan, progress = lineage.plan(), Progress("aggregate")

        def write(folder: Path) -> None:
            lost = write_soft_labels(
                plan,
                teachers(plan),
                lineage.weights_of,
                folder,
                lambda done, total: progress(f"{done / total:.0%}", done / total),
            )
            size = sum(path.stat().st_size for path in folder.iterdir())
            run.metrics({"soft_labels/storage_error": lost, "soft_labels/bytes": size})

        with progress:
            stored = DataStore(lineage.config.data.store).put(write)
        progress.done(f"soft labels of {len(plan.members)} members")
        return AggregateResult(soft_labels=stored)

    return step(scope, "aggregate", lineage, AggregateResult, work)
