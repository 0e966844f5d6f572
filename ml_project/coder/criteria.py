"""What a report's codes must meet. That depends on its lab, since thresholds hold only where their evidence is from."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ml_project.selection.decisions import Acceptance
from ml_project.selection.proposals import Proposals
from ml_project.selection.rules import Rules
from ml_project.settings import Settings
from ml_project.statistics.metrics import WHOLE_REPORT

OTHER_LAB = "no threshold covers the report's lab (its facility)"
OTHERS_TO_REVIEW = "A report from another lab, or with no facility, goes to review."


class Adaptation(Settings):
    """What one run of `adapt` or `recalibrate` changed in its parent."""

    labs: list[str] | None
    """Those that its evidence covers. With None the local reports named no lab, and it holds for every report."""
    fitted: bool
    """Whether the tasks in `thresholds` have corrected heads too."""
    thresholds: dict[str, float | None] = {}
    """For the tasks that rest on local evidence at those labs, and for WHOLE_REPORT if that does."""
    withdrawn: list[str] = []
    """Those whose earlier threshold is no longer used at any lab: it was shown to be wrong, or had no evidence."""
    support: dict[str, list[str]] = {}
    """For each task, the sites at which its correction had enough labels."""


@dataclass(frozen=True)
class Criteria:
    rules: Rules
    acceptance: Acceptance
    uncovered: frozenset[str] = frozenset()
    """The tasks that have no evidence from such a report's lab, or from labs in general."""

    def at_another_lab(self) -> Criteria:
        """For a lab that these thresholds do not cover."""
        acceptance = self.acceptance
        tasks = frozenset(acceptance.thresholds).difference(acceptance.advisory)
        whole_report = [] if acceptance.whole_report == 0 else [WHOLE_REPORT]
        return replace(self.without(whole_report), uncovered=tasks)

    def with_thresholds(self, thresholds: dict[str, float | None]) -> Criteria:
        by_task = self.acceptance.thresholds | thresholds
        whole_report = by_task.pop(WHOLE_REPORT, self.acceptance.whole_report)
        acceptance = self.acceptance.model_copy(update={"thresholds": by_task, "whole_report": whole_report})
        return Criteria(self.rules, acceptance, self.uncovered.difference(thresholds))

    def without(self, names: Iterable[str]) -> Criteria:
        """Accepts none of these tasks, and so nothing that depends on them."""
        return replace(self.with_thresholds(dict.fromkeys(names)), uncovered=self.uncovered)

    def adapted(self, adaptation: Adaptation) -> Criteria:
        """For a lab that the adaptation covers."""
        corrected = list(adaptation.thresholds) if adaptation.fitted else []
        support = dict(self.rules.support)
        for task in support.keys() & corrected:
            support[task] = sorted({*support[task], *adaptation.support.get(task, ())})
        # A code is disputed because a new lab's habit is unknown. A corrected head has learned these labs' habits.
        disputed = {task: codes for task, codes in self.rules.disputed.items() if task not in corrected}
        rules = self.rules.model_copy(update={"support": support, "disputed": disputed})
        return replace(self.with_thresholds(adaptation.thresholds), rules=rules)

    def with_uncovered_stopped(self, proposals: Proposals) -> Proposals:
        if not self.uncovered:
            return proposals
        reviews = proposals.reviews.copy()
        for task in self.uncovered:
            reviews.send(task, True, OTHER_LAB)
        return replace(proposals, reviews=reviews)
