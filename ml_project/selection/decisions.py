"""Which proposed codes are accepted. Calibration, the gates and the deployed coder all decide here."""

import numpy as np

from ml_project.selection.proposals import Proposals
from ml_project.selection.reviews import Reviews
from ml_project.settings import Settings
from ml_project.statistics.reliability import CERTAIN
from ml_project.tasks.catalogue import REPORTABLE, site_task, task_named

NOT_REPORTABLE = "not shown to be reportable"
DEPENDS_ON = "depends on the {}"
ADVISORY = "advisory only"
NO_THRESHOLD = "no threshold reached the target accuracy"
LOW_CONFIDENCE = "confidence below the threshold"
LEAST_SURE = "least sure field of a report below the whole-report threshold"


def is_of_thresholds(reason: str) -> bool:
    """Whether a field that went to review for this reason had passed every check."""
    return reason in (NO_THRESHOLD, LOW_CONFIDENCE) or reason.startswith(DEPENDS_ON.format(""))


class Acceptance(Settings):
    thresholds: dict[str, float | None] = {}
    """The least confidence accepted for each task. A task without one accepts nothing."""
    advisory: list[str] = []
    """Tasks that are predicted and never accepted."""
    required: list[str] = []
    """Tasks that must all be accepted for a report to need no registrar."""
    whole_report: float | None = 0
    """The least product of the required tasks' confidences at which all of them are accepted. With None, never."""
    tumor_thresholds: dict[str, float | None] = {}
    """In place of `thresholds`, for a tumour that has several reports. A task without an entry has no such evidence."""

    def never_auto(self) -> str:
        """A warning, if the roles of the tasks leave every report to a registrar."""
        tasks = ", ".join(task for task in self.required if task in self.advisory)
        return tasks and (
            f"No report can be `auto`, because a required task is advisory: {tasks}. "
            "If a registrar need not open a report for that, leave it out of `calibration.required`."
        )


def _needed_by(task: str, tasks: list[str]) -> str | None:
    """The task that this one depends on, if the model has it."""
    needed = task_named(task).depends_on
    needed = site_task(tasks) if needed == "site" else needed
    return needed if needed in tasks else None


def in_order(tasks: list[str]) -> list[str]:
    """Reportability guards all the others, the site settles some, and a task follows what it depends on."""

    def depth(task: str) -> int:
        needed = _needed_by(task, tasks)
        return depth(needed) + 1 if needed and needed != site_task(tasks) else 0

    return sorted(tasks, key=lambda task: (task != REPORTABLE, task != site_task(tasks), depth(task)))


class Decisions:
    """Decides the tasks one at a time, `in_order`: first `follow_dependencies`, then `apply_threshold`."""

    def __init__(self, proposals: Proposals) -> None:
        self._proposals = proposals
        self._tasks = proposals.tasks
        self.reviews = proposals.reviews.copy()

    def follow_dependencies(self, task: str) -> None:
        """Send the task to review wherever it rests on a code that was not accepted."""
        proposals = self._proposals
        reviews = self.reviews
        if task != REPORTABLE and REPORTABLE in self._tasks:
            reportable = proposals.codes[:, self._tasks.index(REPORTABLE)] == "1"
            reviews.send(task, reviews.of(REPORTABLE) | ~reportable, NOT_REPORTABLE)
        if site := site_task(self._tasks):
            settled = proposals.settled[:, self._tasks.index(task)]
            reviews.send(task, settled & reviews.of(site), DEPENDS_ON.format("site"))
        if needed := _needed_by(task, self._tasks):
            advisory = reviews.reasons[:, self._tasks.index(needed)] == ADVISORY
            reviews.send(task, reviews.of(needed) & ~advisory, DEPENDS_ON.format(task_named(task).depends_on))

    def scores(self, task: str) -> tuple[np.ndarray, np.ndarray]:
        """What the task's threshold is compared with, and a mask of the reports that can still be accepted."""
        column = self._tasks.index(task)
        # Once the site is accepted, a code that it settles is certain.
        score = np.where(self._proposals.settled[:, column], CERTAIN, self._proposals.confidence[:, column])
        return score, ~self.reviews.of(task)

    def apply_threshold(self, task: str, threshold: float | None, advisory: bool) -> None:
        if advisory:
            self.reviews.send(task, True, ADVISORY)
        elif threshold is None:
            self.reviews.send(task, True, NO_THRESHOLD)
        else:
            self.reviews.send(task, self.scores(task)[0] < threshold, LOW_CONFIDENCE)

    def whole_report_scores(self, required: list[str]) -> tuple[np.ndarray, np.ndarray]:
        """The product of the required confidences, and a mask of the reports in which all of them are accepted."""
        columns = [self._tasks.index(task) for task in required]
        whole = np.asarray(~self.reviews.sent[:, columns].any(axis=1))
        return self._proposals.confidence[:, columns].prod(axis=1), whole

    def apply_whole_report_threshold(self, threshold: float | None, required: list[str]) -> None:
        score, whole = self.whole_report_scores(required)
        doubtful = whole if threshold is None else whole & (score < threshold)
        columns = [column for column, task in enumerate(self._tasks) if task in required]
        least_sure = self._proposals.confidence[:, columns].argmin(axis=1)
        for place, column in enumerate(columns):
            self.reviews.send(self._tasks[column], doubtful & (least_sure == place), LEAST_SURE)


def decide(proposals: Proposals, acceptance: Acceptance) -> Reviews:
    """The fields that go to review. All the others are accepted."""
    decisions = Decisions(proposals)
    for task in in_order(proposals.tasks):
        decisions.follow_dependencies(task)
        decisions.apply_threshold(task, acceptance.thresholds.get(task), task in acceptance.advisory)
    if acceptance.whole_report != 0:
        decisions.apply_whole_report_threshold(acceptance.whole_report, acceptance.required)
    return decisions.reviews
