"""Reports beside tumours, where each report is incomplete: `python -m benchmarks.tumors`. All of it is synthetic."""

import os
import tempfile
from contextlib import chdir
from unittest import mock

import pandas as pd

import pathcoder
from ml_project.casebook.database.connection import VARIABLE
from ml_project.statistics.percentages import percent
from ml_project.synthetic.tumors import generate_tumors
from pipelines.cli import main as pathcoder_command

TUMORS = 4000
CONFIG = {
    "cnn": {"embedding_size": 64, "filters": 96},
    "training": {"epochs": 8, "learning_rate": 0.005},
    "ensemble": {"members": 4},
    "data": {"store": "store"},
}


def cell(rows: pd.DataFrame, truth: pd.DataFrame, task: str) -> str:
    """What is kept, and how accurately."""
    labels = truth[task].loc[rows.report_id].to_numpy()
    accepted = rows[f"{task}_accepted"][labels != ""]
    return f"{percent(accepted.mean())} at {percent((rows[task] == labels)[labels != ''][accepted].mean())}"


def exports(name: str, with_thresholds: bool) -> list[pd.DataFrame]:
    """Of the new reports, and of their tumours. The second run reuses the first one's students."""
    config = CONFIG | {"calibration": {"tumors": with_thresholds}}
    result = pathcoder.run(config, data="history.parquet", holdout="facility:F1", model_name=name)
    assert result.verdict == "passed", result.reasons
    os.environ[VARIABLE] = f"sqlite:///{name}.db"
    assert pathcoder_command(["ingest", "new.parquet", "--model", f"models:/{name}@production"]) == 0
    tables = []
    for options in ([], ["--tumors"]):
        assert pathcoder_command(["export", "--out", "out.parquet", *options]) == 0
        tables.append(pd.read_parquet("out.parquet"))
    return tables


def main() -> None:
    new = generate_tumors(TUMORS, seed=11)
    with tempfile.TemporaryDirectory() as folder, chdir(folder), mock.patch.dict(os.environ):
        os.environ["MLFLOW_TRACKING_URI"] = f"sqlite:///{folder}/mlflow.db"
        generate_tumors(TUMORS).to_parquet("history.parquet")
        new.to_parquet("new.parquet")
        reports, by_agreement = exports("agreement", with_thresholds=False)
        _, calibrated = exports("calibrated", with_thresholds=True)
    print("| Synthetic | Reports | Tumours, by agreement | Tumours, with their own thresholds |\n|---|---|---|---|")
    for task in reports.filter(like="_accepted").columns.str.removesuffix("_accepted"):
        cells = [cell(rows, new.set_index("report_id"), task) for rows in (reports, by_agreement, calibrated)]
        print(f"| {' | '.join([task, *cells])} |")


if __name__ == "__main__":
    main()
