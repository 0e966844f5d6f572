"""Rows for a registry's own system: everything as it stands, or what has changed."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import pandas as pd
import sqlalchemy as sa

from ml_project.casebook.database import tables
from ml_project.casebook.standing import MERGED, Report, View
from ml_project.reading.limits import BATCH_ROWS
from ml_project.reading.linking.identity import IDENTITY_COLUMNS
from ml_project.reading.records.status import TAKEN_BACK
from ml_project.selection.fields import Field
from ml_project.selection.reasons import sentences_of
from ml_project.writing.predictions import FOR_NAACCR

CURRENT, WITHDRAWN = "current", "withdrawn"
REPORT_KEY = ("registry", "facility", "report_id", "patient_id")
"""The columns that tell one report's row from every other."""
_RENAMED = "a correction has changed whose report it is"


class Line(NamedTuple):
    """A row of an export."""

    ids: Mapping[str, Any]
    fields: Mapping[str, Field]
    decision: str
    model_digest: str
    audit: bool
    status: str

    def withdrawn(self, reason: str) -> "Line":
        fields = dict.fromkeys(self.fields, Field("", 0.0, "", reason))
        return Line({**self.ids, "report_state": WITHDRAWN}, fields, "review", self.model_digest, False, WITHDRAWN)


def line_of(report: Report) -> Line:
    row = report.row._asdict()
    ids = row | {"collection_date": row["date"], "date": row["date"] or row["diagnosis_date"]}
    ids |= {"report_state": row["state"], "file": "the casebook", "row": row["report"]}
    line = Line(ids, report.fields, report.decision, report.model.digest, report.awaits_audit, CURRENT)
    return line.withdrawn(row["problem"]) if row["state"] in (*TAKEN_BACK, MERGED) else line


def table_of(lines: Sequence[Line], tasks: Sequence[str], extra: Sequence[str] = ()) -> pd.DataFrame:
    """The columns of `predict`, then `status` and the sources, then the `extra` ids."""

    def texts(values: Any) -> pd.Series:
        return pd.Series(list(values), dtype="str")

    columns = {"report_id": texts(line.ids["report_id"] for line in lines)}
    sources = {}
    for task in tasks:
        fields = [line.fields[task] for line in lines]
        sources[f"{task}_source"] = texts(field.source for field in fields)
        columns[task] = texts(field.code for field in fields)
        columns[f"{task}_confidence"] = pd.Series([field.confidence for field in fields], dtype=float)
        columns[f"{task}_accepted"] = pd.Series([bool(field.source) for field in fields], dtype=bool)
    columns["decision"] = texts(line.decision for line in lines)
    reasons = [{task: field.reason for task, field in line.fields.items()} for line in lines]
    columns["reason"] = texts(sentences_of(reasons, tasks))
    columns["model_digest"] = texts(line.model_digest for line in lines)
    columns["audit"] = pd.Series([line.audit for line in lines], dtype=bool)
    columns |= {name: texts(line.ids[name] for line in lines) for name in IDENTITY_COLUMNS}
    columns["status"] = texts(line.status for line in lines)
    ids = {name: texts(line.ids[name] for line in lines) for name in extra}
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
    if since is None:
        pages: Iterator[list[Line]] = (
            list(map(line_of, page)) for page in view.pages(tables.versions.c.state != MERGED)
        )
    else:
        pages = _changes(view, since)
    for lines in pages:
        yield table_of(lines, view.tasks, FOR_NAACCR)


def key_of(line: Line) -> tuple[str, ...]:
    return tuple(line.ids[name] for name in REPORT_KEY)


def _changes(view: View, since: int) -> Iterator[list[Line]]:
    """A withdrawal for each key that the changed reports had and have no longer, and then those reports."""
    changed = changed_reports(view, since)

    def pages(when: View) -> Iterator[list[Line]]:
        for start in range(0, len(changed), BATCH_ROWS):
            reports = when.reports_with(tables.decisions.c.report, changed[start : start + BATCH_ROWS])
            yield [line_of(report) for report in reports if report.row.state != MERGED]

    keys = {key_of(line) for page in pages(view) for line in page}
    for page in pages(View(view.connection, since)):
        yield [line.withdrawn(_RENAMED) for line in page if key_of(line) not in keys]
    yield from pages(view)
