"""Soft labels on disk: each task's likeliest classes, at four bytes each."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path

import numpy as np

from ml_project.ensemble.aggregation import Aggregation, in_aggregation_order
from ml_project.ensemble.members import NO_FOLD, Member, Plan
from ml_project.ensemble.scoring import member_output
from ml_project.models.weights import Weights
from ml_project.storage import format_versions
from ml_project.tasks.classes import Classes
from ml_project.text.tokens import in_parts

_ENTRY = np.dtype([("column", "<u2"), ("probability", "<f2")])
# Probabilities held at once over all teachers: 600 MB.
_HELD = 150_000_000


def compress(classes: Classes, soft: np.ndarray, top: int) -> np.ndarray:
    parts = []
    for head in classes.split(soft).values():
        kept = min(top, head.shape[1])
        part = np.empty((len(head), kept), _ENTRY)
        columns = np.argpartition(-head, kept - 1, axis=1)[:, :kept]
        part["column"], part["probability"] = columns, np.take_along_axis(head, columns, axis=1)
        parts.append(part)
    return np.concatenate(parts, axis=1)


def expand(classes: Classes, entries: np.ndarray, top: int) -> np.ndarray:
    kept = np.minimum(classes.sizes, top)
    probability = entries["probability"].astype(np.float32)
    stored = np.add.reduceat(probability, np.cumsum(kept) - kept, axis=1)
    # A teacher that had nothing to say of a task stays silent.
    rest = np.where(stored > 0, np.maximum(1 - stored, 0) / np.maximum(classes.sizes - kept, 1), 0)
    soft = np.repeat(rest.astype(np.float32), classes.sizes, axis=1)
    np.put_along_axis(soft, entries["column"] + np.repeat(classes.starts[:-1], kept), probability, axis=1)
    return soft


def write_soft_labels(
    plan: Plan,
    teachers: dict[int, Sequence[Member]],
    weights_of: Callable[[Member], Weights],
    folder: Path,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
) -> float:
    """Write each teacher's labels for all training reports. Returns the mean total variation lost in storing."""
    data, top = plan.data, plan.settings.distillation.top_classes
    teams = {fold: set(team) for fold, team in teachers.items()}
    members = in_aggregation_order(sorted(set().union(*teams.values()), key=lambda member: member.index))
    size = max(_HELD // (data.classes.total * (len(teachers) + 3)), 1)
    parts, lost = list(in_parts(np.arange(len(data.tokens)), size)), 0.0
    with ExitStack() as stack:
        files = {fold: stack.enter_context(_path(folder, fold).open("wb")) for fold in teachers}
        for number, rows in enumerate(parts):
            aggregations = {fold: Aggregation(plan, team, len(rows)) for fold, team in teachers.items()}
            for done, member in enumerate(members, number * len(members) + 1):
                output = member_output(plan, member, weights_of(member), data.tokens, rows)
                for fold, aggregation in aggregations.items():
                    if member in teams[fold]:
                        aggregation.add(member, output)
                on_progress(done, len(parts) * len(members))
            for fold, aggregation in aggregations.items():
                soft = aggregation.soft_labels()
                entries = compress(data.classes, soft, top)
                files[fold].write(entries.tobytes())
                lost += float(np.abs(expand(data.classes, entries, top) - soft).sum()) / 2
    format_versions.write("soft labels", folder / "soft_labels.json", {"top_classes": top, "reports": len(data.tokens)})
    return lost / (len(data.tokens) * len(teachers) * len(data.classes.tasks))


def teachers(plan: Plan) -> dict[int, Sequence[Member]]:
    """For each fold the members that left it out, and under NO_FOLD those of the final student."""
    by_fold = {fold: [member for member in plan.members if member.fold == fold] for fold in plan.folds}
    return {NO_FOLD: plan.final_teacher, **by_fold}


def _path(folder: Path, fold: int) -> Path:
    return folder / ("all.bin" if fold == NO_FOLD else f"fold-{fold}.bin")


class SoftLabels:
    def __init__(self, folder: Path, fold: int, classes: Classes) -> None:
        about = format_versions.read("soft labels", folder / "soft_labels.json")
        self._classes, self._top = classes, about["top_classes"]
        self._entries = np.asarray(np.memmap(_path(folder, fold), _ENTRY, "r")).reshape(about["reports"], -1)

    def __getitem__(self, rows: np.ndarray) -> np.ndarray:
        return expand(self._classes, self._entries[rows], self._top)
