"""Combines members one at a time, so that memory does not grow with their number."""

from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np

from ml_project.ensemble.members import PRECLASSIFIER, Member, Plan
from ml_project.tasks.classes import MISSING, Classes

_EVERY_ROW = slice(None)
_TIE = 1e-5
"""Shares of the votes that are this close, relatively, differ only by the rounding of their sums."""


def in_aggregation_order(members: Sequence[Member]) -> list[Member]:
    """Preclassifiers first: they weigh the others."""
    return sorted(members, key=lambda member: member.group != PRECLASSIFIER)


def _votes(classes: Classes, output: np.ndarray) -> np.ndarray:
    """One vote a task, unless "other", which holds the missing probability, is the likeliest."""
    starts = classes.starts[:-1]
    abstains = 1 - np.add.reduceat(output, starts, axis=1) > np.maximum.reduceat(output, starts, axis=1)
    return classes.one_hot(np.where(abstains, MISSING, classes.best(output)))


def contribution(plan: Plan, output: np.ndarray) -> np.ndarray:
    """What a member's output adds to the soft labels, before it is weighted."""
    by_vote = plan.ensemble.aggregation == "vote" and plan.ensemble.partition == "none"
    return _votes(plan.data.classes, output) if by_vote else output


def _in_memory(rows: int, columns: int) -> np.ndarray:
    return np.zeros((rows, columns), np.float32)


class Aggregation:
    """The running sum of some members' `member_output` on some reports. Add them `in_aggregation_order`."""

    def __init__(
        self,
        plan: Plan,
        members: Sequence[Member],
        reports: int,
        deciding: bool = False,
        zeros: Callable[[int, int], np.ndarray] = _in_memory,
    ) -> None:
        """With `deciding` it also keeps what `decisions` needs. `zeros` makes the array that holds the sum."""
        self._plan = plan
        self._classes = plan.data.classes
        self._settings = plan.ensemble
        self._seed = plan.settings.seed
        self._sizes = Counter(member.group for member in members)
        self._routes = _in_memory(reports, plan.group_count)
        """The preclassifiers' mean probability of each group of sites."""
        self._mass = zeros(reports, self._classes.total)
        self._votes_cast = zeros(reports, self._classes.total) if deciding else None

    def _share(self, group: int | None) -> np.float32:
        return np.float32(1 / self._sizes[group])

    def add_sum(self, group: int | None, total: np.ndarray, rows: slice = _EVERY_ROW) -> None:
        """Add the summed `contribution` of some members of one group. It counts for the soft labels only."""
        if group == PRECLASSIFIER:
            self._routes[rows] += self._share(group) * total
        elif self._settings.partition == "b":
            assert group is not None
            self._mass[rows] += self._share(group) * self._routes[rows, [group]] * total
        else:
            self._mass[rows] += self._share(group) * total

    def add(self, member: Member, output: np.ndarray) -> None:
        self.add_sum(member.group, contribution(self._plan, output))
        if self._votes_cast is not None and member.group != PRECLASSIFIER:
            partition = self._settings.partition
            by_vote = self._settings.aggregation == "vote" or partition == "a"
            routed = (self._routes.argmax(axis=1) == member.group)[:, None] if partition == "b" else True
            cast = _votes(self._classes, output) if by_vote else output
            self._votes_cast += self._share(member.group) * routed * cast

    def soft_labels(self, rows: slice = _EVERY_ROW) -> np.ndarray:
        return self._classes.normalise(self._mass[rows])

    def decisions(self) -> np.ndarray:
        """(reports, tasks) classes, with ties drawn by the seed. Where all abstain, the soft label decides."""
        assert self._votes_cast is not None
        draws = 1 + np.random.default_rng(self._seed).random(self._votes_cast.shape, np.float32)
        starts = self._classes.starts[:-1]
        sizes = self._classes.sizes
        most = np.repeat(np.maximum.reduceat(self._votes_cast, starts, axis=1), sizes, axis=1)
        leading = self._votes_cast >= most * (1 - _TIE)
        return self._classes.best(np.where(most > 0, draws * leading, self._mass))
