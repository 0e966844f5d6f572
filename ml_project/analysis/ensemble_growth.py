"""F1 of single members and of growing ensembles, without abstention: the second paper's Table 3 and Figure 3."""

from collections import Counter
from collections.abc import Callable

import numpy as np
import pandas as pd

from ml_project.ensemble.aggregation import Aggregation, in_aggregation_order
from ml_project.ensemble.members import Member, Plan
from ml_project.ensemble.scoring import member_output
from ml_project.models.weights import Weights
from ml_project.statistics.metrics import task_f1
from ml_project.tasks.classes import Classes
from ml_project.text.tokens import Tokens

_SIZES_SHOWN = 8


def f1_of(classes: Classes, decisions: np.ndarray, truth: pd.DataFrame) -> dict[str, float]:
    codes, scores = classes.name(decisions), {}
    for task in classes.tasks:
        scores[f"{task}/micro_f1"], scores[f"{task}/macro_f1"] = task_f1(codes, truth, task)
    return scores


def growing(
    plan: Plan, weights_of: Callable[[Member], Weights], tokens: Tokens, truth: pd.DataFrame
) -> dict[int, dict[str, float]]:
    """F1 by members a group: of the first one, the first two and so on, up to the whole ensemble."""
    places: Counter[int | None] = Counter()
    rank = {}
    for member in plan.members:
        places[member.group] += 1
        rank[member] = places[member.group]
    sizes = np.unique(np.geomspace(1, max(places.values()), _SIZES_SHOWN).round().astype(int)).tolist()
    aggregations = {
        size: Aggregation(plan, [one for one in rank if rank[one] <= size], len(tokens), True) for size in sizes
    }
    for member in in_aggregation_order(plan.members):
        output = member_output(plan, member, weights_of(member), tokens, np.arange(len(tokens)))
        for size in (size for size in sizes if rank[member] <= size):
            aggregations[size].add(member, output)
    return {
        size: f1_of(plan.data.classes, aggregation.decisions(), truth) for size, aggregation in aggregations.items()
    }
