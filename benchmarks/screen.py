"""How much text that is not a cancer report the screen catches, and how many real cancer reports it stops.

Run with `python -m benchmarks.screen`. The real reports are `data/tcga.parquet` in the folder that
PATHCODER_TEST_DATA names. The texts in `not_cancer/` are model-written and model-labelled.
"""

import argparse
import os
import timeit
from pathlib import Path

import pandas as pd
import pyarrow as pa

from ml_project.selection.screen import CANCER, NO_CANCER, NOT_PATHOLOGY, screen

DEVELOPMENT_REGISTRIES = ["R1", "R2", "R3", "R4"]
CONTROL = "cancer_control"
"""The kind of the short cancer reports that are written beside the others, and should pass."""


def not_cancer_texts() -> pd.DataFrame:
    """The measurement set: `kind` and `text`. The screen's rules must never be fitted to it."""
    texts = written_texts("measurement")
    return texts[texts.kind != CONTROL].reset_index(drop=True)


def written_texts(folder: str) -> pd.DataFrame:
    """The texts in one folder of `not_cancer/`, which has a file for each kind."""
    rows = [
        (path.stem, text.strip())
        for path in sorted(Path(__file__).with_name("not_cancer").glob(f"{folder}/*.txt"))
        for text in path.read_text(encoding="utf-8").split("\n=====\n")
    ]
    return pd.DataFrame(rows, columns=["kind", "text"])


def stopped_by(column: str, reports: pd.DataFrame) -> str:
    """A table of the screen's verdicts for each value of a column, and in all."""
    verdicts = screen(reports.text)
    counts = pd.DataFrame(
        {"texts": 1, "no cancer": verdicts == NO_CANCER, "not pathology": verdicts == NOT_PATHOLOGY}
    ).assign(stopped=verdicts != CANCER)
    table = counts.groupby(reports[column].to_numpy()).sum()
    table.loc["all"] = table.sum()
    return table.assign(share=table.stopped / table.texts).to_string(float_format="{:.2%}".format)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all-registries", action="store_true", help="include the held-out registry, R5")
    parser.add_argument("--time", action="store_true", help="also time the screen on the real reports")
    options = parser.parse_args()

    print(f"Texts that are not cancer reports\n{stopped_by('kind', not_cancer_texts())}\n")
    written = written_texts("measurement")
    print(f"Short cancer reports\n{stopped_by('kind', written[written.kind == CONTROL])}\n")
    folder = os.environ.get("PATHCODER_TEST_DATA")
    if not folder:
        print("Set PATHCODER_TEST_DATA to measure real cancer reports too.")
        return
    reports = pd.read_parquet(
        Path(folder, "data", "tcga.parquet"),
        columns=["registry", "text"],
        filters=None if options.all_registries else [("registry", "in", DEVELOPMENT_REGISTRIES)],
    )
    print(f"Real cancer reports\n{stopped_by('registry', reports)}")
    if options.time:
        texts = pa.array(reports.text, pa.large_string())
        seconds = min(timeit.repeat(lambda: screen(texts), number=1, repeat=5))
        print(f"\n{seconds / len(texts) * 1e6:.1f} microseconds a report, best of 5, on one core")


if __name__ == "__main__":
    main()
