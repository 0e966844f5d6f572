"""Trains a student on the teacher's soft labels."""

import numpy as np

from ml_project.distillation.soft_labels import SoftLabels
from ml_project.ensemble.members import Plan, seed_for
from ml_project.ensemble.settings import DistillationSettings
from ml_project.models.architectures import MTCNN
from ml_project.models.multitask import MultiTask
from ml_project.models.training import OnEpoch
from ml_project.models.training.loop import Examples, fit
from ml_project.models.weights import Weights
from ml_project.tasks.classes import MISSING, Classes

_STUDENT_SEEDS = 1
"""Sets students' seeds apart from members', whose first number is 0."""


def student_targets(
    classes: Classes, soft: np.ndarray, labels: np.ndarray, settings: DistillationSettings
) -> np.ndarray:
    """What a student is taught for some reports, from their soft labels and their registrars' labels."""
    if settings.temperature != 1:
        soft = classes.normalise(soft ** np.float32(1 / settings.temperature))
    known = np.repeat(labels != MISSING, classes.sizes, axis=1)
    if settings.hard_label_weight:
        soft = soft + np.float32(settings.hard_label_weight) * known * (classes.one_hot(labels) - soft)
    if not settings.mask_missing:
        return soft
    unlabelled = ~known.any(axis=1, keepdims=True)
    return soft * (known | unlabelled)


def train_student(plan: Plan, fold: int, soft_labels: SoftLabels, on_epoch: OnEpoch) -> Weights:
    """An MtCNN that never sees `fold`, whatever kind of ensemble made the soft labels."""
    data = plan.data
    settings = plan.settings
    seed = seed_for(settings.seed, _STUDENT_SEEDS, fold + 1)
    model = MultiTask(MTCNN.name, data.vocabulary_size, data.classes.sizes, settings, seed)
    if settings.ensemble.embeddings != "random":
        model.start_from(data.array("embeddings"))

    def targets(rows: np.ndarray) -> np.ndarray:
        return student_targets(data.classes, soft_labels[rows], data.labels[rows], settings.distillation)

    seen = plan.seen_without(fold)
    train = Examples.of(data.tokens, np.flatnonzero(seen & ~plan.validation), targets)
    validation = Examples.of(data.tokens, np.flatnonzero(seen & plan.validation), targets)
    training = settings.training.model_copy(update={"epochs": settings.student_epochs})
    return fit(model, train, validation, training, seed, on_epoch)
