"""A registry's own history: an offset for each lab, and evidence for thresholds from later reports of those labs."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ml_project.adaptation.corrections import NO_LAB, fit_offsets
from ml_project.adaptation.coverage import covered_labs, lab_numbers
from ml_project.coder.criteria import OTHER_LAB
from ml_project.coder.heads import offsets_name
from ml_project.data.corpus import TRAIN_ONLY
from ml_project.distillation.fold_scores import join, rules_without, score_folds, score_rows
from ml_project.ensemble.members import NO_FOLD, Plan
from ml_project.ensemble.scoring import logits_of
from ml_project.models.mtcnn.network import Network
from ml_project.models.weights import Weights
from ml_project.selection.calibration import Scored
from ml_project.selection.rules import Rules
from ml_project.tasks.terms import Term


@dataclass(frozen=True)
class ScoredStudent:
    scored: Scored
    """The evidence for thresholds."""
    rules: Rules
    labs: list[str] | None
    """The labs that the evidence covers, or None for every report."""
    weights: Weights
    """The final student's, with any offsets."""


def _score_periods(
    plan: Plan, student_without: Callable[[int], Weights], terms: tuple[Term, ...], min_patients: int
) -> ScoredStudent:
    """A student has all but memorised its own reports, so offsets are fitted to its errors on the next period.

    Each period is scored with the offsets of the periods before it, and the final student gets those of them all.
    """
    data = plan.data
    index = data.index()
    rows_by_fold = {fold: plan.scored_rows(fold) for fold in plan.folds}
    rows = np.concatenate(list(rows_by_fold.values()))
    fair = rows[~index[TRAIN_ONLY].to_numpy()[rows]] if TRAIN_ONLY in index else rows
    labs = covered_labs(index.iloc[fair], data.patient[fair], min_patients)
    lab = lab_numbers(index.facility, labs)
    offsets = np.zeros((len(labs) if labs else 1, data.classes.total), np.float32)
    folds = []
    logits = np.zeros((0, data.classes.total), np.float32)
    for fold, own in rows_by_fold.items():
        latest = logits_of(Network(student_without(fold)), data.classes, data.tokens, own)
        covered = lab[own] != NO_LAB
        scored = score_rows(plan, fold, own, data.classes.softmax(latest + offsets[lab[own]] * covered[:, None]), terms)
        scored.proposals.reviews.send_whole(~covered, OTHER_LAB)
        folds.append(scored)
        if labs:
            logits = np.concatenate([logits, latest])
            so_far = rows[: len(logits)]
            offsets = fit_offsets(data.classes, logits, data.labels[so_far], lab[so_far], len(labs))
    weights = student_without(NO_FOLD) | ({offsets_name(0): offsets} if labs else {})
    return ScoredStudent(join(folds), rules_without(plan, NO_FOLD), labs, weights)


def score_student(
    plan: Plan, student_without: Callable[[int], Weights], terms: tuple[Term, ...], min_patients: int
) -> ScoredStudent:
    """Only forward folds make a claim about the labs themselves. Any others leave the lab out of it."""
    if plan.forward:
        return _score_periods(plan, student_without, terms, min_patients)
    return ScoredStudent(*score_folds(plan, student_without, terms), None, student_without(NO_FOLD))
