"""The casebook as a source of labelled reports. Only a registrar's answer is a label."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import pandas as pd
import sqlalchemy as sa

from ml_project.casebook.database import tables
from ml_project.casebook.database.connection import Casebook, rows_with
from ml_project.casebook.labels import NO, YES, labels_from
from ml_project.casebook.standing import Report, View
from ml_project.data.corpus import TRAIN_ONLY
from ml_project.reading.linking.versions import CURRENT
from ml_project.reading.log import ReadLog
from ml_project.reading.reports import REPORT_COLUMNS
from ml_project.tasks.catalogue import REPORTABLE


def labelled_reports(casebook: Casebook, tasks: Sequence[str], log: ReadLog) -> Iterator[pd.DataFrame]:
    """The answered reports. Those that are no fair sample of the feed are marked in the column TRAIN_ONLY.

    The fair sample is the blind answers to the audit. A lab whose audit share was raised would count too often in it,
    so it keeps only the reports that the lowest share would have drawn too. It has the blind answers as its labels.
    """
    view = View(casebook.connection, casebook.latest_change())
    answers = tables.answers.c
    decisions = tables.decisions.c
    lowest = sa.select(sa.func.min(decisions.audit_chance)).where(decisions.audit_chance > 0)
    lowest_share = view.connection.scalar(lowest) or 0
    # A model can learn what is reportable only if both kinds are labelled, and nobody enters "yes" beside a site.
    any_unreportable = view.connection.scalar(
        sa.select(sa.exists().where(answers.task == REPORTABLE, answers.code == NO))
    )
    implied = {REPORTABLE: YES} if any_unreportable else {}
    answered = sa.exists().where(answers.report == decisions.report)
    for page in view.pages(answered, tables.versions.c.state == CURRENT):
        reports = [report for report in page if report.answers]
        blind = _blind_labels(view, reports)
        rows = []
        for report, text in zip(reports, view.texts(reports), strict=True):
            row = report.row
            is_fair = tables.is_drawn(row) and row.audit_draw < lowest_share and bool(blind[row.report])
            labels = implied | (blind[row.report] if is_fair else report.answers)
            ids = row._asdict() | {"text": text, "date": row.date or row.diagnosis_date}
            rows.append(ids | {task: labels.get(task, "") for task in tasks} | {TRAIN_ONLY: not is_fair})
        log.count("reports", len(rows))
        log.count("blind_audits", sum(not row[TRAIN_ONLY] for row in rows))
        if rows:
            yield pd.DataFrame(rows)[[*REPORT_COLUMNS, *tasks, "patient_scope", TRAIN_ONLY]]


def _blind_labels(view: View, reports: list[Report]) -> dict[int, dict[str, str]]:
    answers = tables.answers.c
    query = sa.select(tables.answers).where(answers.blind, answers.change <= view.as_of).order_by(answers.id)
    given = defaultdict(list)
    for row in rows_with(view.connection, query, answers.report, (report.row.report for report in reports)):
        given[row.report, row.text_key].append((row.task, row.code))
    return {report.row.report: labels_from(given[report.row.report, report.row.text_key]) for report in reports}
