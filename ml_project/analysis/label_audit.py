"""Training labels that the members doubt. A model votes only on patients that it did not learn from."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
import pandas as pd

from ml_project.analysis.single_models import SingleModel, WeightsOf, single_output
from ml_project.ensemble.members import Member, Plan
from ml_project.ensemble.scoring import member_output
from ml_project.tasks.classes import MISSING
from ml_project.text.tokens import in_parts

LABEL_ERROR = "likely label error"
SPLIT_VOTE = "split vote"
FEWEST_VOTERS = 2
# A vote is split if the second class has this share of the first one's votes, as with 2 against 3.
_NEARLY_EQUAL = 2 / 3
# Reports times classes that are counted at once: 200 MB.
_COUNTS_AT_ONCE = 25_000_000


def unseen_by(plan: Plan, model: SingleModel) -> np.ndarray:
    """A mask of the reports of its left-out fold, of the validation split, and out of its bag."""
    patient = plan.data.patient
    learned = np.zeros(patient.max() + 1, bool)
    for member in model:
        learned[patient[plan.training_set(member).train]] = True
    return ~learned[patient]


class VoteCount:
    """The votes for each class on some training reports, and the sum of the voters' probabilities."""

    def __init__(self, plan: Plan, rows: np.ndarray) -> None:
        self._plan = plan
        self._rows = rows
        self.voters = np.zeros(len(rows), int)
        self._votes, self._mass = np.zeros((2, len(rows), plan.data.classes.total), np.float32)

    def add(self, model: SingleModel, weights_of: WeightsOf) -> None:
        plan = self._plan
        classes = self._plan.data.classes
        voting = unseen_by(plan, model)[self._rows]
        rows = self._rows[voting]
        if not len(rows):
            return

        def output_of(member: Member) -> np.ndarray:
            return member_output(plan, member, weights_of(member), plan.data.tokens, rows)

        output = single_output(plan, model, output_of, len(rows))
        self.voters += voting
        self._mass[voting] += output
        # With partitions, no member may have a class for a task.
        self._votes[voting] += classes.one_hot(classes.best(output)) * (output > 0)

    def _of_task(self, task: str, labels: np.ndarray, votes: np.ndarray, mass: np.ndarray) -> pd.DataFrame:
        names = np.array(self._plan.data.classes.codes[task], object)
        leader = votes.argmax(axis=1)
        # The padding gives a task of one class a second, with no votes.
        second, first = np.partition(np.pad(votes, ((0, 0), (1, 0))), -2, axis=1)[:, -2:].T
        against = (first == self.voters) & (leader != labels)
        split = (second > 0) & (second >= _NEARLY_EQUAL * first)
        found = np.flatnonzero((against | split) & (labels != MISSING) & (self.voters >= FEWEST_VOTERS))

        def spelled(counts: np.ndarray) -> str:
            order = np.argsort(-counts, kind="stable")[: np.count_nonzero(counts)]
            return "; ".join(f"{names[number]} ({counts[number]:.0f})" for number in order)

        return pd.DataFrame(
            {
                "row": self._rows[found],
                "task": task,
                "finding": np.where(against[found], LABEL_ERROR, SPLIT_VOTE),
                "label": names[labels[found]],
                "votes": [spelled(votes[row]) for row in found],
                "confidence": (mass[found, leader[found]] / self.voters[found]).round(4),
            }
        )

    def findings(self) -> Iterator[pd.DataFrame]:
        """For each task. `row` is in the prepared data; `confidence` is the voters' mean in the leading class."""
        data = self._plan.data
        votes = data.classes.split(self._votes)
        mass = data.classes.split(self._mass)
        for task, labels in zip(data.classes.tasks, data.labels[self._rows].T, strict=True):
            yield self._of_task(task, labels, votes[task], mass[task])


def doubted_labels(
    plan: Plan,
    models: Sequence[SingleModel],
    weights_of: WeightsOf,
    on_progress: Callable[[float], None] = lambda share: None,
) -> tuple[pd.DataFrame, int]:
    """The findings, label errors first and the surest on top, and how many reports had enough voters."""
    parts = list(in_parts(np.flatnonzero(plan.data.labelled), max(_COUNTS_AT_ONCE // plan.data.classes.total, 1)))
    findings: list[pd.DataFrame] = []
    audited = 0
    for number, rows in enumerate(parts):
        count = VoteCount(plan, rows)
        for done, model in enumerate(models, number * len(models) + 1):
            count.add(model, weights_of)
            on_progress(done / len(parts) / len(models))
        findings += count.findings()
        audited += int((count.voters >= FEWEST_VOTERS).sum())
    table = pd.concat(findings, ignore_index=True).astype(dict.fromkeys(("task", "label", "votes"), "str"))
    return table.sort_values(["finding", "confidence", "row"], ascending=[True, False, True]), audited
