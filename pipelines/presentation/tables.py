"""The analyses' tables, as people read them."""

import math
from collections.abc import Mapping

import pandas as pd

from ml_project.analysis.side_by_side import SideBySide, mean_interval
from ml_project.statistics.metrics import Figures
from ml_project.statistics.percentages import percent

DEPLOYED = "deployed student"
_OF_ALL = "accuracy of all"


def _mean(values: list[float]) -> tuple[str, str]:
    """And its interval, in a cell of its own: the UI's columns are narrow."""
    mean, low, high = mean_interval(values)
    return percent(mean), "" if math.isnan(low) else f"{percent(max(low, 0))} to {percent(min(high, 1))}"


def side_by_side_table(compared: SideBySide, deployed: Mapping[str, Figures]) -> pd.DataFrame:
    rows = []
    for task, kinds in compared.outcomes.items():
        for kind, outcomes in kinds.items():
            retention, accuracy, of_all = (
                _mean([getattr(outcome, name) for outcome in outcomes])
                for name in ("retention", "accuracy", "accuracy_of_all")
            )
            errors = mean_interval([outcome.confident_errors for outcome in outcomes])[0]
            rows.append((task, kind, *retention, *accuracy, of_all[0], f"{round(errors, 1):g}"))
        found = deployed[task]
        rows.append((task, DEPLOYED, percent(found.retention), "", percent(found.accuracy), "", "", ""))
    columns = ["retention", "retention interval", "accuracy", "accuracy interval", _OF_ALL, "confident errors"]
    return pd.DataFrame(rows, columns=["task", "model", *columns])


def breakdown_table(by_task: dict[str, pd.DataFrame], group: str, target: float) -> pd.DataFrame:
    """From each task's `Breakdown.by`."""
    table = pd.concat(by_task, names=["task", None]).reset_index(level="task").reset_index(drop=True)
    return pd.DataFrame(
        {
            "task": table.task,
            group: table.group,
            "labelled": table.labelled,
            "accepted": table.accepted,
            "retention": table.retention.map(percent),
            "accuracy": table.accuracy.map(percent),
            _OF_ALL: table.accuracy_of_all.map(percent),
            "below target": (table.accuracy_upper < target).map({True: "significantly", False: ""}),
        }
    )
