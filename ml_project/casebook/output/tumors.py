"""Which of the casebook's reports are one tumour, and a row for each tumour."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date

import pandas as pd
import sqlalchemy as sa

from ml_project.casebook.database import tables
from ml_project.casebook.database.connection import rows_with
from ml_project.casebook.fields import decision_on
from ml_project.casebook.intake.messages import patients_of_rows
from ml_project.casebook.labels import is_unreportable
from ml_project.casebook.output.export import ExportRow, changed_reports, key_of, row_of, table_of
from ml_project.casebook.standing import WORKABLE, Report, View
from ml_project.reading.limits import BATCH_ROWS
from ml_project.reading.records.dates import is_full
from ml_project.selection.fields import Fields
from ml_project.selection.tumors.agreement import by_agreement, opened, shows_cancer
from ml_project.selection.tumors.thresholds import at_thresholds
from ml_project.writing.predictions import FOR_NAACCR

CLOSE_DAYS = 120
"""Reports without a tumour's number can be one tumour only within this many days of the first."""
IN_DOUBT = "the patient has other cancer reports, and a registrar must say how many tumours there are"
_GONE = "its reports were withdrawn, or now belong to another tumour"


def _is_unreportable(report: Report) -> bool:
    return is_unreportable(report.answers)


def _shows_cancer(report: Report) -> bool:
    return not _is_unreportable(report) if report.answers else shows_cancer(report.fields)


def _fields(reports: list[Report]) -> Fields:
    """The fields on which a tumour's reports agree.

    A model's thresholds for tumours were set on numbered tumours with several reports, so they hold only for those.
    That model must also have coded all the reports, and no registrar may have answered any.
    """
    fields = by_agreement([report.fields for report in reports])
    model = reports[0].model
    its_own = all(report.model == model and not report.answers and not report.reopened for report in reports)
    if len(reports) > 1 and reports[0].row.tumor_id and its_own:
        return at_thresholds([fields], model.tumor_thresholds)[0]
    return fields


def _tumor_row(reports: list[Report], in_doubt: bool) -> ExportRow:
    """Under the ids of its first report that shows cancer."""
    deciding = list(filter(_shows_cancer, reports)) or [report for report in reports if not _is_unreportable(report)]
    last_coded = max(deciding, key=lambda report: report.row.id)
    fields = _fields(deciding)
    decision = decision_on(fields, last_coded.model.required)
    if in_doubt:
        fields = {task: field._replace(reason=IN_DOUBT) for task, field in opened(fields, IN_DOUBT).items()}
        decision = "review"
    row = row_of(deciding[0])
    ids = {**row.ids, "report_ids": "; ".join(report.row.report_id for report in reports)}
    return ExportRow(
        ids, fields, decision, last_coded.model.digest, any(one.awaits_audit for one in reports), row.status
    )


def _site_and_side(report: Report) -> tuple[str, str]:
    codes = {task: field.code for task, field in report.fields.items()}
    return codes.get("site") or codes.get("subsite", "")[:3], codes.get("laterality", "")


def _belongs(report: Report, first: Report) -> bool:
    """Whether two reports without a tumour's number are close in time, and agree on site and side."""
    site, side = _site_and_side(report)
    if not site or (site, side) != _site_and_side(first):
        return False
    if not is_full(report.row.date) or not is_full(first.row.date):
        return False
    apart = date.fromisoformat(report.row.date) - date.fromisoformat(first.row.date)
    return abs(apart).days <= CLOSE_DAYS


def _earliest_first(report: Report) -> tuple[bool, str, str, str]:
    """Reports without a date come last."""
    return not report.row.date, report.row.date, report.row.facility, report.row.report_id


def _of_one_patient(reports: list[Report]) -> list[ExportRow]:
    numbered = defaultdict(list)
    unnumbered: list[list[Report]] = []
    for report in sorted(reports, key=_earliest_first):
        if report.row.tumor_id:
            numbered[report.row.tumor_id].append(report)
        elif _shows_cancer(report):
            if group := next((group for group in unnumbered if _belongs(report, group[0])), None):
                group.append(report)
            else:
                unnumbered.append([report])
    rows = [_tumor_row(group, in_doubt=False) for group in numbered.values() if not all(map(_is_unreportable, group))]
    in_doubt = len(rows) + len(unnumbered) > 1
    return rows + [_tumor_row(group, in_doubt) for group in unnumbered]


def tumors_among(reports: Sequence[Report]) -> list[ExportRow]:
    """Given all the reports of some patients. A report that names no patient stands alone."""
    reports = [report for report in reports if report.row.state in WORKABLE]
    by_patient = defaultdict(list)
    for report, patient in zip(reports, patients_of_rows(report.row for report in reports), strict=True):
        by_patient[patient or report.row.report].append(report)
    return [row for own in by_patient.values() for row in _of_one_patient(own)]


def export_tumors(view: View, since: int | None) -> Iterator[pd.DataFrame]:
    yield table_of([], view.tasks, ["report_ids"])
    for rows in _all(view) if since is None else _changes(view, since):
        yield table_of(rows, view.tasks, ["report_ids", *FOR_NAACCR])


def _all(view: View) -> Iterator[list[ExportRow]]:
    patient = tables.versions.c.patient_id
    query = sa.select(patient).distinct().order_by(patient).limit(BATCH_ROWS)
    last = ""
    while ids := view.connection.scalars(query.where(patient > last)).all():
        last = ids[-1]
        yield tumors_among(view.reports_with(patient, ids))
    yield from map(tumors_among, view.pages(patient == ""))


def _changes(view: View, since: int) -> Iterator[list[ExportRow]]:
    """The tumours that have gone, and then those that are new or differ."""
    versions = tables.versions.c
    changed = changed_reports(view, since)
    ids = {
        row.patient_id for row in rows_with(view.connection, sa.select(versions.patient_id), versions.report, changed)
    }

    def tumors(when: View) -> dict[int, ExportRow]:
        alone = [one for one in when.reports_with(tables.decisions.c.report, changed) if not one.row.patient_id]
        rows = tumors_among([*when.reports_with(versions.patient_id, ids - {""}), *alone])
        return {row.ids["report"]: row for row in rows}

    before = tumors(View(view.connection, since))
    now = tumors(view)
    keys = set(map(key_of, now.values()))
    yield [row.withdrawn(_GONE) for row in before.values() if key_of(row) not in keys]
    yield [row for first, row in now.items() if row != before.get(first)]
