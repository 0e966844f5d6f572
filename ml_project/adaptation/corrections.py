"""Corrections to a model's logits: a softmax regression with normal priors, which pull them towards zero."""

from dataclasses import dataclass

import numpy as np
from scipy import linalg, optimize, sparse
from scipy.special import log_softmax

from ml_project.tasks.classes import MISSING, Classes

UNKNOWN_CODE = -2
"""The label of a code that is none of the model's classes. It teaches the heads to be unsure."""
NO_LAB = -1

# Chosen by cross-fitting at real registries. A prior's spread is in logits.
_COMPONENTS = 200
_CORRECTION_SPREAD = 2.0
_BIAS_SPREAD = 1.0
_OFFSET_SPREAD = 1.2
_KNOWN_LAB_SPREAD = 0.4
"""A model that was trained on a lab's reports has learned most of its habits already, from its style."""
_MOST_ITERATIONS = 30
_TOLERANCE = 1e-4
# More folds leave less out of each fit, which matters only while reports are few.
_FOLDS = 5
_FOLDS_IF_MANY = 2
_MANY_REPORTS = 10_000


@dataclass(frozen=True)
class Examples:
    """Labelled reports as a model sees them, with a row for each in every array."""

    classes: Classes
    features: np.ndarray
    logits: np.ndarray
    labels: np.ndarray
    lab: np.ndarray
    """A number below `labs`, or NO_LAB for a report that gets no offset."""
    labs: int

    def only(self, rows: np.ndarray) -> Examples:
        arrays = (self.features[rows], self.logits[rows], self.labels[rows], self.lab[rows])
        return Examples(self.classes, *arrays, self.labs)


@dataclass(frozen=True)
class Correction:
    """A report's logits gain `features @ matrix + offsets[lab]`."""

    matrix: np.ndarray
    offsets: np.ndarray

    def of(self, features: np.ndarray, lab: np.ndarray) -> np.ndarray:
        return features @ self.matrix + self.offsets[lab]


def fit_offsets(classes: Classes, logits: np.ndarray, labels: np.ndarray, lab: np.ndarray, labs: int) -> np.ndarray:
    """(labs, classes) offsets alone, for labs that the model has learned from. The arguments are as in `Examples`."""
    no_features = np.zeros((len(logits), 0), np.float32)
    indicators = _KNOWN_LAB_SPREAD * _indicators(lab, labs)
    return _KNOWN_LAB_SPREAD * _coefficients(classes, logits, labels, no_features, indicators)


def fit_correction(examples: Examples) -> Correction:
    """A correction along the features' leading components, together with the offsets."""
    mean = examples.features.mean(axis=0)
    centred = examples.features - mean
    basis = _basis(centred)
    inputs = np.column_stack([centred @ basis, np.full(len(centred), _BIAS_SPREAD, np.float32)])
    labs = _OFFSET_SPREAD * _indicators(examples.lab, examples.labs)
    coefficients = _coefficients(examples.classes, examples.logits, examples.labels, inputs, labs)
    slopes, bias, offsets = np.split(coefficients, [basis.shape[1], inputs.shape[1]])
    matrix = basis @ slopes
    return Correction(matrix, _OFFSET_SPREAD * offsets + _BIAS_SPREAD * bias - mean @ matrix)


def folds_for(patient: np.ndarray) -> np.ndarray:
    """Each report's fold for cross-fitting. Patients are numbered from 0 without gaps."""
    return patient % (_FOLDS if len(patient) < _MANY_REPORTS else _FOLDS_IF_MANY)


def cross_fitted(examples: Examples, fold: np.ndarray) -> np.ndarray:
    """What each report's logits gain from a correction that was fitted without its fold. For NO_LAB, nothing."""
    gains = np.zeros_like(examples.logits)
    for number in np.unique(fold):
        scored = (fold == number) & (examples.lab != NO_LAB)
        correction = fit_correction(examples.only(fold != number))
        gains[scored] = correction.of(examples.features[scored], examples.lab[scored])
    return gains


def _basis(centred: np.ndarray) -> np.ndarray:
    """The leading components, scaled so that standard normal slopes move a logit by _CORRECTION_SPREAD."""
    reports, width = centred.shape
    leading = [max(width - _COMPONENTS, 0), width - 1]
    variances, components = linalg.eigh(centred.T @ centred / reports, subset_by_index=leading)
    return components * np.float32(_CORRECTION_SPREAD / np.sqrt(variances.sum() or 1))


def _indicators(lab: np.ndarray, labs: int) -> sparse.csr_array:
    rows = np.flatnonzero(lab != NO_LAB)
    return sparse.csr_array((np.ones(len(rows), np.float32), (rows, lab[rows])), (len(lab), labs))


def _coefficients(
    classes: Classes, logits: np.ndarray, labels: np.ndarray, inputs: np.ndarray, labs: sparse.csr_array
) -> np.ndarray:
    """A row for each column of `inputs` and then of `labs`. Each task is fitted on the reports that have its label."""
    found = []
    for own, column in zip(classes.split(logits).values(), labels.T, strict=True):
        rows = np.flatnonzero(column != MISSING)
        found.append(_regress(own[rows], column[rows], inputs[rows], labs[rows]))
    return np.concatenate(found, axis=1)


def _regress(logits: np.ndarray, labels: np.ndarray, inputs: np.ndarray, labs: sparse.csr_array) -> np.ndarray:
    """The most probable coefficients under a standard normal prior."""
    width = inputs.shape[1]
    known = np.flatnonzero(labels != UNKNOWN_CODE)
    unknown = np.flatnonzero(labels == UNKNOWN_CODE)

    def loss_and_residuals(scores: np.ndarray) -> tuple[float, np.ndarray]:
        logs = log_softmax(scores, axis=1)
        loss = -logs[known, labels[known]].sum(dtype=float) - logs[unknown].mean(axis=1).sum(dtype=float)
        residuals = np.exp(logs, out=logs)
        residuals[known, labels[known]] -= 1
        residuals[unknown] -= 1 / scores.shape[1]
        return loss, residuals

    # Each coefficient is searched for in units of about its own uncertainty, which takes far fewer iterations.
    curvature = np.abs(loss_and_residuals(logits)[1])
    unit = (1 + np.concatenate([(inputs**2).T @ curvature, (labs**2).T @ curvature])) ** -0.5

    def objective(point: np.ndarray) -> tuple[float, np.ndarray]:
        coefficients = unit * point.reshape(unit.shape).astype(np.float32)
        loss, residuals = loss_and_residuals(logits + inputs @ coefficients[:width] + labs @ coefficients[width:])
        gradient = coefficients + np.concatenate([inputs.T @ residuals, labs.T @ residuals])
        return loss + (coefficients**2).sum(dtype=float) / 2, (unit * gradient).ravel().astype(float)

    options = {"maxiter": _MOST_ITERATIONS, "ftol": _TOLERANCE}
    best = optimize.minimize(objective, np.zeros(unit.size), jac=True, method="L-BFGS-B", options=options).x
    return (unit * best.reshape(unit.shape)).astype(np.float32)
