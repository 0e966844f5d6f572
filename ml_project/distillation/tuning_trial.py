"""The recipe on one fold, without tracking: what a tuning trial measures."""

from functools import partial
from pathlib import Path

from ml_project.distillation.fold_scores import score_fold
from ml_project.distillation.soft_labels import SoftLabels, teachers, write_soft_labels
from ml_project.distillation.students import train_student
from ml_project.ensemble.members import Plan
from ml_project.ensemble.shards import summed_outputs
from ml_project.ensemble.training import train_member
from ml_project.models.weights import load_weights, save_weights
from ml_project.selection.calibration import Scored
from ml_project.selection.decisions import Decisions
from ml_project.statistics.thresholds import retention_in_hindsight


def _unwatched(epoch: int, metrics: dict[str, float]) -> None:
    pass


def score_on_fold(plan: Plan, fold: int, scratch: Path) -> Scored:
    """Train the members and the student that leave the fold out, and score the fold."""
    team = teachers(plan)[fold]
    for member in team:
        save_weights(scratch / f"{member.index}.npz", train_member(plan, member, _unwatched))
    summed = partial(summed_outputs, plan, lambda member: load_weights(scratch / f"{member.index}.npz"))
    write_soft_labels(plan, {fold: team}, partial(map, summed), scratch)
    student = train_student(plan, fold, SoftLabels(scratch, fold, plan.data.classes), _unwatched)
    return score_fold(plan, fold, student, for_tuning=True)


def retentions(scored: Scored, tasks: list[str], target: float) -> dict[str, float]:
    """What each task could keep at the target, after the checks."""
    found = {}
    for task in tasks:
        evidence = scored.evidence([task], *Decisions(scored.proposals).scores(task))
        found[task] = retention_in_hindsight(evidence, target)
    return found
