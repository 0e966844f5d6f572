"""The analyses' tables, as people read them."""

import math

import pandas as pd

from ml_project.ensemble.side_by_side import SideBySide, mean_interval
from pipelines.reports.summary import percent
from registry.gates import Test

DEPLOYED = "deployed student"


def _share(values: list[float]) -> str:
    mean, low, high = mean_interval(values)
    return percent(mean) + ("" if math.isnan(low) else f" ({percent(max(low, 0))} to {percent(min(high, 1))})")


def side_by_side_table(compared: SideBySide, test: Test) -> pd.DataFrame:
    rows = []
    for task, kinds in compared.outcomes.items():
        for kind, outcomes in kinds.items():
            shares = (
                _share([getattr(outcome, name) for outcome in outcomes])
                for name in ("retention", "accuracy", "accuracy_of_all")
            )
            errors = mean_interval([outcome.confident_errors for outcome in outcomes])[0]
            rows.append((task, kind, *shares, f"{round(errors, 1):g}"))
        found = test.figures(task)
        rows.append((task, DEPLOYED, percent(found.retention), percent(found.accuracy), "", ""))
    columns = ["task", "model", "retention", "accuracy", "right without abstaining", "confident errors"]
    return pd.DataFrame(rows, columns=columns)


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
            "right without abstaining": table.accuracy_of_all.map(percent),
            "below target": (table.accuracy_upper < target).map({True: "significantly", False: ""}),
        }
    )
