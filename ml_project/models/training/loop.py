"""The training loop that every member and student goes through."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import tensorflow as tf

from ml_project.errors import InputError
from ml_project.models.multitask import MultiTask
from ml_project.models.settings import TrainingSettings
from ml_project.models.training import OnEpoch
from ml_project.models.training.keras_trainer import KerasTrainer
from ml_project.models.training.kernel_trainer import KernelTrainer
from ml_project.models.weights import Weights
from ml_project.text.tokens import UNKNOWN, Tokens

Trainer = KerasTrainer | KernelTrainer

_VALIDATION_BATCHES_IN_ONE = 4
"""Without gradients to keep, a batch can be this many times larger."""


@dataclass(frozen=True)
class Examples:
    """Rows to learn from (a row may repeat), and how to fetch a batch of them with its targets."""

    rows: np.ndarray
    lengths: np.ndarray
    fetch: Callable[[np.ndarray], tuple[Tokens, np.ndarray]]

    @classmethod
    def of(cls, tokens: Tokens, rows: np.ndarray, targets: Callable[[np.ndarray], np.ndarray]) -> Examples:
        return cls(rows, tokens.lengths, lambda batch: (tokens.take(batch), targets(batch)))


def trainer_for(model: MultiTask, path: str, random: np.random.Generator) -> Trainer:
    in_keras = path == "keras" or (path == "auto" and tf.config.list_physical_devices("GPU"))
    fast_path = None if in_keras else model.encoder.fast_path(path == "exact", random)
    return KernelTrainer(model, fast_path, random) if fast_path else KerasTrainer(model, random)


def _drop_words(batch: Tokens, share: float, random: np.random.Generator) -> Tokens:
    if not share:
        return batch
    dropped = random.random(len(batch.ids), np.float32) < share
    return Tokens(np.where(dropped, np.int32(UNKNOWN), batch.ids), batch.offsets)


def _learning_rate(peak: float, step: int, steps: int, settings: TrainingSettings) -> float:
    rate = peak * min(1, (step + 1) / (settings.warmup_steps + 1))
    return rate * (1 - step / steps) if settings.decay else rate


def _validation_loss(trainer: Trainer, validation: Examples, batch_size: int) -> float:
    batches = trainer.batches(validation.rows, validation.lengths, _VALIDATION_BATCHES_IN_ONE * batch_size)
    return sum(len(rows) * trainer.loss(*validation.fetch(rows)) for rows in batches) / len(validation.rows)


def fit(
    model: MultiTask,
    train: Examples,
    validation: Examples,
    settings: TrainingSettings,
    seed: int,
    on_epoch: OnEpoch,
) -> Weights:
    """Train the model in place, and return its weights: the best on `validation` with `patience`, else the last."""
    random = np.random.default_rng(seed)
    trainer = trainer_for(model, settings.path, random)
    step = 0
    steps = settings.epochs * math.ceil(len(train.rows) / settings.batch_size)
    best = None
    best_loss = math.inf
    best_epoch = 0
    for epoch in range(1, settings.epochs + 1):
        started = time.perf_counter()
        total = 0.0
        for rows in trainer.batches(random.permutation(train.rows), train.lengths, settings.batch_size):
            rate = _learning_rate(model.encoder.learning_rate, step, steps, settings)
            batch, targets = train.fetch(rows)
            total += len(rows) * trainer.train(_drop_words(batch, settings.word_dropout, random), targets, rate)
            step += 1
        if not math.isfinite(total):
            raise InputError("Training diverged. Lower the learning rate in the config.")
        speed = len(train.rows) / (time.perf_counter() - started)
        metrics = {"loss": total / len(train.rows), "train_reports_per_second": speed}
        if settings.patience and len(validation.rows):
            loss = _validation_loss(trainer, validation, settings.batch_size)
            metrics["validation_loss"] = loss
            if loss < best_loss:
                best = trainer.weights()
                best_loss = loss
                best_epoch = epoch
        on_epoch(epoch, metrics)
        if best and settings.patience and epoch - best_epoch >= settings.patience:
            break
    weights = best or trainer.weights()
    model.assign(weights)
    return weights
