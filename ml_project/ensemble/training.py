"""Trains a member on the registrars' labels."""

import numpy as np

from ml_project.ensemble.members import Member, Plan
from ml_project.models.multitask import MultiTask
from ml_project.models.training import OnEpoch
from ml_project.models.training.loop import Examples, fit
from ml_project.models.weights import Weights
from ml_project.tasks.classes import MISSING, Classes


def class_weights(classes: Classes, labels: np.ndarray, power: float) -> np.ndarray:
    """A weight for each class, its frequency to the minus `power`, scaled so that a task's labels average 1."""
    weights = []
    for size, column in zip(classes.sizes, labels.T, strict=True):
        counts = np.bincount(column[column != MISSING], minlength=size)
        weight = np.maximum(counts, 1.0) ** -power
        weights.append(weight * counts.sum() / (weight @ counts) if counts.any() else weight)
    return np.concatenate(weights).astype(np.float32)


def train_member(plan: Plan, member: Member, on_epoch: OnEpoch) -> Weights:
    data = plan.data
    settings = plan.settings
    training_set = plan.training_set(member)
    classes = training_set.classes
    labels = training_set.labels
    model = MultiTask(member.architecture, data.vocabulary_size, classes.sizes, settings, member.seed)
    if member.co_occurrence:
        model.start_from(data.array("embeddings"))
    by_class = class_weights(classes, labels[training_set.train], settings.training.class_weights)

    def targets(rows: np.ndarray) -> np.ndarray:
        return by_class * classes.one_hot(labels[rows])

    train = Examples.of(data.tokens, training_set.train, targets)
    validation = Examples.of(data.tokens, training_set.validation, targets)
    return fit(model, train, validation, settings.training, member.seed, on_epoch)
