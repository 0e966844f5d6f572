"""The heads that code a report, given its lab.

A model is made in stages. Stage 0 is its training, and each adaptation is one more. A stage may add a correction to
the heads and an offset for each lab, but only for the reports of the labs that it covers.
"""

import copy

import numpy as np
import pandas as pd

from ml_project.coder.criteria import Criteria
from ml_project.coder.description import Description
from ml_project.kernels.projection import panels, product
from ml_project.models.mtcnn.network import Network
from ml_project.models.weights import Weights
from ml_project.selection.proposals import Proposals, Proposer
from ml_project.selection.text_facts import TextFacts
from ml_project.tasks.classes import Classes

_LOCAL = "local_"


def offsets_name(stage: int) -> str:
    """Of the stage's (labs, classes) array. A stage that names no labs has one row."""
    return f"{_LOCAL}offsets_{stage}"


def correction_name(stage: int) -> str:
    """Of the stage's (features, classes) array."""
    return f"{_LOCAL}correction_{stage}"


def as_distilled(weights: Weights) -> Weights:
    """The student's own weights, without corrections and offsets."""
    return {name: array for name, array in weights.items() if not name.startswith(_LOCAL)}


class Heads:
    """For the labs that just these stages cover."""

    def __init__(self, description: Description, network: Network, stages: tuple[int, ...]) -> None:
        self.criteria = _criteria(description, stages)
        self._classes = Classes(description.classes)
        self.proposer = Proposer(self._classes, self.criteria.rules)
        weights = network.weights
        labs = description.labs_by_stage
        self._network = network
        self._offsets = [
            (labs[stage], weights[offsets_name(stage)]) for stage in stages if offsets_name(stage) in weights
        ]
        corrections = [weights[name] for name in map(correction_name, stages) if name in weights]
        self._corrections = [panels(correction.T) for correction in corrections]
        self.explained = copy.copy(network)
        """The network as explanations must see it, to find the phrases that drove a corrected code."""
        self.explained.head_matrix = sum(corrections, network.head_matrix)

    def logits(self, features: np.ndarray, labs: np.ndarray) -> np.ndarray:
        logits = self._network.heads(features)
        for correction in self._corrections:
            logits += product(features, correction)[:, : self._classes.total]
        for names, offsets in self._offsets:
            logits += offsets[0 if names is None else pd.Index(names).get_indexer(labs)]
        return logits

    def probabilities(self, features: np.ndarray, labs: np.ndarray) -> np.ndarray:
        return self._classes.softmax(self.logits(features, labs))

    def propose(self, probabilities: np.ndarray, facts: TextFacts) -> Proposals:
        return self.criteria.with_uncovered_stopped(self.proposer(probabilities, facts))


def _criteria(description: Description, stages: tuple[int, ...]) -> Criteria:
    criteria = Criteria(description.rules, description.acceptance)
    if 0 not in stages:
        criteria = criteria.at_another_lab()
    for stage, adaptation in enumerate(description.adaptations, 1):
        criteria = criteria.adapted(adaptation) if stage in stages else criteria.without(adaptation.withdrawn)
    return criteria
