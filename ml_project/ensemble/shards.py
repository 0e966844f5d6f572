"""Splits the scoring of the training reports into tasks, by member and by shard of the reports.

The split depends on the ensemble and the data alone, so the sums have the same bits on any number of workers.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from ml_project.ensemble.aggregation import contribution, in_aggregation_order
from ml_project.ensemble.members import Member, Plan
from ml_project.ensemble.scoring import member_outputs, output_size
from ml_project.models.weights import Weights
from ml_project.text.tokens import slices

# The probabilities in one task's result: 200 MB.
_SHARD_PROBABILITIES = 50_000_000
# Every result passes through one process, so a large ensemble's members are summed on the workers, in bundles.
_FEWEST_BUNDLES = 16
_LARGEST_BUNDLE = 64


@dataclass(frozen=True)
class ScoringTask:
    members: tuple[Member, ...]
    """Of one fold and one group, so that every teacher weighs them alike."""
    rows: slice


Score = Callable[[Sequence[ScoringTask]], Iterable[np.ndarray]]
"""Gives each task's `summed_outputs`, in the order of the tasks."""


def bundles(members: Iterable[Member]) -> list[tuple[Member, ...]]:
    """The members that each task sums, in the order in which the sums are added."""
    ordered = in_aggregation_order(sorted(members, key=lambda member: member.index))
    size = min(max(len(ordered) // _FEWEST_BUNDLES, 1), _LARGEST_BUNDLE)
    alike = defaultdict(list)
    for member in ordered:
        alike[member.fold, member.group].append(member)
    by_first = {same[part][0]: tuple(same[part]) for same in alike.values() for part in slices(len(same), size)}
    return [by_first[member] for member in ordered if member in by_first]


def shards(plan: Plan) -> list[slice]:
    """Of about equal size."""
    reports = len(plan.data.tokens)
    count = math.ceil(reports * plan.data.classes.total / _SHARD_PROBABILITIES)
    return slices(reports, math.ceil(reports / count))


def summed_outputs(plan: Plan, weights_of: Callable[[Member], Weights], task: ScoringTask) -> np.ndarray:
    """Each member is loaded once, and only one is held at a time."""
    rows = np.arange(task.rows.start, task.rows.stop)
    total = np.zeros((len(rows), output_size(plan, task.members[0])), np.float32)
    for member in task.members:
        for part, output in member_outputs(plan, member, weights_of(member), plan.data.tokens, rows):
            total[part] += contribution(plan, output)
    return total
