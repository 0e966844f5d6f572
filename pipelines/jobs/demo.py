"""Once round the whole loop on synthetic reports: train and promote, then ingest, review, answer, monitor, export."""

import os
import shutil
import subprocess
import sys
from datetime import date, timedelta
from pathlib import Path

import pandas as pd

from ml_project.errors import InputError
from ml_project.synthetic.corpus import generate
from ml_project.synthetic.feed import answer_workbook, nightly_feed
from ml_project.tasks.catalogue import STANDARD_TASKS

_REPORTS = 8000
_NEW_REPORTS = 1500
_NIGHTS = 28
_CONFIG = """\
# Fewer members and passes than by default, so that the demo is quick. The gates are the default ones.
ensemble: {members: 3}
training: {epochs: 7}
# Aim a little above the gate, as results differ slightly between kinds of CPU.
calibration: {target: 0.975}
data: {store: store}
"""


def _new_reports(inbox: Path) -> pd.DataFrame:
    """Last month's, as a file of HL7 for each night."""
    first = (date.today().replace(day=1) - timedelta(days=1)).replace(day=1)
    reports = generate(_NEW_REPORTS, seed=1, registries=1, non_reportable=0.05)
    reports["date"] = [str(first + timedelta(row * _NIGHTS // _NEW_REPORTS)) for row in range(_NEW_REPORTS)]
    inbox.mkdir(parents=True)
    for night, content in enumerate(nightly_feed(reports, _NIGHTS, first), 1):
        (inbox / f"night-{night:02d}.hl7").write_text(content, "utf-8", newline="")
    return reports.assign(grade="")  # The synthetic grades are on the scale of before 2018.


def _show(codes: pd.DataFrame) -> None:
    shown = codes[codes.status == "current"].groupby("decision").head(3)
    fields = {task: shown[task].where(shown[f"{task}_source"] != "", "?") for task in STANDARD_TASKS}
    table = pd.DataFrame(
        {"report": shown.report_id, **fields, "decision": shown.decision, "reason": shown.reason.str[:60]}
    )
    print(f"\nSome of the exported synthetic reports; ? was not accepted.\n{table.to_string(index=False)}")


def demo(project: Path, folder: Path) -> int:
    if not (project / "MLproject").is_file():
        raise InputError("The demo goes through `mlflow run`, so run it in a checkout of Pathcoder: `make demo`.")
    folder = folder.resolve()
    daily = folder / "synthetic-feed"
    shutil.rmtree(daily, ignore_errors=True)
    new = _new_reports(daily / "inbox")
    generate(_REPORTS).to_parquet(folder / "reports.parquet")
    (folder / "config.yaml").write_text(_CONFIG, "utf-8")
    print(f"Wrote {_REPORTS:,} synthetic reports and a feed to {folder}. Every figure below is synthetic.", flush=True)
    environment = os.environ | {
        "MLFLOW_TRACKING_URI": f"sqlite:///{folder / 'mlflow.db'}",
        "PATHCODER_CASEBOOK": f"sqlite:///{daily / 'casebook.db'}",
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")]),
    }

    def run(*command: str, within: Path = daily) -> None:
        print("\n$", *command, flush=True)
        subprocess.run(command, cwd=within, env=environment, check=True)

    try:
        parameters = ("-P", "data=reports.parquet", "-P", "holdout=R4", "-P", "config=config.yaml")
        run("mlflow", "run", str(project), "--env-manager", "local", *parameters, within=folder)
        run("pathcoder", "ingest", "inbox")
        run("pathcoder", "review", "--out", "review.xlsx", "--limit", "100")
        print("\nThe synthetic labels stand in for a registrar, and fill in review.xlsx.")
        answer_workbook(daily / "review.xlsx", new)
        run("pathcoder", "answer", "review.xlsx")
        run("pathcoder", "monitor", "--out", "monitor.html")
        run("pathcoder", "export", "--out", "codes.csv")
    except subprocess.CalledProcessError as error:
        return error.returncode
    _show(pd.read_csv(daily / "codes.csv", dtype=str, keep_default_na=False))
    print(f"\nOpen review.xlsx and monitor.html in {daily}.")
    return 0
