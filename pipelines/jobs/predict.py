"""Codes reports with a packaged model.

Each record is coded as soon as it is read, as if it were the only message of its report. When the input has ended,
the few whose reports have other messages are coded again as they then stand.
"""

from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from itertools import islice

import pandas as pd
import pyarrow as pa

from ml_project.coder.coder import Coder
from ml_project.coder.review_rows import review_rows
from ml_project.reading.limits import BATCH_ROWS
from ml_project.reading.linking.feed import Feed, empty_feed
from ml_project.reading.linking.versions import CURRENT, UNREADABLE
from ml_project.reading.log import ReadLog
from ml_project.reading.options import ReadOptions
from ml_project.reading.records.arrays import with_rows
from ml_project.reading.reports import REPORT_COLUMNS, read_records, report_table
from ml_project.storage.addresses import Source
from ml_project.storage.spool import Spool, spool
from ml_project.text.tokeniser import as_arrow
from ml_project.text.tokens import slices
from ml_project.writing.predictions import FOR_NAACCR, ForReview, report_check, write_predictions
from ml_project.writing.tables import suffix_of
from ml_project.writing.workbook.rows import ReviewRow
from pipelines.presentation.decisions import UNCOVERED, decision_counts
from pipelines.progress import Progress, say

Code = Callable[[pd.DataFrame], pa.RecordBatch]
_MOST_TEXT_BYTES = 96_000_000
_LARGE_BATCH = 10_000


def _reports(records: pa.RecordBatch) -> pd.DataFrame:
    return report_table(records.append_column("collection_date", records["date"]), FOR_NAACCR)


def _read_ahead(batches: Iterator[pd.DataFrame], size: int) -> Iterator[pd.DataFrame]:
    """Gathers the next batch, of about this size if the readers' are smaller, while this one is coded."""

    def gather() -> list[pd.DataFrame]:
        parts = []
        text_bytes = 0
        for part in islice(batches, max(size // BATCH_ROWS, 1)):
            parts.append(part)
            text_bytes += part["text"].nbytes
            if text_bytes > _MOST_TEXT_BYTES:
                break
        return parts

    with ThreadPoolExecutor(1) as reader:
        coming = reader.submit(gather)
        while parts := coming.result():
            coming = reader.submit(gather)
            reports = pd.concat(parts, ignore_index=True)
            # In one piece, so that the coder needs no second copy.
            reports["text"] = pd.array(as_arrow(reports["text"]), "str")
            parts.clear()
            yield reports


def _code(coder: Coder, explained: bool, kept: list[str], reports: pd.DataFrame) -> pa.RecordBatch:
    predictions = coder.code(reports, explained).join(reports[kept])
    return pa.Table.from_pandas(predictions, preserve_index=False, nthreads=1).combine_chunks().to_batches()[0]


def _coded(code: Code, batches: Iterator[pd.DataFrame]) -> Iterator[pa.RecordBatch]:
    """Two at a time, so that one batch's kernels keep the cores busy while the other's checks run in Python.

    A large vocabulary's large batches go one at a time, to spare memory.
    """
    with ThreadPoolExecutor(2) as coders:
        started: deque[Future[pa.RecordBatch]] = deque()
        for reports in batches:
            started.append(coders.submit(code, reports))
            is_large = len(reports) > _LARGE_BATCH
            if is_large:
                pa.default_memory_pool().release_unused()  # Or Arrow would keep the room of the last batch's texts.
            while len(started) > (0 if is_large else 1):
                yield started.popleft().result()
        yield from (coding.result() for coding in started)


def _as_they_stand(coded: Spool, feed: Feed, code: Code) -> Iterator[pd.DataFrame]:
    start = 0
    for predictions in coded:
        if revised := feed.revised(start, start + len(predictions)):
            places, records = revised
            predictions = with_rows(predictions, places, code(_reports(records)))
        start += len(predictions)
        yield predictions.to_pandas(use_threads=False)


def _for_a_registrar(batch: pd.DataFrame) -> pd.DataFrame:
    return batch[batch.report_state.isin([CURRENT, UNREADABLE]) & ((batch.decision != "auto") | batch.audit)]


def _rows(coder: Coder, to_review: Spool) -> Iterator[ReviewRow]:
    for batch in to_review:
        yield from review_rows(coder, batch.to_pandas(use_threads=False))


def predict(sources: Sequence[Source], coder: Coder, out: Source, options: ReadOptions, explained: bool) -> None:
    log = ReadLog()
    progress = Progress("predict")
    decisions: Counter[str] = Counter()
    labs: Counter[str] = Counter()
    if not coder.passed:
        say("This model has not passed the gates, so no code is accepted.")

    for_the_sheet = ["text", "year"] if suffix_of(out) == ".xlsx" else []
    code = partial(_code, coder, explained, [*FOR_NAACCR, *for_the_sheet])

    def predictions(to_review: Spool) -> Iterator[pd.DataFrame]:
        # The writer sees the columns first, and can refuse them before anything is coded.
        yield coder.code(pd.DataFrame([dict.fromkeys(REPORT_COLUMNS, "")]), explained)[:0]
        check = report_check(out)

        def checked(reports: pd.DataFrame) -> pd.DataFrame:
            check(reports)
            return reports

        with empty_feed(log, day_first=options.day_first) as feed, spool() as coded:
            batches = (_reports(feed.add(records)) for records in read_records(sources, options, log, ()))
            for batch in _coded(code, map(checked, _read_ahead(batches, coder.network.batch_size))):
                for part in slices(len(batch), _LARGE_BATCH):
                    coded.add(batch[part])
                progress(f"{coded.rows:,} reports")
            feed.settle()
            for batch in _as_they_stand(coded, feed, code):
                decisions.update(batch["decision"].tolist())
                labs.update(batch["facility"].value_counts().to_dict())
                if for_the_sheet and len(work := _for_a_registrar(batch)):
                    to_review.add(pa.RecordBatch.from_pylist(work.to_dict("records")))
                yield batch.drop(columns=for_the_sheet)

    with progress, spool() as to_review:
        write_predictions(predictions(to_review), out, say, review=ForReview(coder.tasks, _rows(coder, to_review)))
    for line in (*log.column_lines(used=False), *log.lines()):
        say(f"read: {line}")
    if uncovered := sum(count for lab, count in labs.items() if not coder.description.stages_at(lab)):
        say(f"{uncovered:,} reports {UNCOVERED}.")
    print(f"Coded {decisions.total():,} reports: {decision_counts(decisions)}.")
