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
from pipelines.progress import Progress, say


def _read_ahead(batches: Iterator[pd.DataFrame], size: int) -> Iterator[pd.DataFrame]:
    """Gathers the next batch, of about this size if the readers' are smaller, while this one is coded."""

    def gather() -> list[pd.DataFrame]:
        return list(islice(batches, max(size // BATCH_ROWS, 1)))

    with ThreadPoolExecutor(1) as reader:
        coming = reader.submit(gather)
        while parts := coming.result():
            coming = reader.submit(gather)
            yield pd.concat(parts, ignore_index=True)


def predict(sources: Sequence[Source], coder: Coder, out: Source, options: ReadOptions, explained: bool) -> None:
    log = ReadLog()
    progress = Progress("predict")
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

    with progress:
        write_predictions(coded(), out)
    for line in log.lines():
        say(f"read: {line}")
    counts = ", ".join(f"{decisions[name]:,} {name}" for name in ("auto", "partial", "review"))
    print(f"Coded {decisions.total():,} reports: {counts}.")
