"""Mentions beside the codes that were proposed for their reports."""

from collections.abc import Mapping
from functools import reduce
from operator import or_

import numpy as np

from ml_project.kernels.language.groups import look_up
from ml_project.kernels.language.layout import Role, Status
from ml_project.selection.statements.mentions import Mentions
from ml_project.selection.statements.term_table import KIND_NUMBERS, TermTable
from ml_project.tasks.terms import Kind

Distinct = tuple[np.ndarray, list[str]]
"""A task's proposed codes: for each report a number, and the code that each number stands for."""


class Comparison:
    """Every method and array gives a mask of the mentions."""

    def __init__(self, mentions: Mentions, terms: TermTable, proposed: Mapping[str, Distinct]) -> None:
        self.mentions = mentions
        self.terms = terms
        self._proposed = proposed
        self._kinds = look_up(terms.kinds, mentions.term)
        self._listed: dict[tuple[str, str], np.ndarray] = {}
        self._places: dict[str, np.ndarray] = {}
        self.affirmed = mentions.status == Status.AFFIRMED
        self.doubted = mentions.status == Status.DOUBTED
        self.denied = mentions.status == Status.DENIED
        self.of_specimen = mentions.role == Role.SPECIMEN
        self.of_origin = mentions.role == Role.ORIGIN

    def only(self, mask: np.ndarray) -> Comparison:
        return Comparison(self.mentions.only(mask), self.terms, self._proposed)

    def of_kind(self, *kinds: Kind) -> np.ndarray:
        return reduce(or_, (self._kinds == KIND_NUMBERS[kind] for kind in kinds))

    def whose(self, by_term: np.ndarray) -> np.ndarray:
        """The mentions of these terms."""
        return look_up(by_term, self.mentions.term)

    def filled(self, column: str) -> np.ndarray:
        return self.whose(self.terms.filled[column])

    def states(self, kind: Kind, code: str) -> np.ndarray:
        return self.of_kind(kind) & self.whose(self.terms.listing("codes", code))

    def lists(self, column: str, task: str) -> np.ndarray:
        """Whether this column of the term has the code that is proposed for the task."""
        if task not in self._proposed:
            return np.zeros(len(self._kinds), bool)
        if (column, task) not in self._listed:
            codes = self._proposed[task][1]
            by_code = np.array([self.terms.listing(column, code) for code in codes], bool)
            self._listed[column, task] = look_up(by_code.ravel(), self._places_by_code(task))
        return self._listed[column, task]

    def _places_by_code(self, task: str) -> np.ndarray:
        """Each mention's place in a table that has a row for each proposed code, and a column for each term."""
        if task not in self._places:
            rows = (self._proposed[task][0] * len(self.terms.kinds)).astype(np.uint32)
            self._places[task] = look_up(rows, self.mentions.report) + self.mentions.term
        return self._places[task]

    def names(self, task: str) -> np.ndarray:
        return self.lists("codes", task)

    def allows(self, task: str) -> np.ndarray:
        """It names the proposed code, or is a wider term that includes it."""
        return self.lists("codes", task) | self.lists("includes", task)

    def holds_at_the_proposed_site(self) -> np.ndarray:
        return ~self.filled("only_at") | (self.lists("only_at", "site") != self.whose(self.terms.excepted))
