"""The second paper's experiment: single, bagging, model A and model B, for each architecture, on one split.

`members` is here the number for each group and architecture. The combo reuses the other two's members.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from ml_project.analysis.ensemble_growth import f1_by_size, f1_of
from ml_project.data import holdout
from ml_project.ensemble.members import NO_FOLD, Member
from ml_project.ensemble.scoring import member_output, probabilities
from ml_project.ensemble.settings import COMBO
from ml_project.models.mtcnn.network import Network
from ml_project.statistics.thresholds import Evidence, retention_in_hindsight
from ml_project.storage.store import DataStore
from ml_project.text.tokeniser import Tokeniser
from ml_project.text.tokens import Tokens
from pipelines.config.settings import Config, build
from pipelines.execution.scope import Scope
from pipelines.presentation.comparison import TeacherScores, log_comparison
from pipelines.progress import say
from pipelines.steps.aggregate import aggregate
from pipelines.steps.distill import distill
from pipelines.steps.prepare import prepare
from pipelines.steps.train import train
from pipelines.tracking.lineage import Lineage, folder_of
from registry.history import Ledger

_DEFAULT_MEMBERS = 4
_MOST_REPORTS = 20_000
_VALIDATION_SHARE = 0.1  # As in the papers.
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
    data = lineage.plan().data
    folder = folder_of(lineage.holdout)
    tokeniser = Tokeniser(data.vocabulary, data.max_tokens)
    tokens = Tokens.join([tokeniser(batch.text) for batch in holdout.reports(folder)])
    truth = holdout.truth(folder)
    rows = np.sort(np.random.default_rng(0).permutation(len(truth))[:_MOST_REPORTS])
    return _TestSet(tokens.take(rows), truth.iloc[rows].reset_index(drop=True), target)


def _teachers(prepared: Lineage, members_each: int) -> Iterator[tuple[str, Lineage]]:
    """Each teacher's kind and lineage. A combo comes after the two ensembles whose members it reuses."""
    for kind, settings in _KINDS.items():
        for architecture in ("cnn", "hcan") if kind == "single" else ("cnn", "hcan", COMBO):
            config = build({"ensemble": {**settings, "architecture": architecture}}, prepared.config)
            fewest = prepared.model_copy(update={"config": config}).plan().fewest
            config = build({"ensemble": {"members": fewest * (1 if kind == "single" else members_each)}}, config)
            yield kind, prepared.model_copy(update={"config": config})


def _teacher_f1(lineage: Lineage, test: _TestSet, scratch: Path) -> dict[int, dict[str, float]]:
    """Each member codes the test set once. Its output waits in `scratch` until the combo has used it too."""
    plan = lineage.plan()

    def output_of(member: Member) -> np.ndarray:
        kept = scratch / f"{lineage.members[member.index].run_id}.npy"
        if kept.exists():
            output = np.load(kept)
        else:
            output = member_output(plan, member, lineage.weights_of(member), test.tokens, np.arange(len(test.tokens)))
            np.save(kept, output)
        if plan.ensemble.architecture == COMBO:
            kept.unlink()
        return output

    return f1_by_size(plan, output_of, test.truth)


def _student_scores(lineage: Lineage, test: _TestSet) -> dict[str, float]:
    classes = lineage.plan().data.classes
    student = Network(lineage.students[NO_FOLD].load())
    output = probabilities(student, classes, test.tokens, np.arange(len(test.tokens)))
    likeliest = classes.best(output)
    codes = classes.name(likeliest)
    scores = f1_of(classes, likeliest, test.truth)
    for task, head in classes.split(output).items():
        labelled = (test.truth[task] != "").to_numpy()
        correct = (codes[task] == test.truth[task]).to_numpy()
        evidence = Evidence.unchecked(head.max(axis=1)[labelled], correct[labelled])
        scores[f"{task}/retention"] = retention_in_hindsight(evidence, test.target)
    return scores


def _train_and_score(scope: Scope, kind: str, lineage: Lineage, test: _TestSet, scratch: Path) -> TeacherScores:
    """One teacher and its student, under a run of their own."""
    ensemble = lineage.config.ensemble
    name = f"{kind}, {ensemble.architecture}"
    say(f"compare: {name}")
    with scope.run.child("teacher", name).active() as run:
        run.params({"ensemble": ensemble.model_dump()})
        for next_step in (train, aggregate, distill):
            lineage = next_step(scope.under(run), lineage)
        seconds = [run.client.get_run(weights.run_id).data.metrics["seconds"] for weights in lineage.members.values()]
        by_size = _teacher_f1(lineage, test, scratch)
        scores = TeacherScores(kind, ensemble.architecture, by_size, _student_scores(lineage, test), seconds)
        run.metrics({f"teacher/{key}": score for key, score in scores.teacher.items()})
        run.metrics({f"student/{key}": score for key, score in scores.student.items()})
        run.metrics({"members": len(seconds), "compute_seconds": sum(seconds), "wall_seconds": max(seconds)})
    return scores


def compare(scope: Scope, config: Config) -> None:
    scope.run.params(config.for_the_record())
    one_split = {
        "calibration": {"scores": "validation"},
        "training": {"validation_share": config.training.validation_share or _VALIDATION_SHARE},
        "ensemble": {"members": None},
    }
    prepared = prepare(scope, build(one_split, config))
    teachers = list(_teachers(prepared, config.ensemble.members or _DEFAULT_MEMBERS))
    policy = Ledger(scope.run.client, config.model_name).read().policy
    test = _test_set(prepared, config.calibration.target or policy.accuracy)
    with DataStore(config.data.store).scratch() as scratch:
        results = [_train_and_score(scope, kind, lineage, test, scratch) for kind, lineage in teachers]
    print(log_comparison(scope.run, results))
