"""Single models within an ensemble. With partitions a member knows one group of sites, so a model is several."""

from collections import defaultdict
from collections.abc import Callable, Sequence

import numpy as np

from ml_project.ensemble.aggregation import Aggregation
from ml_project.ensemble.members import PRECLASSIFIER, Member, Plan
from ml_project.models.architectures import MTCNN
from ml_project.models.weights import Weights

SingleModel = list[Member]
WeightsOf = Callable[[Member], Weights]


def single_models(plan: Plan, most_members: int) -> list[SingleModel]:
    """Sets of members that left out the same fold and cover every group once, a preclassifier first.

    Members have seeds of their own and take folds, groups and architectures in turn, so the first
    `most_members` are a balanced sample. It is never too small to hold one of each kind.
    """
    first = [member for member in plan.members if member.index < max(most_members, plan.fewest)]
    by_role: dict[tuple, list[Member]] = defaultdict(list)
    for member in first:
        by_role[member.fold, member.group, member.architecture].append(member)
    models: list[SingleModel] = []
    for fold, architecture in dict.fromkeys((one.fold, one.architecture) for one in first):
        groups = sorted({member.group for member in first if member.fold == fold}, key=lambda group: group or 0)
        # Both halves of a combo share their preclassifiers, which are MtCNNs.
        roles = (by_role[fold, group, MTCNN.name if group == PRECLASSIFIER else architecture] for group in groups)
        models += map(list, zip(*roles, strict=False))
    return models


def members_of(models: Sequence[SingleModel]) -> list[Member]:
    return list(dict.fromkeys(member for model in models for member in model))


def single_output(
    plan: Plan, model: SingleModel, output_of: Callable[[Member], np.ndarray], reports: int
) -> np.ndarray:
    """The model's probabilities, from each member's `member_output`, which is asked for once."""
    if plan.ensemble.partition == "none":
        return output_of(model[0])
    aggregation = Aggregation(plan, model, reports)
    for member in model:
        aggregation.add(member, output_of(member))
    return aggregation.soft_labels()
