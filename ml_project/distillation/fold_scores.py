"""A student's proposals for the training reports that it never saw."""

from collections.abc import Callable, Sequence

import numpy as np
import pandas as pd

from ml_project.ensemble.members import NO_FOLD, Plan
from ml_project.ensemble.scoring import probabilities
from ml_project.models.mtcnn.network import Network
from ml_project.models.weights import Weights
from ml_project.selection.calibration import Scored
from ml_project.selection.disputes import disputed_codes, with_disputes_stopped
from ml_project.selection.proposals import Proposals, Proposer
from ml_project.selection.rules import Rules, learn_rules
from ml_project.tasks.terms import Term


def rules_without(plan: Plan, fold: int) -> Rules:
    """The rules are learned from labels too, so they leave out what the student left out."""
    data = plan.data
    labels = data.labels[plan.seen_without(fold) & ~plan.validation]
    return learn_rules(data.classes, labels, plan.settings.calibration.min_support, data.validation_list)


def score_fold(
    plan: Plan, fold: int, student: Weights, terms: tuple[Term, ...] = (), for_tuning: bool = False
) -> Scored:
    data = plan.data
    rows = plan.scored_rows(fold, for_tuning)
    return score_rows(plan, fold, rows, probabilities(Network(student), data.classes, data.tokens, rows), terms)


def score_rows(plan: Plan, fold: int, rows: np.ndarray, output: np.ndarray, terms: tuple[Term, ...]) -> Scored:
    """From a student's probabilities for these rows of its fold."""
    data = plan.data
    propose = Proposer(data.classes, rules_without(plan, fold))
    parts = [propose(output[np.searchsorted(rows, part)], facts) for part, facts in data.text_facts(rows, terms)]
    truth = data.classes.name(data.labels[rows]).assign(patient=data.patient[rows])
    if fold != NO_FOLD and data.folds_by in ("registry", "facility"):
        truth["lab"] = data.labs()[rows]
    return Scored(Proposals.join(parts), truth)


def score_folds(
    plan: Plan, student_without: Callable[[int], Weights], terms: tuple[Term, ...] = ()
) -> tuple[Scored, Rules]:
    """The evidence for thresholds, and the final student's rules."""
    folds = [score_fold(plan, fold, student_without(fold), terms) for fold in plan.folds or [NO_FOLD]]
    rules = rules_without(plan, NO_FOLD).model_copy(update={"disputed": disputed_codes(folds)})
    return join(with_disputes_stopped(folds)), rules


def join(folds: Sequence[Scored]) -> Scored:
    truth = pd.concat([scored.truth for scored in folds], ignore_index=True)
    return Scored(Proposals.join([scored.proposals for scored in folds]), truth)
