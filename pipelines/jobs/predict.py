"""Codes reports with a packaged model."""

from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pandas as pd

from ml_project.coder.coder import Coder
from ml_project.reading.limits import BATCH_ROWS
from ml_project.reading.log import ReadLog
from ml_project.reading.options import ReadOptions
from ml_project.reading.reports import read_reports
from ml_project.storage.addresses import Source
from ml_project.writing.predictions import CARRIED, write_predictions
from ml_project.writing.tables import check_not_an_input
from pipelines.progress import Progress, say
from registry.packages.loading import load


def load_model(uri: str) -> Coder:
    if uri.startswith(("models:/", "runs:/")):
        # A model in a folder needs no MLflow, which is slow to import.
        from pipelines.tracking.stores import require_store

        require_store(f"There is no model at {uri} yet.")
    return load(uri)


def _read_ahead(batches: Iterator[pd.DataFrame], size: int) -> Iterator[pd.DataFrame]:
    """Gathers the next batch, of about this size if the readers' are smaller, while this one is coded."""

    def gather() -> list[pd.DataFrame]:
        return list(islice(batches, max(size // BATCH_ROWS, 1)))

    with ThreadPoolExecutor(1) as reader:
        coming = reader.submit(gather)
        while parts := coming.result():
            coming = reader.submit(gather)
            yield pd.concat(parts, ignore_index=True)


def predict(sources: Sequence[Source], model: str, out: Source, options: ReadOptions, explained: bool) -> None:
    check_not_an_input(out, sources)
    coder, log, progress = load_model(model), ReadLog(), Progress("predict")
    decisions: Counter[str] = Counter()
    if not coder.passed:
        say("This model has not passed the gates, so no code is accepted.")

    def coded() -> Iterator[pd.DataFrame]:
        for reports in _read_ahead(read_reports(sources, options, log), coder.network.batch_size):
            predictions = coder.code(reports, explained)
            decisions.update(predictions["decision"].tolist())
            progress(f"{decisions.total():,} reports")
            yield predictions.assign(**{name: reports[name].array for name in CARRIED})
        if not decisions:
            yield coder.code(pd.DataFrame(columns=["report_id", "text"], dtype="str")).assign(
                **dict.fromkeys(CARRIED, "")
            )

    write_predictions(coded(), out)
    for line in log.lines():
        say(f"read: {line}")
    counts = ", ".join(f"{decisions[name]:,} {name}" for name in ("auto", "partial", "review"))
    print(f"Coded {decisions.total():,} reports: {counts}.")
