"""Whole processes, as users call them, with the default model. The working folder holds the store."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import mlflow.pyfunc
import pandas as pd

from benchmarks.input_formats import write_reports
from benchmarks.networks import FORWARD, Row
from benchmarks.serving import ask, served

MODEL, MANY = "models:/pathcoder@production", 100_000
# A forked child starts with this process's peak memory, so a small one in between does the measuring.
_MEASURE = """
import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], check=True)
print(time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 2**20)
"""


def use_stores_in(folder: Path) -> None:
    """For this process and those that it starts, which also get this checkout's code."""
    os.environ.update(
        MLFLOW_TRACKING_URI=f"sqlite:///{folder}/mlflow.db",
        PATHCODER_STORE=f"{folder}/store",
        PATH=os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
        PYTHONPATH=os.pathsep.join([str(Path(__file__).parents[1]), *filter(None, [os.environ.get("PYTHONPATH")])]),
    )


def timed(*command: object) -> tuple[float, float, list[str]]:
    """Seconds, peak GiB, and the lines printed."""
    done = subprocess.run([sys.executable, "-c", _MEASURE, *map(str, command)], capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(f"{command} failed:\n{done.stdout}{done.stderr}")
    *lines, last = done.stdout.splitlines()
    seconds, peak = map(float, last.split())
    return seconds, peak, lines


def _median_seconds(*command: object) -> str:
    timed(*command)
    return f"{statistics.median(timed(*command)[0] for _ in range(3)):.2f} s"


def default_run(data: Path, holdout: str) -> Iterator[tuple[str, str]]:
    arguments = ("run", "--data", data, "--holdout", holdout, "--require-promotion")
    seconds, peak, lines = timed(sys.executable, "-m", "benchmarks.overhead", *arguments)
    yield "The default run", f"{seconds:.0f} s, {peak:.1f} GiB"
    yield "  of which tracking and packaging", f"{float(lines[-1]):.1%}"
    yield "The same again, all reused", f"{timed('pathcoder', *arguments)[0]:.1f} s"


def many(reports: pd.DataFrame) -> pd.DataFrame:
    return reports.sample(MANY, replace=True, random_state=0).assign(report_id=[f"r{n}" for n in range(MANY)])


def in_bulk(reports: pd.DataFrame, formats: list[str]) -> Iterator[Row]:
    for name in formats:
        source = write_reports(many(reports), name, Path())
        seconds, peak, _ = timed("pathcoder", "predict", source, "--out", "codes.parquet")
        yield f"pathcoder predict, {MANY:,} reports in {name}, whole process, {peak:.2f} GiB", MANY / seconds, FORWARD
    model = mlflow.pyfunc.load_model(MODEL)
    table = reports[["report_id", "text"]]
    model.predict(table)
    started = time.perf_counter()
    model.predict(table)
    yield "The pyfunc, warm", len(table) / (time.perf_counter() - started), FORWARD


def one_at_a_time(reports: pd.DataFrame) -> Iterator[tuple[str, str]]:
    reports.head(1).to_csv("one.csv", index=False)
    yield "pathcoder --help", _median_seconds("pathcoder", "--help")
    yield "pathcoder predict, one report", _median_seconds("pathcoder", "predict", "one.csv", "--out", "one.jsonl")
    yield "pathcoder inspect, one report", _median_seconds("pathcoder", "inspect", "one.csv")
    yield "pathcoder history", _median_seconds("pathcoder", "history")
    table = reports[["report_id", "text"]].sample(800, random_state=0)
    records = table.to_dict("records")
    expected = mlflow.pyfunc.load_model(MODEL).predict(table).to_dict("records")
    with served(MODEL, os.environ) as port:
        seconds = []
        for record in records[:400]:
            started = time.perf_counter()
            ask(port, [record])
            seconds.append(time.perf_counter() - started)
        yield (
            "One report over HTTP, median of 300 after 100 others",
            f"{statistics.median(seconds[100:]) * 1000:.1f} ms",
        )
        with ThreadPoolExecutor(8) as clients:
            answers = [answer for (answer,) in clients.map(lambda record: ask(port, [record]), records)]
        right = sum(answer == wanted for answer, wanted in zip(answers, expected, strict=True))
        yield "Eight HTTP clients at once", f"{right} of {len(records)} answers right"
