"""A check, and what it may look at."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from ml_project.selection.rules import Rules
from ml_project.selection.statements.comparison import Comparison, Distinct
from ml_project.selection.statements.diagnosis import Statements
from ml_project.selection.statements.mentions import Mentions
from ml_project.selection.statements.term_table import term_table
from ml_project.selection.text_facts import TextFacts
from ml_project.tasks.catalogue import REPORTABLE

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

    @cached_property
    def distinct(self) -> dict[str, Distinct]:
        factorised = {task: pd.factorize(codes) for task, codes in self.codes.items()}
        return {task: (numbers, list(codes)) for task, (numbers, codes) in factorised.items()}

    @cached_property
    def statements(self) -> Statements | None:
        text = self.text
        if text.mentions is None:
            return None
        mentions = Mentions.of(text.summaries["mentions"], text.mentions)
        return Statements(Comparison(mentions, term_table(text.users_terms), self.distinct))

    def where(self, task: str, holds: Callable[[str], bool]) -> np.ndarray:
        """The reports whose code for this task meets the condition."""
        numbers, codes = self.distinct[task]
        return np.array(list(map(holds, codes)), bool).take(numbers)

    def among(self, task: str, codes: Collection[str]) -> np.ndarray:
        return self.where(task, codes.__contains__)

    def all_tasks(self, where: np.ndarray) -> Stopped:
        return dict.fromkeys(self.codes, where)

    def coded_tasks(self, where: np.ndarray) -> Stopped:
        """All but `reportable`, whose job it is to say that a report has nothing to code."""
        return {task: where for task in self.codes if task != REPORTABLE}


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


def reader_check(
    reason: str, needs: tuple[str, ...] = ()
) -> Callable[[Callable[[Proposed, Statements], Stopped]], Check]:
    """Makes a check of a function that also takes what the reports state."""

    def make(stops: Callable[[Proposed, Statements], Stopped]) -> Check:
        return Check(
            reason, lambda proposed: stops(proposed, proposed.statements) if proposed.statements else {}, needs
        )

    return make
