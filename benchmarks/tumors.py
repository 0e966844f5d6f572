"""Reports beside tumours, where each report is incomplete: `python -m benchmarks.tumors MODEL`."""

import os
import sys
import tempfile
from unittest import mock

import pandas as pd

import pathcoder
from ml_project.casebook.database.connection import VARIABLE
from ml_project.statistics.percentages import percent
from ml_project.statistics.thresholds import Evidence, grid_threshold
from ml_project.synthetic.tumors import generate_tumors
from pipelines.cli import main as pathcoder_command

TUMORS, TARGET = 3000, 0.97


def cells(rows: pd.DataFrame, truth: pd.DataFrame, task: str) -> list[str]:
    """What is kept and how accurately, and what is kept if the least sure are dropped until the target is met."""
    labels = truth[task].loc[rows.report_id].to_numpy()
    rows = rows[labels != ""]
    accepted = rows[f"{task}_accepted"].to_numpy()
    correct = (rows[task] == labels[labels != ""]).to_numpy()[accepted]
    confidence = rows[f"{task}_confidence"].to_numpy()[accepted]
    threshold = grid_threshold(Evidence.unchecked(confidence, correct), TARGET)
    at_target = (confidence >= threshold).sum() / len(rows) if threshold else 0
    return [f"{percent(accepted.mean())} at {percent(pd.Series(correct).mean())}", percent(at_target)]


def main(model: str) -> None:
    reports = generate_tumors(TUMORS, seed=11)
    with tempfile.TemporaryDirectory() as folder, mock.patch.dict(os.environ, {VARIABLE: f"sqlite:///{folder}/a.db"}):
        reports.to_parquet(f"{folder}/in.parquet")
        assert pathcoder_command(["ingest", f"{folder}/in.parquet", "--model", model]) == 0
        levels = []
        for options in ([], ["--tumors"]):
            assert pathcoder_command(["export", "--out", f"{folder}/out.parquet", *options]) == 0
            levels.append(pd.read_parquet(f"{folder}/out.parquet"))
    print("| Synthetic | Reports: kept at accuracy | Kept at 97% | Tumours: kept at accuracy | Kept at 97% |")
    print("|---|---|---|---|---|")
    for task in pathcoder.load(model).tasks:
        found = [cell for rows in levels for cell in cells(rows, reports.set_index("report_id"), task)]
        print(f"| {' | '.join([task, *found])} |")


if __name__ == "__main__":
    main(sys.argv[1])
