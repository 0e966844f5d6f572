"""Rows for a registry's own system: everything as it stands, or what has changed."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import pandas as pd
import sqlalchemy as sa

from ml_project.casebook.database import tables
from ml_project.casebook.fields import without_a_code
from ml_project.casebook.standing import MERGED, SHOWN_AS_A_FILE, Report, View
from ml_project.reading.limits import BATCH_ROWS
from ml_project.reading.linking.identity import IDENTITY_COLUMNS
from ml_project.reading.records.status import TAKEN_BACK
from ml_project.selection.fields import Field
from ml_project.selection.reasons import sentences_of
from ml_project.writing.predictions import FOR_NAACCR

# The values of the column `status`.
CURRENT = "current"
WITHDRAWN = "withdrawn"

REPORT_KEY = ("registry", "facility", "report_id", "patient_id")
"""The columns that tell one report's row from every other."""
_RENAMED = "a correction has changed whose report it is"


class ExportRow(NamedTuple):
    ids: Mapping[str, Any]
    fields: Mapping[str, Field]
    decision: str
    model_digest: str
    audit: bool
    status: str

    def withdrawn(self, reason: str) -> ExportRow:
        fields = dict.fromkeys(self.fields, without_a_code(reason))
        ids = {**self.ids, "report_state": WITHDRAWN}
        return self._replace(ids=ids, fields=fields, decision="review", audit=False, status=WITHDRAWN)


def row_of(report: Report) -> ExportRow:
    stored = report.row._asdict()
    ids = stored | {"collection_date": stored["date"], "date": stored["date"] or stored["diagnosis_date"]}
    ids |= {"report_state": stored["state"], "file": SHOWN_AS_A_FILE, "row": stored["report"]}
    row = ExportRow(ids, report.fields, report.decision, report.model.digest, report.awaits_audit, CURRENT)
    return row.withdrawn(stored["problem"]) if stored["state"] in (*TAKEN_BACK, MERGED) else row


def table_of(rows: Sequence[ExportRow], tasks: Sequence[str], extra: Sequence[str] = ()) -> pd.DataFrame:
    """The columns of `predict`, then `status` and the sources, then the `extra` ids."""

    def texts(values: Any) -> pd.Series:
        return pd.Series(list(values), dtype="str")

    columns = {"report_id": texts(row.ids["report_id"] for row in rows)}
    sources = {}
    for task in tasks:
        fields = [row.fields[task] for row in rows]
        sources[f"{task}_source"] = texts(field.source for field in fields)
        columns[task] = texts(field.code for field in fields)
        columns[f"{task}_confidence"] = pd.Series([field.confidence for field in fields], dtype=float)
        columns[f"{task}_accepted"] = pd.Series([bool(field.source) for field in fields], dtype=bool)
    columns["decision"] = texts(row.decision for row in rows)
    reasons = [{task: field.reason for task, field in row.fields.items()} for row in rows]
    columns["reason"] = texts(sentences_of(reasons, tasks))
    columns["model_digest"] = texts(row.model_digest for row in rows)
    columns["audit"] = pd.Series([row.audit for row in rows], dtype=bool)
    columns |= {name: texts(row.ids[name] for row in rows) for name in IDENTITY_COLUMNS}
    columns["status"] = texts(row.status for row in rows)
    ids = {name: texts(row.ids[name] for row in rows) for name in extra}
    return pd.DataFrame(columns | sources | ids)


def changed_reports(view: View, since: int) -> list[int]:
    """Those that were coded or answered after that change."""
    queries = (
        sa.select(table.c.report).where(table.c.change > since, table.c.change <= view.as_of)
        for table in (tables.decisions, tables.answers)
    )
    return sorted(view.connection.scalars(sa.union(*queries)))


def export_reports(view: View, since: int | None) -> Iterator[pd.DataFrame]:
    """The first table is empty, so that a writer can refuse the columns before anything is read."""
    yield table_of([], view.tasks)
    for rows in _all(view) if since is None else _changes(view, since):
        yield table_of(rows, view.tasks, FOR_NAACCR)


def key_of(row: ExportRow) -> tuple[str, ...]:
    return tuple(row.ids[name] for name in REPORT_KEY)


def _all(view: View) -> Iterator[list[ExportRow]]:
    for page in view.pages(tables.versions.c.state != MERGED):
        yield list(map(row_of, page))


def _changes(view: View, since: int) -> Iterator[list[ExportRow]]:
    """A withdrawal for each key that the changed reports had and have no longer, and then those reports."""
    changed = changed_reports(view, since)

    def pages(when: View) -> Iterator[list[ExportRow]]:
        for start in range(0, len(changed), BATCH_ROWS):
            reports = when.reports_with(tables.decisions.c.report, changed[start : start + BATCH_ROWS])
            yield [row_of(report) for report in reports if report.row.state != MERGED]

    keys = {key_of(row) for page in pages(view) for row in page}
    for page in pages(View(view.connection, since)):
        yield [row.withdrawn(_RENAMED) for row in page if key_of(row) not in keys]
    yield from pages(view)
