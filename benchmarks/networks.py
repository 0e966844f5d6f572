"""Training and prediction in one process, at the first paper's settings, beside the baselines."""

import time
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
import pandas as pd

from benchmarks.baselines import fresco, plain_keras
from ml_project.coder.coder import Coder, Description
from ml_project.distillation.fold_scores import rules_without
from ml_project.ensemble.members import NO_FOLD, Plan
from ml_project.ensemble.training import train_member
from ml_project.models.multitask import MultiTask
from ml_project.models.training.keras_trainer import KerasTrainer
from ml_project.models.weights import Weights
from ml_project.selection.decisions import Acceptance
from ml_project.text.tokens import in_parts
from pipelines.config.settings import build

TRAIN, FORWARD = "Plain Keras MtCNN, training", "Plain Keras MtCNN, bare forward pass"
Row = tuple[str, float, str]
"""What was timed, its reports a second, and the row that it is compared with."""


def median_rate(work: Callable[[np.ndarray], object], batches: list[np.ndarray]) -> float:
    """The first batch warms up, and is not counted."""
    rates = []
    for rows in batches:
        started = time.perf_counter()
        work(rows)
        rates.append(len(rows) / (time.perf_counter() - started))
    return float(np.median(rates[1:]))


def _member(plan: Plan, architecture: str, path: str, epochs: int) -> tuple[float, Weights]:
    """Whole epochs through the product's own loop; the median of all but the first."""
    changes = {
        "ensemble": {"architecture": architecture},
        "training": {"path": path, "epochs": epochs, "patience": None},
    }
    own = Plan(plan.data, build(changes, plan.settings))
    rates = []
    weights = train_member(own, own.members[0], lambda _, metrics: rates.append(metrics["train_reports_per_second"]))
    return float(np.median(rates[1:])), weights


def coder_of(plan: Plan, weights: Weights) -> Coder:
    data = plan.data
    tasks = plan.data.classes.tasks
    description = Description(
        vocabulary=data.vocabulary,
        max_tokens=data.max_tokens,
        classes=data.classes.codes,
        rules=rules_without(plan, NO_FOLD),
        acceptance=Acceptance(thresholds=dict.fromkeys(tasks, 0.9), required=tasks),
        audit_share=0.02,
    )
    return Coder(description, weights, passed=True)


def rows(plan: Plan, reports: pd.DataFrame) -> Iterator[Row]:
    """`plan` is of the recipe `paper`."""
    data = plan.data
    length = plan.data.max_tokens
    sizes = plan.data.classes.sizes
    order = np.random.default_rng(0).permutation(len(data.tokens))
    batches = list(in_parts(order, plan.settings.training.batch_size))[:6]

    def padded(rows: np.ndarray) -> np.ndarray:
        return data.tokens.take(rows).padded(length)

    def step(train: Callable, rows: np.ndarray) -> None:
        train(padded(rows), list(np.maximum(data.labels[rows], 0).T))

    train, forward = plain_keras(data.vocabulary_size, sizes, length)
    yield TRAIN, median_rate(partial(step, train), batches), TRAIN
    rate, weights = _member(plan, "cnn", "kernels", 6)
    yield "Pathcoder MtCNN, training", rate, TRAIN
    yield "Pathcoder MtCNN, training in floats only (path: exact)", _member(plan, "cnn", "exact", 3)[0], TRAIN
    yield FORWARD, median_rate(lambda rows: forward(padded(rows)), batches), FORWARD
    coder = coder_of(plan, weights)
    everything = np.arange(len(reports))
    yield "Pathcoder, raw text to codes, warm", median_rate(lambda _: coder.code(reports), [everything] * 8), FORWARD

    model = MultiTask("hcan", data.vocabulary_size, sizes, plan.settings, 0)
    KerasTrainer(model, np.random.default_rng(0))
    name = "Padded Keras MT-HCAN, training"
    rate = median_rate(
        lambda rows: model.train_on_batch(padded(rows), data.classes.one_hot(data.labels[rows])), batches[:4]
    )
    yield name, rate, name
    yield "Pathcoder MT-HCAN, training", _member(plan, "hcan", "kernels", 2)[0], name

    for name, train, forward in fresco(data.vocabulary_size, sizes, length):
        yield f"{name}, training", median_rate(partial(step, train), batches[:3]), TRAIN
        yield (
            f"{name}, bare forward pass",
            median_rate(lambda rows, run=forward: run(padded(rows)), batches[:3]),
            FORWARD,
        )
