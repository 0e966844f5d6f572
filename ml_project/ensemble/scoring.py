"""A trained member's probabilities, in the classes of the whole ensemble."""

import numpy as np
import pandas as pd

from ml_project.ensemble.members import PRECLASSIFIER, Member, Plan
from ml_project.models.architectures import Predictor, architecture_named
from ml_project.models.weights import Weights
from ml_project.tasks.classes import Classes
from ml_project.text.tokens import Tokens, in_parts


def probabilities(network: Predictor, classes: Classes, tokens: Tokens, rows: np.ndarray) -> np.ndarray:
    result = np.empty((len(rows), classes.total), np.float32)
    for part in in_parts(np.arange(len(rows)), network.batch_size):
        result[part] = classes.softmax(network.logits(tokens.take(rows[part])))
    return result


def _predictor(plan: Plan, member: Member, weights: Weights) -> Predictor:
    if predictor := architecture_named(member.architecture).predictor:
        return predictor(weights)
    from ml_project.models.multitask import LayerPredictor, MultiTask  # TensorFlow takes seconds to import.

    model = MultiTask(member.architecture, plan.data.vocabulary_size, plan.classes(member).sizes, plan.settings, 0)
    model.assign(weights)
    return LayerPredictor(model)


def member_output(plan: Plan, member: Member, weights: Weights, tokens: Tokens, rows: np.ndarray) -> np.ndarray:
    """Probabilities with "other" dropped, so that a task's may sum to less than 1; a preclassifier's are by group."""
    classes, everyone = plan.classes(member), plan.data.classes
    own = probabilities(_predictor(plan, member, weights), classes, tokens, rows)
    if member.group in (None, PRECLASSIFIER):
        return own
    result = np.zeros((len(rows), everyone.total), np.float32)
    for (task, head), target in zip(classes.split(own).items(), everyone.split(result).values(), strict=True):
        place = pd.Index(everyone.codes[task]).get_indexer(classes.codes[task])
        target[:, place[place >= 0]] = head[:, place >= 0]
    return result
