"""Sums the members' outputs on the training reports into soft labels."""

from pathlib import Path
from typing import Any

from ml_project.distillation.soft_labels import teachers, write_soft_labels
from ml_project.storage.store import DataStore
from pipelines.progress import Progress
from pipelines.tracking.lineage import Lineage
from pipelines.tracking.reuse import Scope, step
from pipelines.tracking.runs import Run


def aggregate(scope: Scope, lineage: Lineage) -> Lineage:
    def work(run: Run) -> dict[str, Any]:
        plan, progress = lineage.plan(), Progress("aggregate")

        def write(folder: Path) -> None:
            lost = write_soft_labels(
                plan,
                teachers(plan),
                lineage.weights_of,
                folder,
                lambda done, total: progress(f"{done / total:.0%}"),
            )
            size = sum(path.stat().st_size for path in folder.iterdir())
            run.metrics({"soft_labels/storage_error": lost, "soft_labels/bytes": size})

        stored = DataStore(lineage.config.data.store).put(write)
        progress.done(f"soft labels of {len(plan.members)} members")
        return {"soft_labels": stored}

    return step(scope, "aggregate", lineage, work)
