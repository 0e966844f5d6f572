"""Which fields go to review, and why."""

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Reviews:
    """(reports, tasks) arrays. A field keeps the first reason that it is sent with."""

    tasks: list[str]
    sent: np.ndarray
    reasons: np.ndarray

    @classmethod
    def none(cls, tasks: list[str], reports: int) -> Reviews:
        shape = (reports, len(tasks))
        return cls(tasks, np.zeros(shape, bool), np.full(shape, "", object))

    @classmethod
    def join(cls, parts: list[Reviews]) -> Reviews:
        sent = np.concatenate([part.sent for part in parts])
        return cls(parts[0].tasks, sent, np.concatenate([part.reasons for part in parts]))

    def copy(self) -> Reviews:
        return Reviews(self.tasks, self.sent.copy(), self.reasons.copy())

    def of(self, task: str) -> np.ndarray:
        """The reports in which this task has been sent to review."""
        return self.sent[:, self.tasks.index(task)]

    def send(self, task: str, where: np.ndarray | bool, reason: str) -> None:
        column = self.tasks.index(task)
        new = where & ~self.sent[:, column]
        self.sent[new, column] = True
        self.reasons[new, column] = reason

    def send_whole(self, where: np.ndarray, reason: str | np.ndarray) -> None:
        """Send every field of these reports, in place of any earlier reason."""
        self.sent[where] = True
        self.reasons[where] = reason

    def sentences(self) -> np.ndarray:
        """For each report, its reasons, each after the tasks that it holds for."""
        rows = list(map(tuple, self.reasons.tolist()))
        sentences = {row: self._sentence(row) for row in set(rows)}
        return np.array([sentences[row] for row in rows], object)

    def _sentence(self, reasons: tuple[str, ...]) -> str:
        tasks_by_reason: dict[str, list[str]] = {}
        for task, reason in zip(self.tasks, reasons, strict=True):
            if reason:
                tasks_by_reason.setdefault(reason, []).append(task)
        return "; ".join(
            reason if tasks == self.tasks else f"{', '.join(tasks)}: {reason}"
            for reason, tasks in tasks_by_reason.items()
        )
