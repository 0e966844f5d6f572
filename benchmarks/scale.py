"""Time and private memory at the papers' scale: `python -m benchmarks.scale [--sizes 100000 1000000]`.

Each step is a `pathcoder` command in a process of its own, with the published MtCNN. It needs Linux, and about
12 GB in TMPDIR for a million reports.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import yaml

from ml_project.data.prepared import Prepared
from ml_project.kernels.threads import thread_count
from ml_project.synthetic.scale import batches

SIZES = (100_000, 1_000_000)
_CONFIG = {
    "recipe": "paper",
    "holdout": "R4",
    "ensemble": {"members": 1},
    "training": {"epochs": 1, "patience": None},
}
_TRAINED_SHARE = 0.9  # The recipe sets a tenth aside for validation.
# Neither paper gives its epochs. The second's 2.32 hours for a model, at 835 seconds an epoch, make ten.
_EPOCHS = 10
_FIRST = 1_525_545
_SECOND = 814_230 * _TRAINED_SHARE
_SECOND_TEST = 137_614
# Reports trained on in one epoch of every model, and reports scored by every member.
_EXPERIMENTS = {
    "distillation: 1,000 members and a student": (1001 * _FIRST * _TRAINED_SHARE, 1000 * _FIRST),
    "bagging: 2,000 members": (2000 * _SECOND, 2000 * _SECOND_TEST),
    "model A: 40,000 members": (2000 * (_SECOND + 20 * 10_000), 40_000 * _SECOND_TEST),
    "model B: 40,000 members, 2,000 preclassifiers": (2000 * 2 * _SECOND, 42_000 * _SECOND_TEST),
}


@dataclass(frozen=True)
class Measured:
    seconds: float
    peak_gib: float
    output: str

    @property
    def run_id(self) -> str:
        return str(re.findall(r"Run id: (\w+)", self.output)[0])


def _private_gib(pid: int) -> float:
    """Anonymous memory. Memory-mapped files are left out: the system takes those pages back when it needs them."""
    kilobytes = re.findall(r"RssAnon:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return sum(map(int, kilobytes)) / 2**20


def pathcoder(folder: Path, *arguments: object) -> Measured:
    stores = {"MLFLOW_TRACKING_URI": f"sqlite:///{folder}/mlflow.db", "PATHCODER_STORE": f"{folder}/store"}
    command = [sys.executable, "-m", "pipelines", *map(str, arguments)]
    log = folder / "log"
    started = time.perf_counter()
    peak = 0.0
    with (
        log.open("w") as out,
        subprocess.Popen(command, cwd=folder, env=os.environ | stores, stdout=out, stderr=out) as process,
    ):
        while process.poll() is None:
            peak = max(peak, _private_gib(process.pid))
            time.sleep(0.02)
    if process.returncode:
        raise RuntimeError(f"pathcoder {arguments[0]} failed:\n{log.read_text()}")
    return Measured(time.perf_counter() - started, peak, log.read_text())


def write_synthetic(path: Path, size: int) -> None:
    tables = (pa.Table.from_pandas(batch, preserve_index=False) for batch in batches(size))
    first = next(tables)
    with pq.ParquetWriter(path, first.schema) as out:
        out.write_table(first)
        for table in tables:
            out.write_table(table)


def _steps(folder: Path, sizes: Sequence[int], only_prepare: bool) -> Iterator[tuple[str, int, float, Measured]]:
    """Each step's name, the size, the reports that it worked on, and its measurement."""
    (folder / "config.yaml").write_text(yaml.safe_dump(_CONFIG))
    model = None
    for size in sorted(sizes):
        write_synthetic(folder / "reports.parquet", size)
        prepared = pathcoder(folder, "prepare", "--data", "reports.parquet", "--config", "config.yaml")
        data = Prepared(max(folder.glob("store/*/prepared.json"), key=os.path.getmtime).parent)
        print(f"{size:,} reports give {len(data.vocabulary):,} words of vocabulary", flush=True)
        yield "prepare", size, size, prepared
        if only_prepare:
            continue
        training = len(data.tokens)
        trained = pathcoder(folder, "train", prepared.run_id)
        yield "one epoch", size, training * _TRAINED_SHARE, trained
        aggregated = pathcoder(folder, "aggregate", trained.run_id)
        yield "aggregate", size, training, aggregated
        if not model:  # The smallest size's student codes every size.
            distilled = pathcoder(folder, "distill", aggregated.run_id)
            model = f"runs:/{pathcoder(folder, 'calibrate', distilled.run_id).run_id}/model"
        predicted = pathcoder(folder, "predict", "reports.parquet", "--model", model, "--out", "codes.parquet")
        yield "predict", size, pq.read_metadata(folder / "codes.parquet").num_rows, predicted


def run(sizes: Sequence[int] = SIZES, only_prepare: bool = False) -> pd.DataFrame:
    """A row for each step and size. Times include start-up; `time_ratio` is over the smallest size's."""
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for step, size, reports, measured in _steps(Path(folder), sizes, only_prepare):
            print(f"{step}, {size:,} reports: {measured.seconds:.0f} s", file=sys.stderr, flush=True)
            rows.append((step, size, measured.seconds, reports / measured.seconds, measured.peak_gib))
    table = pd.DataFrame(rows, columns=["step", "reports", "seconds", "reports_per_second", "peak_private_gib"])
    return table.assign(time_ratio=table["seconds"] / table.groupby("step")["seconds"].transform("first"))


def estimate(table: pd.DataFrame) -> pd.DataFrame:
    """Core-hours for each paper's MtCNN experiments, at the largest size's rates and for reports as long as these."""
    per_core_hour = table.groupby("step")["reports_per_second"].last() * 3600 / thread_count()
    rows = [
        (name, _EPOCHS * trained / per_core_hour["one epoch"], scored / per_core_hour["aggregate"])
        for name, (trained, scored) in _EXPERIMENTS.items()
    ]
    hours = pd.DataFrame(rows, columns=["experiment", "training", "scoring"])
    return hours.assign(core_hours=hours["training"] + hours["scoring"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", nargs="+", type=int, default=SIZES)
    parser.add_argument("--only-prepare", action="store_true")
    arguments = parser.parse_args()
    measured = run(arguments.sizes, arguments.only_prepare)
    print(measured.round(2).to_string(index=False))
    if not arguments.only_prepare:
        words = next(batches(1000))["text"].str.split().str.len().mean()
        print(f"\nAn estimate, from {thread_count()} cores, {_EPOCHS} epochs and {words:.0f} words a report:")
        print(estimate(measured).to_string(index=False, float_format="{:,.0f}".format))


if __name__ == "__main__":
    main()
