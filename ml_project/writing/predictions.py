"""Predictions, in the form that the destination is for."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import IO, NamedTuple

import pandas as pd

from ml_project.reading.linking.identity import IDENTITY_COLUMNS
from ml_project.storage.addresses import Source, SqlSource
from ml_project.writing.tables import suffix_of, write_table
from ml_project.writing.workbook.rows import ReviewRow

# What NAACCR XML also needs of each record, to say whose tumour a code belongs to and whether it still stands.
FOR_NAACCR = ("patient_scope", "mrn", "collection_date", "diagnosis_date", "report_state", "file", "row", "problem")


def report_check(destination: Source) -> Callable[[pd.DataFrame], None]:
    """A function that refuses reports whose ids the destination cannot take, before they are coded."""
    if isinstance(destination, SqlSource):
        from ml_project.writing.sql import SqlTable

        table = SqlTable(destination)
        return lambda reports: table.check_lengths(reports[["report_id", *IDENTITY_COLUMNS]])
    if suffix_of(destination) == ".xml":
        from ml_project.writing import naaccr_xml

        return naaccr_xml.check
    return lambda reports: None


class ForReview(NamedTuple):
    tasks: Sequence[str]
    rows: Iterable[ReviewRow]
    """These are read only after the last prediction has been written."""


def write_predictions(
    batches: Iterable[pd.DataFrame],
    destination: Source,
    tell: Callable[[str], None] = print,
    key: Sequence[str] | None = None,
    review: ForReview | None = None,
) -> int:
    """Write the predictions and return the number of rows. `tell` hears of what the destination has no room for.

    `key` is for a database, as in `write_table`, and `review` for a workbook.
    """
    if suffix_of(destination) == ".xml":
        from ml_project.writing import naaccr_xml

        return write_table(batches, destination, partial(naaccr_xml.write, tell=tell))
    tables = (batch.drop(columns=list(FOR_NAACCR), errors="ignore") for batch in batches)
    if suffix_of(destination) != ".xlsx":
        return write_table(tables, destination, optional=IDENTITY_COLUMNS, tell=tell, key=key)
    return write_table(map(_blinded, tables), destination, partial(_write_workbook, review, tell))


def _write_workbook(
    review: ForReview | None, tell: Callable[[str], None], batches: Iterable[pd.DataFrame], stream: IO[bytes]
) -> None:
    from ml_project.writing import excel
    from ml_project.writing.workbook.sheet import ReviewSheet

    with excel.new_workbook(stream) as book:
        excel.write_rows(batches, book)
        if review:
            sheet = ReviewSheet(book, review.tasks)
            for row in review.rows:
                if not sheet.has_room:
                    tell("The review sheet is full, and lacks the later reports. The predictions are all there.")
                    break
                sheet.add(row)
            sheet.finish()


def _blinded(batch: pd.DataFrame) -> pd.DataFrame:
    """A registrar codes an audited report without seeing anything that the model made of it."""
    if "audit" not in batch or not batch["audit"].any():
        return batch
    sheet = batch.astype(object)
    hidden = batch.columns.difference(["report_id", "audit", "model_digest", *IDENTITY_COLUMNS])
    sheet.loc[batch["audit"], hidden] = ""
    sheet.loc[batch["audit"], ["decision", "reason"]] = ["review", "blind audit"]
    return sheet
