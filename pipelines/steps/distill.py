"""Trains the final student on all the soft labels, and one student for each fold that never sees that fold."""

from functools import partial

from ml_project.distillation.soft_labels import SoftLabels
from ml_project.ensemble.members import NO_FOLD
from ml_project.models.training import OnEpoch
from ml_project.models.weights import Weights
from pipelines.execution.scope import Scope
from pipelines.execution.step import step
from pipelines.tracking.lineage import Lineage, folder_of, settings_of
from pipelines.tracking.results import DistillResult, StoredWeights
from pipelines.tracking.runs import Run
from pipelines.tracking.training_runs import tracked_training


def _train_one(parent: Run, lineage: Lineage, fold: int) -> StoredWeights:
    def fit(on_epoch: OnEpoch) -> Weights:
        from ml_project.distillation.students import train_student  # TensorFlow takes seconds to import.

        plan = lineage.plan()
        return train_student(plan, fold, SoftLabels(folder_of(lineage.soft_labels), fold, plan.data.classes), on_epoch)

    assert lineage.soft_labels
    settings = settings_of("train", lineage.config) | settings_of("distill", lineage.config)
    settings["student"] = {"fold": fold, "soft_labels": lineage.soft_labels.digest}
    name = "student" if fold == NO_FOLD else f"student without fold {fold}"
    return tracked_training(parent, "student", name, lineage, settings, lineage.config.student_epochs, fit)


def distill(scope: Scope, lineage: Lineage) -> Lineage:
    def work(run: Run) -> DistillResult:
        folds = [NO_FOLD, *lineage.plan().folds]
        task = partial(_train_one, run, lineage.model_copy(update={"members": {}}))
        return DistillResult(students=dict(zip(folds, scope.executor.map(task, folds), strict=True)))

    return step(scope, "distill", lineage, DistillResult, work)
