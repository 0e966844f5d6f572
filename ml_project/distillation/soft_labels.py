"""Soft labels on disk: each task's likeliest classes, at four bytes each."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from itertools import product
from pathlib import Path

import numpy as np

from ml_project.ensemble.aggregation import Aggregation
from ml_project.ensemble.members import NO_FOLD, Member, Plan
from ml_project.ensemble.shards import Score, ScoringTask, bundles, shards
from ml_project.storage import format_versions
from ml_project.tasks.classes import Classes
from ml_project.text.tokens import slices

_ENTRY = np.dtype([("column", "<u2"), ("probability", "<f2")])
_ROWS_AT_ONCE = 4096
_ABOUT_FILE = "soft_labels.json"


def compress(classes: Classes, soft: np.ndarray, top: int) -> np.ndarray:
    """For each report, the entries of every task's `top` likeliest classes, side by side."""
    parts = []
    for head in classes.split(soft).values():
        kept = min(top, head.shape[1])
        part = np.empty((len(head), kept), _ENTRY)
        columns = np.argpartition(-head, kept - 1, axis=1)[:, :kept]
        part["column"] = columns
        part["probability"] = np.take_along_axis(head, columns, axis=1)
        parts.append(part)
    return np.concatenate(parts, axis=1)


def expand(classes: Classes, entries: np.ndarray, top: int) -> np.ndarray:
    """The inverse of `compress`. The classes that were not kept share what is left evenly."""
    kept = np.minimum(classes.sizes, top)
    probability = entries["probability"].astype(np.float32)
    stored = np.add.reduceat(probability, np.cumsum(kept) - kept, axis=1)
    # A teacher that had nothing to say of a task stays silent.
    rest = np.where(stored > 0, np.maximum(1 - stored, 0) / np.maximum(classes.sizes - kept, 1), 0)
    soft = np.repeat(rest.astype(np.float32), classes.sizes, axis=1)
    np.put_along_axis(soft, entries["column"] + np.repeat(classes.starts[:-1], kept), probability, axis=1)
    return soft


def _zeros_on_disk(rows: int, columns: int) -> np.ndarray:
    """In a file without a name, so that memory does not grow with the number of teachers."""
    with tempfile.TemporaryFile() as file:
        # Written out, because a full disk would kill a process that fills a hole in a mapped file.
        for part in slices(rows, _ROWS_AT_ONCE):
            file.write(np.zeros((part.stop - part.start, columns), np.float32).data)
        file.flush()
        return np.asarray(np.memmap(file, np.float32, "r+", shape=(rows, columns)))


def _soft_labels(plan: Plan, teachers: dict[int, Sequence[Member]], score: Score) -> Iterator[tuple[int, np.ndarray]]:
    """Some reports' labels at a time, with their teacher's fold. Each teacher's come in the order of the reports."""
    teams = {fold: set(team) for fold, team in teachers.items()}
    bundled = bundles(set().union(*teams.values()))
    sums = iter(score([ScoringTask(members, rows) for rows in shards(plan) for members in bundled]))
    for rows in shards(plan):
        reports = rows.stop - rows.start
        parts = slices(reports, _ROWS_AT_ONCE)
        aggregations = {fold: Aggregation(plan, team, reports, zeros=_zeros_on_disk) for fold, team in teachers.items()}
        for first, *_ in bundled:
            total = next(sums)
            for fold, part in product([fold for fold in teams if first in teams[fold]], parts):
                aggregations[fold].add_sum(first.group, total[part], part)
            del total  # So that two sums are never in memory at once.
        for fold, part in product(teachers, parts):
            yield fold, aggregations[fold].soft_labels(part)


def write_soft_labels(plan: Plan, teachers: dict[int, Sequence[Member]], score: Score, folder: Path) -> float:
    """Write each teacher's labels for all training reports. Returns the mean total variation lost in storing."""
    data = plan.data
    top = plan.settings.distillation.top_classes
    lost = 0.0
    with ExitStack() as stack:
        files = {fold: stack.enter_context(_path(folder, fold).open("wb")) for fold in teachers}
        for fold, soft in _soft_labels(plan, teachers, score):
            entries = compress(data.classes, soft, top)
            files[fold].write(entries.tobytes())
            lost += float(np.abs(expand(data.classes, entries, top) - soft).sum()) / 2
    format_versions.write("soft labels", folder / _ABOUT_FILE, {"top_classes": top, "reports": len(data.tokens)})
    return lost / (len(data.tokens) * len(teachers) * len(data.classes.tasks))


def teachers(plan: Plan) -> dict[int, Sequence[Member]]:
    """For each fold the members that left it out, and under NO_FOLD those of the final student."""
    by_fold = {fold: [member for member in plan.members if member.fold == fold] for fold in plan.folds}
    return {NO_FOLD: plan.final_teacher, **by_fold}


def _path(folder: Path, fold: int) -> Path:
    return folder / ("all.bin" if fold == NO_FOLD else f"fold-{fold}.bin")


class SoftLabels:
    def __init__(self, folder: Path, fold: int, classes: Classes) -> None:
        about = format_versions.read("soft labels", folder / _ABOUT_FILE)
        self._classes = classes
        self._top = about["top_classes"]
        self._entries = np.asarray(np.memmap(_path(folder, fold), _ENTRY, "r")).reshape(about["reports"], -1)

    def __getitem__(self, rows: np.ndarray) -> np.ndarray:
        return expand(self._classes, self._entries[rows], self._top)
