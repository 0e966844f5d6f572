"""Single models within an ensemble. With partitions a member knows one group of sites, so a model is several."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

import numpy as np

from ml_project.ensemble.members import Member, Plan
from ml_project.ensemble.tally import Tally, in_tally_order

WholeModel = list[Member]
WeightsOf = Callable[[Member], Sequence[np.ndarray]]


def whole_models(plan: Plan, most_members: int) -> list[WholeModel]:
    """Sets of members that left out the same fold and cover every group once, each `in_tally_order`.

    Members have seeds of their own and take folds, groups and architectures in turn, so the first
    `most_members` are a balanced sample. It is never too small to hold one of each kind.
    """
    first = [member for member in plan.members if member.index < max(most_members, plan.fewest)]
    turns: Counter[tuple[int, int | None]] = Counter()
    models: dict[tuple[int, int], WholeModel] = defaultdict(list)
    for member in in_tally_order(first):
        models[member.fold, turns[member.fold, member.group]].append(member)
        turns[member.fold, member.group] += 1
    return [model for (fold, _), model in models.items() if len(model) == len(models[fold, 0])]


def whole_output(plan: Plan, model: WholeModel, output_of: Callable[[Member], np.ndarray], reports: int) -> np.ndarray:
    """The model's probabilities, from each member's `member_output`, which is asked for once."""
    if plan.settings.partition == "none":
        return output_of(model[0])
    tally = Tally(plan, model, reports)
    for member in model:
        tally.add(member, output_of(member))
    return tally.soft_labels()
