"""Which of the casebook's reports are one tumour, and a row for each tumour."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date

import pandas as pd
import sqlalchemy as sa

from ml_project.casebook.database import tables
from ml_project.casebook.database.connection import rows_with
from ml_project.casebook.intake.messages import patients_of
from ml_project.casebook.output.export import Line, changed_reports, key_of, line_of, table_of
from ml_project.casebook.standing import WORKABLE, Report, View, decision_on
from ml_project.reading.limits import BATCH_ROWS
from ml_project.selection.fields import Fields
from ml_project.selection.tumors.agreement import by_agreement, opened, shows_cancer
from ml_project.selection.tumors.thresholds import at_thresholds
from ml_project.tasks.catalogue import REPORTABLE
from ml_project.writing.predictions import FOR_NAACCR

CLOSE_DAYS = 120
IN_DOUBT = "the patient has other cancer reports, and a registrar must say how many tumours there are"
_GONE = "its reports were withdrawn, or now belong to another tumour"


def _is_dismissed(report: Report) -> bool:
    return report.answers.get(REPORTABLE) == "0"


def _shows_cancer(report: Report) -> bool:
    return not _is_dismissed(report) if report.answers else shows_cancer(report.fields)


def _fields(voters: list[Report]) -> Fields:
    """A model's thresholds for tumours hold for those like its evidence: numbered, and with several reports.

    It must have coded them all, and no registrar have had a say.
    """
    fields, model = by_agreement([report.fields for report in voters]), voters[0].model
    its_own = all(report.model == model and not report.answers and not report.reopened for report in voters)
    if len(voters) > 1 and voters[0].row.tumor_id and its_own:
        return at_thresholds([fields], model.tumor_thresholds)[0]
    return fields


def _line(reports: list[Report], in_doubt: bool) -> Line:
    """Under the ids of its first report that shows cancer."""
    voters = list(filter(_shows_cancer, reports)) or [report for report in reports if not _is_dismissed(report)]
    first, last = voters[0], max(voters, key=lambda report: report.row.id)
    fields = _fields(voters)
    decision = decision_on(fields, last.model.required)
    if in_doubt:
        fields = {task: field._replace(reason=IN_DOUBT) for task, field in opened(fields, IN_DOUBT).items()}
        decision = "review"
    line = line_of(first)
    ids = {**line.ids, "report_ids": "; ".join(report.row.report_id for report in reports)}
    return Line(ids, fields, decision, last.model.digest, any(one.awaits_audit for one in reports), line.status)


def _site_and_side(report: Report) -> tuple[str, str]:
    codes = {task: field.code for task, field in report.fields.items()}
    return codes.get("site") or codes.get("subsite", "")[:3], codes.get("laterality", "")


def _belongs(report: Report, first: Report) -> bool:
    """Whether two reports without a tumour's number are close in time, and agree on site and side."""
    ours, theirs = _site_and_side(report), _site_and_side(first)
    dates = [date.fromisoformat(one.row.date) for one in (report, first) if len(one.row.date) == len("2024-02-01")]
    return bool(ours[0]) and ours == theirs and len(dates) == 2 and abs(dates[0] - dates[1]).days <= CLOSE_DAYS


def _of_one_patient(reports: list[Report]) -> list[Line]:
    numbered = defaultdict(list)
    unnumbered: list[list[Report]] = []
    for report in sorted(reports, key=lambda one: (one.row.date or "~", one.row.facility, one.row.report_id)):
        if report.row.tumor_id:
            numbered[report.row.tumor_id].append(report)
        elif _shows_cancer(report):
            if group := next((group for group in unnumbered if _belongs(report, group[0])), None):
                group.append(report)
            else:
                unnumbered.append([report])
    lines = [_line(group, in_doubt=False) for group in numbered.values() if not all(map(_is_dismissed, group))]
    in_doubt = len(lines) + len(unnumbered) > 1
    return lines + [_line(group, in_doubt) for group in unnumbered]


def tumors_among(reports: Sequence[Report]) -> list[Line]:
    """Given all the reports of some patients. A report that names no patient stands alone."""
    reports = [report for report in reports if report.row.state in WORKABLE]
    by_patient = defaultdict(list)
    for report, patient in zip(reports, patients_of([report.row._asdict() for report in reports]), strict=True):
        by_patient[patient or report.row.report].append(report)
    return [line for own in by_patient.values() for line in _of_one_patient(own)]


def export_tumors(view: View, since: int | None) -> Iterator[pd.DataFrame]:
    yield table_of([], view.tasks, ["report_ids"])
    for lines in _all(view) if since is None else _changes(view, since):
        yield table_of(lines, view.tasks, ["report_ids", *FOR_NAACCR])


def _all(view: View) -> Iterator[list[Line]]:
    patient = tables.versions.c.patient_id
    query = sa.select(patient).distinct().order_by(patient).limit(BATCH_ROWS)
    last = ""
    while ids := view.connection.scalars(query.where(patient > last)).all():
        last = ids[-1]
        yield tumors_among(view.reports_with(patient, ids))
    yield from map(tumors_among, view.pages(patient == ""))


def _changes(view: View, since: int) -> Iterator[list[Line]]:
    """The tumours that have gone, and then those that are new or differ."""
    versions = tables.versions.c
    changed = changed_reports(view, since)
    ids = {
        row.patient_id for row in rows_with(view.connection, sa.select(versions.patient_id), versions.report, changed)
    }

    def tumors(when: View) -> dict[int, Line]:
        alone = [one for one in when.reports_with(tables.decisions.c.report, changed) if not one.row.patient_id]
        lines = tumors_among([*when.reports_with(versions.patient_id, ids - {""}), *alone])
        return {line.ids["report"]: line for line in lines}

    before, now = tumors(View(view.connection, since)), tumors(view)
    keys = set(map(key_of, now.values()))
    yield [line.withdrawn(_GONE) for line in before.values() if key_of(line) not in keys]
    yield [line for first, line in now.items() if line != before.get(first)]
