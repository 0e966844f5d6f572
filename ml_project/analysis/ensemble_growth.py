"""F1 of single members and of growing ensembles, without abstention: the second paper's Table 3 and Figure 3."""

from collections import Counter
from collections.abc import Callable

import numpy as np
import pandas as pd

from ml_project.ensemble.aggregation import Aggregation, in_aggregation_order
from ml_project.ensemble.members import Member, Plan
from ml_project.statistics.metrics import task_f1
from ml_project.tasks.classes import Classes

_SIZES_SHOWN = 8


def f1_of(classes: Classes, decisions: np.ndarray, truth: pd.DataFrame) -> dict[str, float]:
    codes = classes.name(decisions)
    scores = {}
    for task in classes.tasks:
        scores[f"{task}/micro_f1"], scores[f"{task}/macro_f1"] = task_f1(codes, truth, task)
    return scores


def _places_in_group(members: list[Member]) -> dict[Member, int]:
    """1 for each group's first member, 2 for its second, and so on."""
    counts: Counter[int | None] = Counter()
    places = {}
    for member in members:
        counts[member.group] += 1
        places[member] = counts[member.group]
    return places


def f1_by_size(
    plan: Plan, output_of: Callable[[Member], np.ndarray], truth: pd.DataFrame
) -> dict[int, dict[str, float]]:
    """F1 of each group's first member, of its first two and so on, up to the whole ensemble.

    `output_of` gives a member's `member_output` on the reports of `truth`, and is asked once for each.
    """
    places = _places_in_group(plan.members)
    sizes = np.unique(np.geomspace(1, max(places.values()), _SIZES_SHOWN).round().astype(int)).tolist()
    aggregations = {
        size: Aggregation(plan, [member for member in places if places[member] <= size], len(truth), deciding=True)
        for size in sizes
    }
    for member in in_aggregation_order(plan.members):
        output = output_of(member)
        for size, aggregation in aggregations.items():
            if places[member] <= size:
                aggregation.add(member, output)
    return {
        size: f1_of(plan.data.classes, aggregation.decisions(), truth) for size, aggregation in aggregations.items()
    }
