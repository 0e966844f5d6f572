"""How long the whole command `adapt` takes, from its start to the model card, in a store of its own.

Run with `python -m benchmarks.adapt_speed MODEL_FOLDER FILE REGISTRY --reports N`. The model must have passed the
gates, and never have met that registry of the Parquet file. Where the registry has too few reports, they are used
again for other patients, each time without a random third of their words, so that none is a near-duplicate.
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd


def enough(table: pd.DataFrame, reports: int) -> pd.DataFrame:
    random = np.random.default_rng(0)
    if reports <= len(table):
        return table.sample(reports, random_state=random)
    words = [np.array(text.split(" "), object) for text in table.text]
    rows = np.arange(reports) % len(table)
    texts = [" ".join(words[row][random.random(len(words[row])) > 1 / 3]) for row in rows]
    ids = [f"N{number}" for number in range(reports)]
    return table.iloc[rows].assign(text=texts, report_id=ids, patient_id=ids)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("file")
    parser.add_argument("registry")
    parser.add_argument("--reports", type=int, default=1000)
    arguments = parser.parse_args()
    table = pd.read_parquet(arguments.file, filters=[("registry", "==", arguments.registry)])
    with tempfile.TemporaryDirectory() as folder:
        enough(table, arguments.reports).to_parquet(f"{folder}/local.parquet")
        stores = {"MLFLOW_TRACKING_URI": f"sqlite:///{folder}/mlflow.db", "PATHCODER_STORE": f"{folder}/store"}
        adapt = ["adapt", "--data", "local.parquet", "--model", str(arguments.model.absolute())]
        started = time.perf_counter()
        subprocess.run([sys.executable, "-m", "pipelines", *adapt], cwd=folder, env=os.environ | stores, check=True)
        seconds = time.perf_counter() - started
        used = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(
        f"{arguments.reports:,} reports: {seconds:.0f} s, {used.ru_utime + used.ru_stime:.0f} s of CPU time, "
        f"{used.ru_maxrss / 2**20:.1f} GB at most"
    )


if __name__ == "__main__":
    main()
