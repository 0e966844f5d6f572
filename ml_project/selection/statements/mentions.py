"""The terms that some reports mention, as one table."""

from dataclasses import dataclass, fields
from functools import cached_property

import numpy as np

from ml_project.kernels.language.groups import fill_runs, look_up

_AS_THEY_ARE = ("section", "status", "role", "lead", "extent", "before_colon", "afterword")


@dataclass(frozen=True)
class Mentions:
    """Arrays with an entry for each mention, in the order of the text. A mask picks some of them."""

    reports: int
    """How many reports there are, with mentions or without."""
    total: int
    """Above every number in `number`, `clause`, `part` and `head`."""
    report: np.ndarray
    number: np.ndarray
    term: np.ndarray
    section: np.ndarray
    status: np.ndarray
    role: np.ndarray
    lead: np.ndarray
    """What lies between it and the mention before."""
    extent: np.ndarray
    """It follows words such as "extends into"."""
    before_colon: np.ndarray
    afterword: np.ndarray
    """It is in a last paragraph that follows the diagnosis, and so may have been added later."""
    clause: np.ndarray
    part: np.ndarray
    """The same for all that is said of one specimen."""
    head: np.ndarray
    """The number of the tumour that it describes, or else its own."""

    @classmethod
    def of(cls, counts: np.ndarray, records: np.ndarray) -> Mentions:
        """From the one pass: how many each report has, and their records."""
        number = np.arange(len(records), dtype=np.uint32)
        as_they_are = {name: records[name].copy() for name in _AS_THEY_ARE}
        numbered = {
            name: np.add(number, records[name], dtype=np.uint32, casting="unsafe")
            for name in ("clause", "part", "head")
        }
        report = np.repeat(np.arange(len(counts), dtype=np.uint32), counts)
        return cls(
            len(counts), len(records), report, number, records["term"].astype(np.uint32), **as_they_are, **numbered
        )

    def only(self, mask: np.ndarray) -> Mentions:
        chosen = np.flatnonzero(mask)
        columns = (getattr(self, field.name) for field in fields(self)[2:])
        return Mentions(self.reports, self.total, *(look_up(column, chosen) for column in columns))

    def in_sections(self, *sections: int) -> np.ndarray:
        return (np.right_shift(sum(1 << section for section in sections), self.section, dtype=np.uint16) & 1) > 0

    def any(self, mask: np.ndarray) -> np.ndarray:
        """For each report, whether it has one of these mentions."""
        found = np.zeros(self.reports, bool)
        found[look_up(self.report, np.flatnonzero(mask))] = True
        return found

    def _sharing(self, group: np.ndarray, mask: np.ndarray) -> np.ndarray:
        marked = np.zeros(self.total, bool)
        marked[look_up(group, np.flatnonzero(mask))] = True
        return look_up(marked, group)

    def in_reports(self, reports: np.ndarray) -> np.ndarray:
        """The mentions of the reports that this mask picks."""
        return np.repeat(reports, self._counts)

    @cached_property
    def _counts(self) -> np.ndarray:
        return np.diff(self.report.searchsorted(np.arange(self.reports + 1, dtype=np.uint32)))

    def in_report_with(self, mask: np.ndarray) -> np.ndarray:
        return self.in_reports(self.any(mask))

    def in_clause_with(self, mask: np.ndarray) -> np.ndarray:
        return fill_runs(np.flatnonzero(mask), self.clause)

    def in_part_with(self, mask: np.ndarray) -> np.ndarray:
        return self._sharing(self.part, mask)

    def of_tumor_with(self, mask: np.ndarray) -> np.ndarray:
        """The mentions that name or describe the same tumour as one of these."""
        return self._sharing(self.head, mask)

    def first(self, mask: np.ndarray) -> np.ndarray:
        """The first of these mentions in each report."""
        chosen = np.flatnonzero(mask)
        first = np.zeros(len(mask), bool)
        first[chosen[np.diff(self.report[chosen], prepend=-1) > 0]] = True
        return first

    @property
    def last(self) -> np.ndarray:
        """The last mention of each report."""
        return np.diff(self.report, append=self.reports) > 0

    def from_the_first(self, mask: np.ndarray) -> np.ndarray:
        """The first of these mentions in each report, and all that follow it there."""
        return np.maximum.accumulate(np.where(mask, self.report + 1, 0)) == self.report + 1

    def first_choice(self, *masks: np.ndarray) -> np.ndarray:
        """In each report, the first of the masks that picks anything there."""
        chosen = masks[0]
        for mask in masks[1:]:
            chosen = chosen | (mask & ~self.in_report_with(chosen))
        return chosen
