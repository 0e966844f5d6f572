"""A trained member's probabilities, in the classes of the whole ensemble."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from ml_project.ensemble.members import PRECLASSIFIER, Member, Plan
from ml_project.models.mtcnn.network import Network
from ml_project.tasks.classes import Classes
from ml_project.text.tokens import Tokens, in_parts


@dataclass(frozen=True)
class _Attention:
    logits: Callable[[Tokens], np.ndarray]
    batch_size: int = 512


def probabilities(network: Network | _Attention, classes: Classes, tokens: Tokens, rows: np.ndarray) -> np.ndarray:
    result = np.empty((len(rows), classes.total), np.float32)
    for part in in_parts(np.arange(len(rows)), network.batch_size):
        result[part] = classes.softmax(network.logits(tokens.take(rows[part])))
    return result


def _attention(plan: Plan, classes: Classes, weights: Sequence[np.ndarray]) -> _Attention:
    from ml_project.models.multitask import MultiTask  # TensorFlow takes seconds to import.

    model = MultiTask("hcan", plan.data.vocabulary_size, classes.sizes, plan.method, 0)
    model.set_weights(weights)
    encoder = model.encoder.fast(True, np.random.default_rng(0))
    return _Attention(lambda batch: encoder.forward(batch, training=False) @ weights[-2] + weights[-1])


def member_output(
    plan: Plan, member: Member, weights: Sequence[np.ndarray], tokens: Tokens, rows: np.ndarray
) -> np.ndarray:
    """Probabilities with "other" dropped, so that a task's may sum to less than 1; a preclassifier's are by group."""
    classes, everyone = plan.classes(member), plan.data.classes
    network = Network(weights) if member.architecture == "cnn" else _attention(plan, classes, weights)
    own = probabilities(network, classes, tokens, rows)
    if member.group in (None, PRECLASSIFIER):
        return own
    result = np.zeros((len(rows), everyone.total), np.float32)
    for (task, head), target in zip(classes.split(own).items(), everyone.split(result).values(), strict=True):
        place = pd.Index(everyone.codes[task]).get_indexer(classes.codes[task])
        target[:, place[place >= 0]] = head[:, place >= 0]
    return result
