"""Reports as they stood after some change: the latest decision on each, with a registrar's answers above it."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import sqlalchemy as sa

from ml_project.casebook.database import tables
from ml_project.casebook.database.connection import rows_with
from ml_project.reading.limits import BATCH_ROWS
from ml_project.reading.linking.versions import CURRENT, UNREADABLE
from ml_project.selection.fields import REGISTRAR, Field
from ml_project.tasks.anatomy import PAIRED
from ml_project.tasks.catalogue import REPORTABLE

MERGED = "merged"
"""The state of a report that a correction has made one with another of the same number."""
WORKABLE = (CURRENT, UNREADABLE)
ABSTRACT = "abstract"
NOT_REPORTABLE = "a registrar found it not reportable"
REOPENED = "the lab changed the report after a registrar had answered"
_OTHER_SITE = "a registrar chose another site"
_NOT_A_TASK = "not a task of the model that coded it"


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


def decision_on(fields: Mapping[str, Field], required: Sequence[str]) -> str:
    if all(fields[task].source for task in required):
        return "answered" if any(field.source == REGISTRAR for field in fields.values()) else "auto"
    return "partial" if any(field.source for task, field in fields.items() if task != REPORTABLE) else "review"


def standing(as_of: int) -> sa.Select:
    """A row for each report, with its latest decision and that decision's version."""
    decisions, versions = tables.decisions.c, tables.versions.c
    later = tables.decisions.alias("later").c
    replaced = sa.exists().where(later.report == decisions.report, later.id > decisions.id, later.change <= as_of)
    of_version = (column for column in versions if column.name not in decisions)
    return (
        sa.select(tables.decisions, *of_version)
        .join(tables.versions, versions.id == decisions.version)
        .where(decisions.change <= as_of, ~replaced)
    )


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
        report = tables.decisions.c.report
        query = standing(self.as_of).where(*conditions).order_by(report).limit(BATCH_ROWS)
        last = 0
        while rows := self.connection.execute(query.where(report > last)).all():
            last = rows[-1].report
            yield self._reports(rows)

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
        awaits_audit = row.audit_draw < row.audit_chance and not audited
        fields = _model_fields(row, self.tasks)
        if given:
            fields = _with_answers(fields, answers) if holding else _reopened(fields, given)
        return Report(row, self.models[row.model], fields, answers, awaits_audit, bool(given) and not holding)


def labels_from(answers: Iterable[tuple[str, str]]) -> dict[str, str]:
    """What some answers of a task and a code amount to. A later one replaces any earlier that it contradicts."""
    labels: dict[str, str] = {}
    for task, code in answers:
        if (task, code) == (REPORTABLE, "0") or labels.get(REPORTABLE) == "0":
            labels = {}
        if task == "site" and not labels.get("subsite", code).startswith(code):
            del labels["subsite"]
        labels[task] = code
    return labels


def _model_fields(row: sa.Row, tasks: list[str]) -> dict[str, Field]:
    codes, confidences, reasons = map(json.loads, (row.codes, row.confidences, row.reasons))
    return {
        task: Field.of_model(codes[task], confidences[task], reasons.get(task, ""))
        if task in codes
        else Field("", 0.0, "", _NOT_A_TASK)
        for task in tasks
    }


def _reopened(fields: dict[str, Field], given: list[sa.Row]) -> dict[str, Field]:
    """Where the model repeats a code that a registrar overruled for an earlier text, it is not accepted."""
    earlier = labels_from((answer.task, answer.code) for answer in given)
    if earlier.get(REPORTABLE) == "0":
        earlier = dict.fromkeys(fields, "") | earlier
    proposed = json.loads(given[-1].codes)
    reopened = dict(fields)
    for task in earlier.keys() & fields.keys():
        field = fields[task]
        repeated = earlier[task] != field.code == proposed.get(task)
        reopened[task] = field._replace(source="" if repeated else field.source, reason=field.reason or REOPENED)
    return reopened


def _with_answers(fields: dict[str, Field], answers: dict[str, str]) -> dict[str, Field]:
    if answers.get(REPORTABLE) == "0":
        return {task: Field(answers.get(task, ""), None, REGISTRAR, NOT_REPORTABLE) for task in fields}
    proposed = next((fields[task].code[:3] for task in ("site", "subsite") if task in fields), "")
    site = answers.get("site", proposed)
    fields = dict(fields)
    if proposed and site != proposed:
        # These rested on the model's own site.
        for task in ("subsite", "laterality") if (site in PAIRED) != (proposed in PAIRED) else ("subsite",):
            if task in fields:
                fields[task] = Field("", 0.0, "", _OTHER_SITE)
    return fields | {task: Field(code, None, REGISTRAR, "") for task, code in answers.items() if task in fields}
