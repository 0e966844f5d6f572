"""Speed and memory of each reader: `python -m benchmarks.readers [SIZE ...]`."""

import argparse
import multiprocessing
import os
import resource
import sys
import tempfile
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import cycle
from pathlib import Path

import pandas as pd

from benchmarks.input_formats import FORMATS, write_reports
from ml_project.reading.log import ReadLog
from ml_project.reading.options import ReadOptions
from ml_project.reading.reports import read_reports
from ml_project.storage.addresses import Source
from ml_project.synthetic.corpus import generate
from ml_project.tasks.catalogue import STANDARD_TASKS

SIZES = (10_000, 100_000)
REPORT_CHARACTERS = 4_000
_DRAWN = 500


def long_reports(size: int) -> pd.DataFrame:
    """Synthetic reports, run together to the length of a real one. No two texts or ids are the same."""
    drawn = generate(_DRAWN)
    prose = "\n".join(drawn["text"])
    starts = cycle(range(0, len(prose) - REPORT_CHARACTERS, REPORT_CHARACTERS + 1))
    return drawn.iloc[[number % _DRAWN for number in range(size)]].assign(
        report_id=[f"S{number:08d}" for number in range(size)],
        patient_id=[f"{number:08d}" for number in range(size)],
        text=[
            f"{number} {prose[at : at + REPORT_CHARACTERS]}" for number, at in zip(range(size), starts, strict=False)
        ],
    )


def _read(source: Source, environment: dict[str, str]) -> tuple[int, float, float]:
    """The reports that were read, the seconds, and the peak memory of this process in MB."""
    os.environ.update(environment)
    start = time.perf_counter()
    batches = read_reports([source], ReadOptions(), ReadLog(), STANDARD_TASKS)
    reports = sum(int((batch["problem"] == "").sum()) for batch in batches)
    seconds = time.perf_counter() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return reports, seconds, peak / (2**20 if sys.platform == "darwin" else 2**10)


def run(sizes: Sequence[int] = SIZES) -> pd.DataFrame:
    """A row for each format and size. `time_ratio` is the time over that of the first size."""
    # A spawned process would inherit this one's peak memory, which the generated reports set.
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([read_reports.__module__])
    reports = long_reports(max(sizes))
    rows = []
    for name in FORMATS:
        for size in sizes:
            with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1, context) as process:
                source = write_reports(reports[:size], name, Path(folder))
                read, seconds, peak = process.submit(_read, source, dict(os.environ)).result()
            if read != size:
                raise RuntimeError(f"{name}: {read} of {size} reports were read")
            rows.append((name, size, seconds, size / seconds, peak))
    table = pd.DataFrame(rows, columns=["format", "reports", "seconds", "reports_per_second", "peak_mb"])
    return table.assign(time_ratio=table["seconds"] / table.groupby("format")["seconds"].transform("first"))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=SIZES)
    print(run(parser.parse_args().sizes).round(2).to_string(index=False))
