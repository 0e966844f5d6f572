"""A night into an empty casebook and into a large one, and `monitor` on that.

`python -m benchmarks.casebook fill MODEL_FOLDER FOLDER [REPORTS]` makes the large one, and
`python -m benchmarks.casebook time MODEL_FOLDER FOLDER` times the commands, each in a process of its own.
"""

import json
import os
import subprocess
import sys
import time
from datetime import date
from pathlib import Path
from unittest import mock

import numpy as np
import pandas as pd
import sqlalchemy as sa

import pathcoder
from ml_project.casebook.database import tables
from ml_project.casebook.database.connection import VARIABLE, Change, open_casebook
from ml_project.casebook.intake.ingest import ingest
from ml_project.casebook.intake.messages import short_digest
from ml_project.reading.log import ReadLog
from ml_project.reading.options import ReadOptions
from ml_project.synthetic.corpus import generate
from ml_project.synthetic.feed import nightly_feed

NIGHT, LABS = 2000, 30
_COPIED = (tables.messages, tables.reports, tables.versions, tables.texts, tables.decisions, tables.evidence)
_SCATTERED = ("key", "digest", "text_key", "report_id", "patient_id", "mrn")


def _night(folder: Path, seed: int) -> Path:
    """Its ids are scattered, which is the worst case for an index."""
    reports = generate(NIGHT, seed=seed, non_reportable=0.05)
    ids = {name: reports[name].map(short_digest).str[:12] for name in ("report_id", "patient_id")}
    reports = reports.assign(facility=[f"Lab {row % LABS}" for row in range(NIGHT)], **ids)
    path = folder / f"night-{seed}.hl7"
    path.write_text(nightly_feed(reports, 1, date(2024, 3, 1))[0], "utf-8", newline="")
    return path


def _add_copy(change: Change, first: dict[sa.Table, pd.DataFrame], copy: int, share: float) -> None:
    """The first night's rows under other ids, with its audits answered."""
    rng = np.random.default_rng(copy)
    for table, rows in first.items():
        changed = {
            name: rows[name] + copy * NIGHT
            for name in ("id", "report", "version", "decision")
            if name in rows and rows[name].dtype.kind == "i"
        }
        changed |= {
            name: [short_digest(f"{copy}{old}")[: len(old)] for old in rows[name]]
            for name in _SCATTERED
            if name in rows
        }
        rows = rows.assign(**changed, **({"change": change.id} if "change" in rows else {}))
        if table is tables.versions:
            keys = rows.text_key
        if table is tables.decisions:
            decisions = rows = rows.assign(audit_draw=rng.random(NIGHT))
        change.attach(table, rows.to_dict("records"))
    audits = decisions.assign(text_key=keys)[decisions.audit_draw < share]
    who = {"coder": "synthetic", "origin": "abstract", "blind": True}
    answers = [
        {"report": row.report, "decision": row.id, "text_key": row.text_key, "task": task, "code": code} | who
        for row in audits.itertuples()
        for task, code in json.loads(row.codes).items()
    ]
    change.add(tables.answers, answers)


def fill(model: str, folder: Path, reports: int = 1_000_000) -> None:
    coder = pathcoder.load(model)
    with (
        mock.patch.dict(os.environ, {VARIABLE: f"sqlite:///{folder}/large.db"}),
        open_casebook("ingest", create=True) as casebook,
    ):
        casebook.connection.exec_driver_sql("PRAGMA cache_size = -1000000")
        ingest(casebook, [str(_night(folder, 0))], coder, ReadOptions(), ReadLog())
        first = {table: pd.read_sql(table.select(), casebook.connection) for table in _COPIED}
        copies = range(1, reports // NIGHT)
        for start in range(0, len(copies), 50):
            with casebook.change() as change:
                for copy in copies[start : start + 50]:
                    _add_copy(change, first, copy, coder.description.audit_share)


def _seconds(folder: Path, casebook: str, *command: str | Path) -> float:
    urls = {VARIABLE: f"sqlite:///{folder}/{casebook}.db", "MLFLOW_TRACKING_URI": f"sqlite:///{folder}/mlflow.db"}
    started = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-m", "pipelines", *command], env=os.environ | urls, cwd=folder, capture_output=True
    )
    assert done.returncode in (0, 4), done.stderr
    return time.perf_counter() - started


def time_commands(model: str, folder: Path) -> None:
    (folder / "nothing.hl7").touch()
    seconds: dict[str, list[float]] = {"empty": [], "large": []}
    for _ in range(3):
        night = _night(folder, time.time_ns())
        (folder / "empty.db").unlink(missing_ok=True)
        _seconds(folder, "empty", "ingest", "nothing.hl7", "--model", model)
        for name, found in seconds.items():
            found.append(_seconds(folder, name, "ingest", night, "--model", model))
    for name, found in seconds.items():
        print(f"{NIGHT:,} reports into the {name} casebook: {np.median(found):.1f} s", flush=True)
    _seconds(folder, "empty", "monitor")
    print(f"monitor on the large casebook: {_seconds(folder, 'large', 'monitor'):.0f} s")


if __name__ == "__main__":
    action, model_uri, place, *size = sys.argv[1:]
    {"fill": fill, "time": time_commands}[action](model_uri, Path(place).resolve(), *map(int, size))
