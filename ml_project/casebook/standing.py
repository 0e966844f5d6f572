"""Reports as they stood after some change: the latest decision on each, with a registrar's answers above it."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import sqlalchemy as sa

from ml_project.casebook.database import tables
from ml_project.casebook.database.connection import rows_with
from ml_project.casebook.fields import answered_fields, decision_on, model_fields, reopened_fields
from ml_project.casebook.labels import labels_from
from ml_project.reading.limits import BATCH_ROWS
from ml_project.reading.linking.versions import CURRENT, UNREADABLE
from ml_project.selection.fields import Field

MERGED = "merged"
"""The state of a report that a correction has made one with another of the same number."""
WORKABLE = (CURRENT, UNREADABLE)
"""The states of a report that a registrar can code."""
ABSTRACT = "abstract"
"""The `origin` of an answer that came from a registry's abstract."""
SHOWN_AS_A_FILE = "the casebook"
"""What messages call it, where they would name a file."""


class Model(NamedTuple):
    digest: str
    original: int
    """The id of its first row, which outlasts upgrades. Its audits and suspensions go by this."""
    tasks: list[str]
    required: list[str]
    labs: list[str]
    tumor_thresholds: dict[str, float | None]


@dataclass(frozen=True)
class Report:
    row: sa.Row
    """From `standing`."""
    model: Model
    fields: dict[str, Field]
    answers: dict[str, str]
    awaits_audit: bool
    reopened: bool
    """Whether it has answers to an earlier text, and none to this one."""

    @property
    def decision(self) -> str:
        if not self.answers and not self.reopened:
            return self.row.decision
        decision = decision_on(self.fields, self.model.required)
        return "partial" if self.reopened and decision == "auto" else decision

    @property
    def is_open(self) -> bool:
        return self.row.state in WORKABLE and (self.awaits_audit or self.decision in ("partial", "review"))


def standing(as_of: int) -> sa.Select:
    """A row for each report, with its latest decision and that decision's version."""
    decisions = tables.decisions.c
    versions = tables.versions.c
    later = tables.decisions.alias("later").c
    replaced = sa.exists().where(later.report == decisions.report, later.id > decisions.id, later.change <= as_of)
    of_version = (column for column in versions if column.name not in decisions)
    return (
        sa.select(tables.decisions, *of_version)
        .join(tables.versions, versions.id == decisions.version)
        .where(decisions.change <= as_of, ~replaced)
    )


def standing_with_keys(as_of: int) -> sa.Select:
    """The same, with the `key` of each report's messages."""
    reports = tables.reports.c
    return standing(as_of).add_columns(reports.key).join(tables.reports, reports.id == tables.decisions.c.report)


def in_pages(connection: sa.Connection, query: sa.Select, page_rows: int) -> Iterator[Sequence[sa.Row]]:
    """The rows of a query that is built on `standing`, in the order of the reports' arrival."""
    report = tables.decisions.c.report
    query = query.order_by(report).limit(page_rows)
    last = 0
    while rows := connection.execute(query.where(report > last)).all():
        last = rows[-1].report
        yield rows


class View:
    """The casebook after one change. Later changes do not show, so it can be read a page at a time without a lock."""

    def __init__(self, connection: sa.Connection, as_of: int) -> None:
        self.connection = connection
        self.as_of = as_of
        rows = connection.execute(sa.select(tables.models).order_by(tables.models.c.id))
        self.models: dict[int, Model] = {}
        originals: dict[str, int] = {}
        for row in rows:
            original = originals.setdefault(row.packaged_digest, row.id)
            as_json = (row.tasks, row.required, row.labs, row.tumor_thresholds)
            self.models[row.id] = Model(row.digest, original, *map(json.loads, as_json))
        self.tasks = list(dict.fromkeys(task for model in self.models.values() for task in model.tasks))

    def pages(self, *conditions: sa.ColumnElement[bool]) -> Iterator[list[Report]]:
        """The reports in the order of their arrival."""
        query = standing(self.as_of).where(*conditions)
        return map(self._reports, in_pages(self.connection, query, BATCH_ROWS))

    def reports_with(self, column: sa.ColumnElement, values: Iterable) -> list[Report]:
        rows = rows_with(self.connection, standing(self.as_of), column, values)
        return self._reports(sorted(rows, key=lambda row: row.report))

    def texts(self, reports: Sequence[Report]) -> list[str]:
        versions = [report.row.version for report in reports]
        found = rows_with(self.connection, sa.select(tables.texts), tables.texts.c.version, versions)
        by_version = {row.version: row.text for row in found}
        return [by_version.get(version, "") for version in versions]

    def _reports(self, rows: Sequence[sa.Row]) -> list[Report]:
        answers = tables.answers.c
        query = sa.select(tables.answers, tables.decisions.c.codes).join(tables.decisions)
        query = query.where(answers.change <= self.as_of).order_by(answers.id)
        given = defaultdict(list)
        for answer in rows_with(self.connection, query, answers.report, (row.report for row in rows)):
            given[answer.report].append(answer)
        return [self._report(row, given[row.report] if row.state in WORKABLE else []) for row in rows]

    def _report(self, row: sa.Row, given: list[sa.Row]) -> Report:
        holding = [answer for answer in given if answer.text_key == row.text_key]
        answers = labels_from((answer.task, answer.code) for answer in holding)
        audited = any(answer.blind or answer.origin != ABSTRACT for answer in holding)
        awaits_audit = tables.is_drawn(row) and not audited
        reopened = bool(given) and not holding
        fields = model_fields(row, self.tasks)
        if holding:
            fields = answered_fields(fields, answers)
        elif reopened:
            fields = reopened_fields(fields, given)
        return Report(row, self.models[row.model], fields, answers, awaits_audit, reopened)
