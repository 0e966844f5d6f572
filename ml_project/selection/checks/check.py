"""A check, and what it may look at."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ml_project.selection.rules import Rules
from ml_project.selection.text_facts import TextFacts

Stopped = dict[str, np.ndarray]
"""For each task, a mask of the reports in which it goes to review. A task that the model lacks is ignored."""


@dataclass(frozen=True)
class Proposed:
    """A model's likeliest codes for some reports, with an entry for each report in every array."""

    codes: dict[str, np.ndarray]
    """By task. A model that has subsites but no site task has `site` here too. No code at all is `""`."""
    site_task: str
    """The task that decides the site: `site`, or in such a model `subsite`."""
    text: TextFacts
    rules: Rules
    unpaired: np.ndarray
    """Where the proposed site has no side, and so settles laterality."""
    paired_share: np.ndarray
    """The probability of all the sites that have a side."""

    def all_tasks(self, where: np.ndarray) -> Stopped:
        return dict.fromkeys(self.codes, where)


@dataclass(frozen=True)
class Check:
    reason: str
    """What the registrar is told. It never quotes the report."""
    stops: Callable[[Proposed], Stopped]
    needs: tuple[str, ...] = ()
    """The tasks whose codes it reads. It is skipped for a model that lacks one."""


def check(reason: str, needs: tuple[str, ...] = ()) -> Callable[[Callable[[Proposed], Stopped]], Check]:
    """Makes a check of a function."""
    return lambda stops: Check(reason, stops, needs)
