"""Hands open work to registrars, in a workbook."""

import json
from collections import Counter
from collections.abc import Iterator
from itertools import islice

import sqlalchemy as sa

from ml_project.casebook.database import tables
from ml_project.casebook.database.connection import Casebook, rows_with
from ml_project.casebook.fields import REOPENED
from ml_project.casebook.intake.messages import patients_of_rows
from ml_project.casebook.standing import WORKABLE, Report, View
from ml_project.reading.limits import BATCH_ROWS
from ml_project.writing.excel import new_workbook
from ml_project.writing.whole_file import whole_file
from ml_project.writing.workbook.rows import BLIND_AUDIT, NO_EVIDENCE, Evidence, ReviewRow, tasks_of_the_year
from ml_project.writing.workbook.sheet import ReviewSheet

_BESIDE_AN_AUDIT = "Another report of this patient is in a blind audit, so no proposals are shown. Code every field."
_CHANGED = "The lab has changed this report since it was answered. Enter each code that you confirm or change."


def hand_out(casebook: Casebook, out: str, limit: int | None, again: bool) -> Counter[str]:
    """Audits come first, and then the oldest reports. With `again`, also those that were handed out before.

    The file is in place before its rows are recorded as handed out, so a kill may repeat work but never loses any.
    """
    counts: Counter[str] = Counter()
    with casebook.change() as change, whole_file(out) as stream, new_workbook(stream) as book:
        view = View(change.connection, change.id)
        sheet = ReviewSheet(book, view.tasks)
        in_audit = _patients_in_audit(view)
        chosen = islice(_open_work(view, again), limit)
        while reports := list(islice(chosen, BATCH_ROWS)):
            rows = _rows(view, reports, in_audit)
            for row in rows:
                sheet.add(row)
            handouts = [
                {"report": one.row.report, "decision": one.row.id, "text_key": one.row.text_key, "blind": not row.codes}
                for one, row in zip(reports, rows, strict=True)
            ]
            change.add(tables.handouts, handouts)
            counts.update("audit" if report.awaits_audit else "review" for report in reports)
        sheet.finish()
    return counts


def _patients_in_audit(view: View) -> set[str]:
    patients: set[str] = set()
    for page in view.pages(tables.is_drawn(tables.decisions.c)):
        patients.update(_patients([report for report in page if report.awaits_audit]))
    return patients - {""}


def _open_work(view: View, again: bool) -> Iterator[Report]:
    decisions = tables.decisions.c
    yield from (report for report in _open(view, tables.is_drawn(decisions), again) if report.awaits_audit)
    # An answer can open a report that the model had coded in full.
    may_be_open = (decisions.decision != "auto") | sa.exists().where(tables.answers.c.report == decisions.report)
    yield from (report for report in _open(view, may_be_open, again) if not report.awaits_audit)


def _open(view: View, condition: sa.ColumnElement[bool], again: bool) -> Iterator[Report]:
    handouts = tables.handouts.c
    versions = tables.versions.c
    handed_out = sa.exists().where(handouts.report == versions.report, handouts.text_key == versions.text_key)
    for page in view.pages(condition, versions.state.in_(WORKABLE), sa.true() if again else ~handed_out):
        yield from (report for report in page if report.is_open)


def _patients(reports: list[Report]) -> list[str]:
    return patients_of_rows(report.row for report in reports)


def _rows(view: View, reports: list[Report], in_audit: set[str]) -> list[ReviewRow]:
    decisions = (report.row.id for report in reports)
    stored = rows_with(view.connection, sa.select(tables.evidence), tables.evidence.c.decision, decisions)
    evidence = {row.decision: Evidence(**json.loads(row.content)) for row in stored}
    rows = []
    for report, text, patient in zip(reports, view.texts(reports), _patients(reports), strict=True):
        ids = report.row._asdict()
        needed = tasks_of_the_year(report.model.tasks, report.row.year)
        if report.awaits_audit or (text and patient in in_audit):
            rows.append(ReviewRow(ids, text, BLIND_AUDIT if report.awaits_audit else _BESIDE_AN_AUDIT, needed))
            continue
        why = _CHANGED if report.reopened else ""
        codes = {task: field.code for task, field in report.fields.items()}
        reasons = {task: field.reason for task, field in report.fields.items() if not field.source}
        needed = [task for task in report.model.required if task in reasons]
        needed += [task for task, field in report.fields.items() if field.reason == REOPENED]
        rows.append(ReviewRow(ids, text, why, needed, codes, reasons, evidence.get(report.row.id, NO_EVIDENCE)))
    return rows
