"""Trains a member on the registrars' labels, and a student on the members' soft labels."""

from collections.abc import Callable

import numpy as np

from ml_project.data.prepared import Prepared
from ml_project.distillation.soft_labels import SoftLabels
from ml_project.ensemble.members import Member, Plan, seed_for
from ml_project.models.multitask import MultiTask
from ml_project.models.training.loop import Examples, OnEpoch, fit
from ml_project.tasks.classes import MISSING, Classes


def class_weights(classes: Classes, labels: np.ndarray, power: float) -> np.ndarray:
    """A weight for each class, its frequency to the minus `power`, scaled so that a task's labels average 1."""
    weights = []
    for size, column in zip(classes.sizes, labels.T, strict=True):
        counts = np.bincount(column[column != MISSING], minlength=size)
        weight = np.maximum(counts, 1.0) ** -power
        weights.append(weight * counts.sum() / (weight @ counts) if counts.any() else weight)
    return np.concatenate(weights).astype(np.float32)


def _examples(data: Prepared, rows: np.ndarray, targets: Callable[[np.ndarray], np.ndarray]) -> Examples:
    return Examples(rows, data.tokens.lengths, lambda batch: (data.tokens.take(batch), targets(batch)))


def train_member(plan: Plan, member: Member, on_epoch: OnEpoch) -> list[np.ndarray]:
    data, method, syllabus = plan.data, plan.method, plan.syllabus(member)
    classes, labels = syllabus.classes, syllabus.labels
    model = MultiTask(member.architecture, data.vocabulary_size, classes.sizes, method, member.seed)
    if member.co_occurrence:
        model.start_from(data.array("embeddings"))
    weights = class_weights(classes, labels[syllabus.train], method.training.class_weights)
    train, validation = (
        _examples(data, rows, lambda batch: weights * classes.one_hot(labels[batch]))
        for rows in (syllabus.train, syllabus.validation)
    )
    return fit(model, train, validation, method.training, member.seed, on_epoch)


def train_student(plan: Plan, fold: int, soft_labels: SoftLabels, on_epoch: OnEpoch) -> list[np.ndarray]:
    """An MtCNN that never sees `fold`, whatever kind of ensemble made the soft labels."""
    data, method, settings = plan.data, plan.method, plan.method.distillation
    classes, seed = data.classes, seed_for(method.seed, 1, fold + 1)
    model = MultiTask("cnn", data.vocabulary_size, classes.sizes, method, seed)
    if method.ensemble.embeddings != "random":
        model.start_from(data.array("embeddings"))

    def targets(rows: np.ndarray) -> np.ndarray:
        soft, labels = soft_labels[rows], data.labels[rows]
        if settings.temperature != 1:
            soft = classes.normalise(soft ** np.float32(1 / settings.temperature))
        known = np.repeat(labels != MISSING, classes.sizes, axis=1)
        if settings.hard_label_weight:
            soft += np.float32(settings.hard_label_weight) * known * (classes.one_hot(labels) - soft)
        return soft * (known | ~data.labelled[rows, None]) if settings.mask_missing else soft

    train, validation = (
        _examples(data, np.flatnonzero((data.fold != fold) & side), targets)
        for side in (~plan.validation, plan.validation)
    )
    training = method.training.model_copy(update={"epochs": settings.epochs or method.training.epochs})
    return fit(model, train, validation, training, seed, on_epoch)
