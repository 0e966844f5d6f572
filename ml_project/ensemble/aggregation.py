"""Combines members one at a time, so that memory does not grow with their number."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from ml_project.ensemble.members import PRECLASSIFIER, Member, Plan
from ml_project.tasks.classes import MISSING


def in_aggregation_order(members: Sequence[Member]) -> list[Member]:
    """Preclassifiers first: they weigh the others."""
    return sorted(members, key=lambda member: member.group != PRECLASSIFIER)


class Aggregation:
    """The running sum of some members' `member_output` on some reports. Add them `in_aggregation_order`."""

    def __init__(self, plan: Plan, members: Sequence[Member], reports: int, deciding: bool = False) -> None:
        """With `deciding` it also keeps what `decisions` needs."""
        self._classes, self._settings, self._seed = plan.data.classes, plan.ensemble, plan.settings.seed
        self._sizes = Counter(member.group for member in members)
        self._routes = np.zeros((reports, plan.group_count), np.float32)
        self._mass = np.zeros((reports, self._classes.total), np.float32)
        self._votes_cast = np.zeros_like(self._mass) if deciding else None

    def _votes(self, output: np.ndarray) -> np.ndarray:
        """One vote a task, unless "other", which holds the missing probability, is the likeliest."""
        starts = self._classes.starts[:-1]
        abstains = 1 - np.add.reduceat(output, starts, axis=1) > np.maximum.reduceat(output, starts, axis=1)
        return self._classes.one_hot(np.where(abstains, MISSING, self._classes.best(output)))

    def add(self, member: Member, output: np.ndarray) -> None:
        partition, by_vote = self._settings.partition, self._settings.aggregation == "vote"
        share = np.float32(1 / self._sizes[member.group])
        if member.group == PRECLASSIFIER:
            self._routes += share * output
            return
        weight = share * self._routes[:, [member.group or 0]] if partition == "b" else share
        self._mass += weight * (self._votes(output) if by_vote and partition == "none" else output)
        if self._votes_cast is not None:
            routed = (self._routes.argmax(axis=1) == member.group)[:, None] if partition == "b" else True
            self._votes_cast += share * routed * (self._votes(output) if by_vote or partition == "a" else output)

    def soft_labels(self) -> np.ndarray:
        return self._classes.normalise(self._mass)

    def decisions(self) -> np.ndarray:
        """(reports, tasks) classes, with ties drawn by the seed. Where all abstain, the soft label decides."""
        assert self._votes_cast is not None
        draws = 1 + np.random.default_rng(self._seed).random(self._votes_cast.shape, np.float32)
        starts, sizes = self._classes.starts[:-1], self._classes.sizes
        most = np.repeat(np.maximum.reduceat(self._votes_cast, starts, axis=1), sizes, axis=1)
        return self._classes.best(np.where(most > 0, draws * (self._votes_cast >= most * (1 - 1e-5)), self._mass))
