"""One task's code for one report or tumour, and who stands behind it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import pandas as pd

from ml_project.selection.reasons import reasons_by_task

MODEL, REGISTRAR = "model", "registrar"


class Field(NamedTuple):
    code: str
    confidence: float | None
    """None for a registrar's code."""
    source: str
    """Who stands behind the code: MODEL, REGISTRAR, or nobody while it is only a proposal."""
    reason: str

    @classmethod
    def of_model(cls, code: str, confidence: float | None, reason: str) -> Field:
        """Accepted, unless there is a reason not to."""
        return cls(code, confidence, "" if reason else MODEL, reason)

    def decided(self, reason: str) -> Field:
        return Field.of_model(self.code, self.confidence, reason)


Fields = Mapping[str, Field]
"""By task."""


def fields_of(predictions: pd.DataFrame, tasks: Sequence[str]) -> list[Fields]:
    """For each row of a table with `reason`, and each task's code and confidence."""
    rows: list[Fields] = []
    for row in predictions.to_dict("records"):
        reasons = reasons_by_task(row["reason"], tuple(tasks))
        rows.append(
            {task: Field.of_model(row[task], row[f"{task}_confidence"], reasons.get(task, "")) for task in tasks}
        )
    return rows
