"""The second paper's experiment: single, bagging, model A and model B, for each architecture, on one split.

`members` is here the number for each group and architecture. The combo reuses the other two's members.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ml_project.analysis.ensemble_growth import f1_of, growing
from ml_project.data import holdout
from ml_project.ensemble.members import NO_FOLD
from ml_project.ensemble.scoring import probabilities
from ml_project.models.mtcnn.network import Network
from ml_project.statistics.thresholds import Evidence, retention_in_hindsight
from ml_project.text.tokeniser import Tokeniser
from ml_project.text.tokens import Tokens
from pipelines.config.settings import Config, build
from pipelines.execution.scope import Scope
from pipelines.presentation.comparison import Result, log_comparison
from pipelines.progress import say
from pipelines.steps.aggregate import aggregate
from pipelines.steps.distill import distill
from pipelines.steps.prepare import prepare
from pipelines.steps.train import train
from pipelines.tracking.lineage import Lineage, folder_of
from pipelines.tracking.runs import Run
from registry.history import Ledger

_MEMBERS, _MOST_REPORTS = 4, 20_000
_KINDS = {
    "single": {"sampling": "all", "partition": "none"},
    "bagging": {"sampling": "bootstrap", "partition": "none"},
    "model A": {"sampling": "bootstrap", "partition": "a"},
    "model B": {"sampling": "bootstrap", "partition": "b"},
}


@dataclass(frozen=True)
class _TestSet:
    tokens: Tokens
    truth: pd.DataFrame
    target: float


def _test_set(lineage: Lineage, target: float) -> _TestSet:
    data, folder = lineage.plan().data, folder_of(lineage.holdout)
    tokeniser, truth = Tokeniser(data.vocabulary, data.max_tokens), holdout.truth(folder)
    rows = np.sort(np.random.default_rng(0).permutation(len(truth))[:_MOST_REPORTS])
    tokens = Tokens.join([tokeniser(batch.text) for batch in holdout.reports(folder)])
    return _TestSet(tokens.take(rows), truth.iloc[rows].reset_index(drop=True), target)


def _teachers(prepared: Lineage, each: int) -> Iterator[tuple[str, str, Lineage]]:
    for kind, settings in _KINDS.items():
        for architecture in ("cnn", "hcan") if kind == "single" else ("cnn", "hcan", "combo"):
            config = build({"ensemble": {**settings, "architecture": architecture}}, prepared.config)
            fewest = prepared.model_copy(update={"config": config}).plan().fewest
            config = build({"ensemble": {"members": fewest * (1 if kind == "single" else each)}}, config)
            yield kind, architecture, prepared.model_copy(update={"config": config})


def _student_scores(lineage: Lineage, test: _TestSet) -> dict[str, float]:
    classes, network = lineage.plan().data.classes, Network(lineage.students[NO_FOLD].load())
    output = probabilities(network, classes, test.tokens, np.arange(len(test.tokens)))
    scores, codes = f1_of(classes, classes.best(output), test.truth), classes.name(classes.best(output))
    for task, head in classes.split(output).items():
        labelled, correct = (test.truth[task] != "").to_numpy(), (codes[task] == test.truth[task]).to_numpy()
        evidence = Evidence.unchecked(head.max(axis=1)[labelled], correct[labelled])
        scores[f"{task}/retention"] = retention_in_hindsight(evidence, test.target)
    return scores


def _result(run: Run, kind: str, architecture: str, lineage: Lineage, test: _TestSet) -> Result:
    seconds = [run.client.get_run(weights.run_id).data.metrics["seconds"] for weights in lineage.members.values()]
    by_size = growing(lineage.plan(), lineage.weights_of, test.tokens, test.truth)
    result = Result(kind, architecture, by_size, _student_scores(lineage, test), seconds)
    run.metrics({f"teacher/{name}": score for name, score in result.teacher.items()})
    run.metrics({f"student/{name}": score for name, score in result.student.items()})
    run.metrics({"members": len(seconds), "compute_seconds": sum(seconds), "wall_seconds": max(seconds)})
    return result


def compare(scope: Scope, config: Config) -> None:
    scope.run.params(config.for_the_record())
    one_split = {
        "calibration": {"scores": "validation"},
        "training": {"validation_share": config.training.validation_share or 0.1},
        "ensemble": {"members": None},
    }
    prepared = prepare(scope, build(one_split, config))
    teachers = list(_teachers(prepared, config.ensemble.members or _MEMBERS))
    policy = Ledger(scope.run.client, config.model_name).read().policy
    test, results = _test_set(prepared, config.calibration.target or policy.accuracy), []
    for kind, architecture, lineage in teachers:
        say(f"compare: {kind}, {architecture}")
        with scope.run.child("teacher", f"{kind}, {architecture}").active() as run:
            run.params({"ensemble": lineage.config.ensemble.model_dump()})
            for next_step in (train, aggregate, distill):
                lineage = next_step(scope.under(run), lineage)
            results.append(_result(run, kind, architecture, lineage, test))
    print(log_comparison(scope.run, results))
