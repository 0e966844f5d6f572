"""`make bench`: every speed figure, as ratios from one run. Nothing else should be running.

It uses `data/tcga.parquet` in the folder PATHCODER_TEST_DATA, and without that, synthetic reports.
"""

import argparse
import os
import tempfile
from contextlib import chdir
from pathlib import Path

import pandas as pd

import pipelines  # noqa: F401 (sets the libraries' environment before they load)
from benchmarks import doors, networks
from ml_project.synthetic.corpus import generate
from pipelines.config.settings import build
from pipelines.execution.scope import command_scope
from pipelines.steps.prepare import prepare


def _measure(data: Path, holdout: str, arguments: argparse.Namespace) -> None:
    reports = pd.read_parquet(data)
    times = []
    if not arguments.networks_only:
        times += doors.default_run(data, holdout)
    config = build({"recipe": "paper", "holdout": holdout, "data": {"sources": [str(data)]}})
    with command_scope("prepare", "benchmark", config) as scope:
        rows = list(networks.rows(prepare(scope, config).plan(), reports))
    if not arguments.networks_only:
        rows += doors.in_bulk(reports, arguments.formats)
        times += doors.one_at_a_time(reports)
    rates = {name: rate for name, rate, _ in rows}
    print("| | Reports a second | Against the plain model |\n|---|---:|---:|")
    for name, rate, baseline in rows:
        print(f"| {name} | {rate:,.0f} | {rate / rates[baseline]:.1f}x |")
    for name, figure in times:
        print(f"| {name} | {figure} | |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--networks-only", action="store_true", help="skip the default run and the whole processes")
    parser.add_argument("--formats", nargs="+", default=["parquet", "csv"], help="input formats for predict")
    arguments = parser.parse_args()
    real = os.environ.get("PATHCODER_TEST_DATA")
    with tempfile.TemporaryDirectory() as scratch:
        data = Path(real, "data/tcga.parquet").resolve() if real else Path(scratch, "synthetic.parquet")
        if not real:
            generate(8000).to_parquet(data)
        doors.use_stores_in(Path(scratch))
        with chdir(scratch):
            _measure(data, "R5" if real else "R4", arguments)
    print(f"\n{'Real' if real else 'Synthetic'} reports, {os.cpu_count()} cores.")


if __name__ == "__main__":
    main()
