"""From a parent and a registry's coded reports to the adapted model."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ml_project.adaptation.choice import Choice, choose
from ml_project.adaptation.corrections import fit_correction
from ml_project.adaptation.cross_fitting import CrossFit
from ml_project.adaptation.local_reports import LocalReports
from ml_project.coder.coder import Coder
from ml_project.coder.criteria import Adaptation
from ml_project.coder.heads import correction_name, offsets_name
from ml_project.models.weights import Weights
from ml_project.selection.decisions import in_order
from ml_project.selection.shortfalls import shortfall
from ml_project.statistics.metrics import WHOLE_REPORT
from ml_project.statistics.reliability import CERTAIN


class Goal(NamedTuple):
    accuracy: float
    retention_floor: float


def _with(adaptation: Adaptation, name: str, threshold: float | None) -> Adaptation:
    return adaptation.model_copy(update={"thresholds": adaptation.thresholds | {name: threshold}})


def _was_never_set(local: LocalReports, name: str) -> bool:
    """A parent with no target for whole reports accepts them on no evidence, which is nothing to fall back on."""
    return name == WHOLE_REPORT and any(part.criteria.acceptance.whole_report == 0 for part in local.parts)


def _choice(local: LocalReports, cross_fit: CrossFit, so_far: Adaptation, name: str, goal: Goal) -> Choice:
    own, reasons = cross_fit.evidence(_with(so_far, name, 0), name)
    if _was_never_set(local, name):
        nothing = replace(own, eligible=np.zeros_like(own.eligible))
        choice = choose(nothing, own, *goal).model_copy(update={"evidence": "local"})
    else:
        choice = choose(cross_fit.evidence(so_far, name)[0], own, *goal)
    if choice.threshold is None or (choice.threshold == CERTAIN and own.settled.any()):
        choice = choice.model_copy(update={"shortfall": shortfall(own.only(~own.settled), reasons, *goal)})
    return choice


def _fitted_weights(local: LocalReports, adaptation: Adaptation, stage: int) -> Weights:
    correction = fit_correction(local.examples)
    taken = local.corrected_by(adaptation)
    return {correction_name(stage): correction.matrix * taken, offsets_name(stage): correction.offsets * taken}


def adapted(
    parent: Coder, local: LocalReports, goals: Mapping[str, Goal], fitted: bool, min_support: int
) -> tuple[Coder, dict[str, Choice]]:
    """The adapted model, and the choice for each of `goals`: the tasks that are not advisory, and maybe WHOLE_REPORT.

    The tasks are decided in order, since one may rest on another's accepted code.
    """
    cross_fit = CrossFit(local, fitted, min_support)
    adaptation = Adaptation(labs=local.labs, fitted=fitted)
    choices = {}
    for name in filter(goals.__contains__, [*in_order(parent.tasks), WHOLE_REPORT]):
        choices[name] = _choice(local, cross_fit, adaptation, name, goals[name])
        if choices[name].evidence == "local":
            adaptation = _with(adaptation, name, choices[name].threshold)
    withdrawn = [name for name, choice in choices.items() if choice.parent_is_wrong or _was_never_set(local, name)]
    adaptation = adaptation.model_copy(update={"withdrawn": withdrawn})
    earlier = parent.description.adaptations
    weights = parent.network.weights
    if fitted and adaptation.thresholds:
        support = local.support(np.ones(len(local.truth), bool), min_support)
        adaptation = adaptation.model_copy(update={"support": support})
        weights = weights | _fitted_weights(local, adaptation, len(earlier) + 1)
    return Coder(parent.description.model_copy(update={"adaptations": (*earlier, adaptation)}), weights), choices
