"""Sums the members' outputs on the training reports into soft labels."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from ml_project.distillation.soft_labels import teachers, write_soft_labels
from ml_project.ensemble.shards import ScoringTask, summed_outputs
from ml_project.storage.store import DataStore
from pipelines.execution.scope import Scope
from pipelines.execution.step import step
from pipelines.progress import Progress
from pipelines.tracking.lineage import Lineage
from pipelines.tracking.results import AggregateResult
from pipelines.tracking.runs import Run


def _score_one(run: Run, work: tuple[Lineage, ScoringTask]) -> np.ndarray:
    lineage, task = work
    run.use_its_store()
    return summed_outputs(lineage.plan(), lineage.weights_of, task)


def _with_only_its_members(lineage: Lineage, task: ScoringTask) -> Lineage:
    """The lineage goes to a worker with each task, and an ensemble can have thousands of members."""
    members = {member.index: lineage.members[member.index] for member in task.members}
    return lineage.model_copy(update={"members": members})


def aggregate(scope: Scope, lineage: Lineage) -> Lineage:
    def work(run: Run) -> AggregateResult:
        plan = lineage.plan()
        progress = Progress("aggregate")

        def score(tasks: Sequence[ScoringTask]) -> Iterator[np.ndarray]:
            sent = [(_with_only_its_members(lineage, task), task) for task in tasks]
            sums = scope.executor.stream(partial(_score_one, run), sent)
            for done in range(len(tasks)):
                progress(f"{done / len(tasks):.0%}", done / len(tasks))
                yield next(sums)

        def write(folder: Path) -> None:
            lost = write_soft_labels(plan, teachers(plan), score, folder)
            size = sum(path.stat().st_size for path in folder.iterdir())
            run.metrics({"soft_labels/storage_error": lost, "soft_labels/bytes": size})

        with progress:
            stored = DataStore(lineage.config.data.store).put(write)
        progress.done(f"soft labels of {len(plan.members)} members")
        return AggregateResult(soft_labels=stored)

    return step(scope, "aggregate", lineage, AggregateResult, work)
