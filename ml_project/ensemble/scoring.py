"""A trained member's probabilities, in the classes of the whole ensemble."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from ml_project.ensemble.members import PRECLASSIFIER, Member, Plan
from ml_project.models.architectures import Predictor, architecture_named
from ml_project.models.weights import Weights
from ml_project.tasks.classes import Classes
from ml_project.text.tokens import Tokens, slices

Parts = Iterator[tuple[slice, np.ndarray]]
"""Some reports at a time: their places among the rows that were asked for, and their outputs."""


def _joined(parts: Parts, reports: int, size: int) -> np.ndarray:
    result = np.empty((reports, size), np.float32)
    for part, output in parts:
        result[part] = output
    return result


def _logits(network: Predictor, tokens: Tokens, rows: np.ndarray) -> Parts:
    for part in slices(len(rows), network.batch_size):
        yield part, network.logits(tokens.take(rows[part]))


def _probabilities(network: Predictor, classes: Classes, tokens: Tokens, rows: np.ndarray) -> Parts:
    return ((part, classes.softmax(output)) for part, output in _logits(network, tokens, rows))


def logits_of(network: Predictor, classes: Classes, tokens: Tokens, rows: np.ndarray) -> np.ndarray:
    return _joined(_logits(network, tokens, rows), len(rows), classes.total)


def probabilities(network: Predictor, classes: Classes, tokens: Tokens, rows: np.ndarray) -> np.ndarray:
    return _joined(_probabilities(network, classes, tokens, rows), len(rows), classes.total)


def _predictor(plan: Plan, member: Member, weights: Weights) -> Predictor:
    if predictor := architecture_named(member.architecture).predictor:
        return predictor(weights)
    from ml_project.models.multitask import LayerPredictor, MultiTask  # TensorFlow takes seconds to import.

    sizes = plan.classes(member).sizes
    model = MultiTask(member.architecture, plan.data.vocabulary_size, sizes, plan.settings, seed=0)
    model.assign(weights)
    return LayerPredictor(model)


def _in_everyones_classes(own: np.ndarray, classes: Classes, everyone: Classes) -> np.ndarray:
    result = np.zeros((len(own), everyone.total), np.float32)
    for (task, head), target in zip(classes.split(own).items(), everyone.split(result).values(), strict=True):
        place = pd.Index(everyone.codes[task]).get_indexer(classes.codes[task])
        shared = np.isin(classes.codes[task], everyone.codes[task])
        target[:, place[shared]] = head[:, shared]
    return result


def output_size(plan: Plan, member: Member) -> int:
    return plan.group_count if member.group == PRECLASSIFIER else plan.data.classes.total


def member_outputs(plan: Plan, member: Member, weights: Weights, tokens: Tokens, rows: np.ndarray) -> Parts:
    """Probabilities with "other" dropped, so that a task's may sum to less than 1; a preclassifier's are by group."""
    classes = plan.classes(member)
    of_a_group = member.group not in (None, PRECLASSIFIER)
    for part, own in _probabilities(_predictor(plan, member, weights), classes, tokens, rows):
        yield part, _in_everyones_classes(own, classes, plan.data.classes) if of_a_group else own


def member_output(plan: Plan, member: Member, weights: Weights, tokens: Tokens, rows: np.ndarray) -> np.ndarray:
    """`member_outputs` in one array."""
    return _joined(member_outputs(plan, member, weights, tokens, rows), len(rows), output_size(plan, member))
