"""How many wrong codes a model accepts, with the second reader and without it.

Run with `python -m benchmarks.reader MODEL`, for a model that was trained on `data/tcga.parquet` in the folder that
PATHCODER_TEST_DATA names, with R5 held out. All in `reader_cases/` is model-written and model-labelled.
"""

import argparse
import os
import re
from contextlib import AbstractContextManager, nullcontext
from itertools import cycle
from pathlib import Path
from unittest import mock

import pandas as pd
import yaml

from benchmarks.edits import EDITS, HARMLESS, Edit, Report, can_edit
from ml_project.coder.coder import Coder
from ml_project.selection.checks.check import Proposed
from ml_project.tasks.anatomy import NOT_PAIRED, PAIRED
from ml_project.tasks.catalogue import STANDARD_TASKS
from pipelines.tracking.models import load_model

CASES = Path(__file__).with_name("reader_cases")
PLAIN = ("plain", "harmless_addendum")
EDITS_OF_A_KIND = 600
_REPORT = re.compile(r"^=== ([^\n]*)\n(.*?)(?=^=== |\Z)", re.MULTILINE | re.DOTALL)


def reader(on: bool) -> AbstractContextManager:
    return nullcontext() if on else mock.patch.object(Proposed, "statements", None)


def written_reports(folder: str) -> pd.DataFrame:
    """`kind`, `text`, and for each task its right codes with `|` between them, or `-` if it must go to review."""
    texts = (path.read_text("utf-8") for path in sorted((CASES / folder).glob("*.txt")))
    rows = [(*header.split(), text.strip()) for file in texts for header, text in _REPORT.findall(file)]
    return pd.DataFrame(rows, columns=["kind", *STANDARD_TASKS, "text"])


def wrong_codes(reports: pd.DataFrame, found: pd.DataFrame) -> pd.DataFrame:
    """A mask, by report and task, of the accepted codes that are wrong."""
    wrong = {}
    for task in STANDARD_TASKS:
        right = [code in codes.split("|") for code, codes in zip(found[task], reports[task], strict=True)]
        wrong[task] = found[f"{task}_accepted"] & ~pd.Series(right, found.index)
    return pd.DataFrame(wrong)


def on_written_reports(coder: Coder, folder: str) -> str:
    reports = written_reports(folder)
    rows = {}
    plain = reports.kind.isin(PLAIN)
    for on in (False, True):
        with reader(on):
            found = coder.code(reports[["text"]])
        wrong = wrong_codes(reports, found)
        # The labels give 0 at an unpaired organ, where the standard also allows the side that is stated.
        optional = (reports.laterality == NOT_PAIRED) & ~reports.site.isin(PAIRED) & wrong.laterality
        accepted = int(found.filter(like="_accepted").sum(axis=None))
        rows["with the reader" if on else "without"] = {
            "accepted": accepted,
            "wrong": int(wrong.sum(axis=None)),
            "share": f"{wrong.sum(axis=None) / accepted:.2%}",
            **wrong.sum().to_dict(),
            "(a side at an unpaired organ)": int(optional.sum()),
            f"sites of {plain.sum()} plain cancers": int(found.site_accepted[plain].sum()),
        }
    return f"{len(reports)} written reports\n{pd.DataFrame(rows).to_string()}"


def edited(reports: pd.DataFrame, edit: Edit, wordings: list[str]) -> pd.DataFrame:
    """Those reports whose code for the edit's task was accepted, each edited with the next of the wordings."""
    fit = reports[f"{edit.task}_accepted"]
    for task, codes in edit.only.items():
        fit = fit & reports[task].isin(codes)
    chosen = reports[fit].sample(frac=1, random_state=0)
    # Where few reports fit, each is edited several times.
    turns = zip(range(EDITS_OF_A_KIND), cycle(chosen.itertuples()), cycle(wordings), strict=False)
    rows = [
        (edit.apply(Report(row.text, row.site, row.laterality), wording), getattr(row, edit.task), wording)
        for _, row, wording in turns
    ]
    return pd.DataFrame(rows, columns=["text", "old_code", "wording"])


def keeps_old_code(coder: Coder, texts: pd.DataFrame, task: str) -> pd.Series:
    found = coder.code(texts[["text"]])
    return found[f"{task}_accepted"] & (found[task] == texts.old_code)


def editable_reports(coder: Coder, registries: list[str]) -> pd.DataFrame:
    """Real reports, with the model's codes."""
    path = Path(os.environ["PATHCODER_TEST_DATA"], "data", "tcga.parquet")
    texts = pd.read_parquet(path, columns=["text"], filters=[("registry", "in", registries)])
    reports = coder.code(texts).assign(text=texts.text)
    return reports[list(map(can_edit, reports.text, reports.site, strict=True))]


def on_edited_reports(coder: Coder, folder: str, registries: list[str]) -> str:
    reports = editable_reports(coder, registries)
    rows = {}
    wordings = yaml.safe_load((CASES / folder / "wordings.yaml").read_text("utf-8"))
    for name, edit in (EDITS | {"(a harmless addendum)": HARMLESS}).items():
        texts = edited(reports, edit, wordings[edit.wordings])
        with reader(False):
            without = keeps_old_code(coder, texts, edit.task).sum()
        on_one_line = texts.assign(text=texts.text.str.replace(r"\s+", " ", regex=True))
        rows[name] = {
            "edits": len(texts),
            "without the reader": without,
            "with it": keeps_old_code(coder, texts, edit.task).sum(),
            "with it, on one line": keeps_old_code(coder, on_one_line, edit.task).sum(),
        }
    table = pd.DataFrame(rows).T
    table.loc["all but the harmless"] = table.loc[list(EDITS)].sum()
    return f"Edited reports that keep their old code accepted\n{table.to_string()}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", help="a folder, or an address such as models:/pathcoder@production")
    parser.add_argument("--development", action="store_true", help="use the cases that the rules were fitted to")
    options = parser.parse_args()
    coder = load_model(options.model).as_if_passed()
    folder, registries = ("development", ["R1", "R2", "R3", "R4"]) if options.development else ("measurement", ["R5"])
    print(on_written_reports(coder, folder), on_edited_reports(coder, folder, registries), sep="\n\n")


if __name__ == "__main__":
    main()
