"""The whole product on synthetic reports: train through `mlflow run`, promote, and code a few new reports."""

import os
import subprocess
import sys
from pathlib import Path

import pandas as pd

from ml_project.errors import InputError
from ml_project.synthetic.corpus import generate
from ml_project.tasks.catalogue import STANDARD_TASKS

_REPORTS = 8000
_CONFIG = """\
# Fewer members and passes than by default, so that the demo is quick. The gates are the default ones.
ensemble: {members: 3}
training: {epochs: 10}
# Aim a little above the gate, as results differ slightly between kinds of CPU.
calibration: {target: 0.975}
data: {store: store}
"""


def demo(project: Path, folder: Path) -> int:
    if not (project / "MLproject").is_file():
        raise InputError("The demo goes through `mlflow run`, so run it in a checkout of Pathcoder: `make demo`.")
    folder = folder.resolve()
    folder.mkdir(parents=True, exist_ok=True)
    generate(_REPORTS).to_parquet(folder / "reports.parquet")
    new = pd.concat([generate(8, seed=1), generate(2, seed=2, non_reportable=1)], ignore_index=True)
    new[["report_id", "text"]].to_csv(folder / "new.csv", index=False)
    (folder / "config.yaml").write_text(_CONFIG, "utf-8")
    print(f"Wrote {_REPORTS:,} synthetic reports to {folder}. Every figure below is synthetic.", flush=True)
    environment = os.environ | {
        "MLFLOW_TRACKING_URI": f"sqlite:///{folder / 'mlflow.db'}",
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")]),
    }
    for command in (
        [
            "mlflow",
            "run",
            str(project),
            "--env-manager",
            "local",
            "-P",
            "data=reports.parquet",
            "-P",
            "holdout=R4",
            "-P",
            "config=config.yaml",
        ],
        ["pathcoder", "predict", "new.csv", "--out", "codes.csv"],
    ):
        print("\n$", *command, flush=True)
        if code := subprocess.run(command, cwd=folder, env=environment, check=False).returncode:
            return code
    codes = pd.read_csv(folder / "codes.csv", dtype=str, keep_default_na=False)
    shown = {task: codes[task].where(codes[f"{task}_accepted"].str.lower() == "true", "?") for task in STANDARD_TASKS}
    table = pd.DataFrame(
        {"report": codes.report_id, **shown, "decision": codes.decision, "reason": codes.reason.str[:60]}
    )
    print(f"\nNew synthetic reports; ? goes to a registrar.\n{table.to_string(index=False)}")
    return 0
