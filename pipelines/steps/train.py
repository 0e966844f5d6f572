"""Trains the ensemble's members, each as a run of its own."""

from dataclasses import asdict
from functools import partial
from typing import Any

from ml_project.ensemble.members import Member
from ml_project.models.architectures import MTCNN
from ml_project.models.training import OnEpoch
from ml_project.models.weights import Weights
from pipelines.execution.scope import Scope
from pipelines.execution.step import step
from pipelines.progress import say
from pipelines.tracking.lineage import Lineage, settings_of
from pipelines.tracking.results import StoredWeights, TrainResult
from pipelines.tracking.runs import Run
from pipelines.tracking.training_runs import tracked_training


def _member_settings(lineage: Lineage, member: Member) -> dict[str, Any]:
    """Only what decides this member, so that another ensemble that contains it reuses it."""
    settings = settings_of("train", lineage.config)
    for name in ("members", "architecture", "embeddings"):
        del settings["ensemble"][name]
    if member.architecture == MTCNN.name:
        del settings["hcan"]
    return settings | {"member": {name: value for name, value in asdict(member).items() if name != "index"}}


def _train_one(parent: Run, lineage: Lineage, member: Member) -> StoredWeights:
    def fit(on_epoch: OnEpoch) -> Weights:
        from ml_project.ensemble.training import train_member  # TensorFlow takes seconds to import.

        return train_member(lineage.plan(), member, on_epoch)

    settings = _member_settings(lineage, member)
    epochs = lineage.config.training.epochs
    return tracked_training(parent, "member", f"member {member.index}", lineage, settings, epochs, fit)


def train(scope: Scope, lineage: Lineage) -> Lineage:
    members = lineage.plan().members

    def work(run: Run) -> TrainResult:
        say(f"train: {len(members)} members")
        weights = scope.executor.map(partial(_train_one, run, lineage), members)
        run.metrics({"members": len(members)})
        return TrainResult(members={member.index: one for member, one in zip(members, weights, strict=True)})

    return step(scope, "train", lineage, TrainResult, work)
