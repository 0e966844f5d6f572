"""The main job: every step in one process, under one parent run."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from functools import partial

import pandas as pd

from ml_project.data import splits
from ml_project.data.corpus import Corpus
from ml_project.errors import InputError
from ml_project.reading.log import ReadLog
from ml_project.statistics.metrics import WHOLE_REPORT
from pipelines.config.execution import ExecutionSettings
from pipelines.config.settings import Config
from pipelines.execution.executor import Executor
from pipelines.execution.scope import Scope, command_scope
from pipelines.jobs.pipeline import UP_TO_EVALUATION, promote_and_show
from pipelines.presentation.summary import rotation_table
from pipelines.progress import say
from pipelines.steps.evaluate import metrics_of
from pipelines.steps.prepare import prepare, prepare_corpus, read_corpus
from pipelines.steps.promote import retest
from pipelines.tracking.lineage import Lineage
from pipelines.tracking.records import record
from pipelines.tracking.runs import Run
from registry.gates import Gate, Test, pooled


def show_on(run: Run, lineage: Lineage) -> None:
    """Put the hold-out's figures and the lineage on a parent, where runs are compared."""
    assert lineage.training and lineage.holdout
    evaluated = run.client.get_run(lineage.runs["evaluate"]).data
    run.metrics({name: value for name, value in evaluated.metrics.items() if name.startswith("holdout/")})
    run.tags({"gate": evaluated.tags["gate"], **lineage.tags()})
    run.dataset("training", lineage.training.digest, lineage.training.location, "training")
    run.dataset("holdout", lineage.holdout.digest, lineage.holdout.location, "testing")
    record(run, lineage)


def _through(steps: Iterable[str], scope: Scope, lineage: Lineage) -> Lineage:
    for name in steps:
        lineage = UP_TO_EVALUATION[name](scope, lineage)
    return lineage


def _evaluate_on_worker(run: Run, lineage: Lineage) -> Lineage:
    return _through(["evaluate"], Scope(run, Executor(ExecutionSettings())), lineage)


def _rotation(scope: Scope, config: Config, corpus: Corpus, log: ReadLog, registry: str) -> Lineage:
    say(f"Holding out {registry}")
    config = config.model_copy(update={"holdout": f"registry:{registry}" if ":" in registry else registry})
    with scope.run.child("rotation", f"hold-out {registry}").active() as run:
        run.params({"holdout": registry})
        lineage = prepare_corpus(scope.under(run), config, corpus, log)
        before_evaluation = [name for name in UP_TO_EVALUATION if name != "evaluate"]
        lineage = _through(before_evaluation, scope.under(run), lineage)
        [lineage] = scope.executor.map(partial(_evaluate_on_worker, run), [lineage])
        show_on(run, lineage)
    return lineage


def _leave_each_out(scope: Scope, config: Config) -> tuple[Lineage, dict[str, Test]]:
    """The rotation to promote, and every rotation's test by its `evaluate` run."""
    with read_corpus(config) as (corpus, log):
        registries = splits.names(corpus.index[corpus.index.labels > 0], "registry")
        if len(registries) < 2:
            raise InputError("holdout=all needs labelled reports of two or more registries in the column `registry`.")
        chosen = config.promote_holdout or registries[-1]
        if chosen not in registries:
            raise InputError(f"promote_holdout is '{chosen}', but the registries are {', '.join(registries)}.")
        rotations = scope.executor.side_by_side(partial(_rotation, scope, config, corpus, log), registries)
    tests = [retest(scope.run, lineage) for lineage in rotations]
    together = pooled(tests, tests[registries.index(chosen)].acceptance)
    table = rotation_table([*tests, together])
    scope.run.metrics(metrics_of(together, "pooled"))
    scope.run.table("rotations.json", table)
    print(f"\nRetention at accuracy\n{table.to_string(index=False)}")
    runs = [lineage.runs["evaluate"] for lineage in rotations]
    to_promote = rotations[registries.index(chosen)].model_copy(update={"rotations": runs})
    return to_promote, dict(zip(runs, tests, strict=True))


@dataclass(frozen=True)
class RunResult:
    verdict: Gate
    """`passed`, `refused` or `insufficient`."""
    reasons: list[str]
    """Why it did not pass."""
    figures: pd.DataFrame
    """The hold-out's figures, with a row for each task and one for `whole_report`."""
    version: str | None
    """The student's registered version, if it is in production."""
    run_id: str
    experiment_id: str


def run(config: Config) -> RunResult:
    config.require_holdout()
    with command_scope("main", f"{config.holdout}, seed {config.seed}, {config.recipe}", config) as scope:
        scope.run.params(config.for_the_record())
        retested: dict[str, Test] = {}
        if config.holdout == "all":
            lineage, retested = _leave_each_out(scope, config)
        else:
            lineage = _through(UP_TO_EVALUATION, scope, prepare(scope, config))
        show_on(scope.run, lineage)
        decision = promote_and_show(scope, lineage, retested=retested)
    figures = {name: asdict(decision.test.figures(name)) for name in (*decision.test.tasks, WHOLE_REPORT)}
    return RunResult(
        verdict=decision.gate,
        reasons=list(map(str, decision.findings)),
        figures=pd.DataFrame.from_dict(figures, orient="index"),
        version=decision.version,
        run_id=scope.run.id,
        experiment_id=scope.run.experiment_id,
    )
