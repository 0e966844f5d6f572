"""The monitor's page, and its words for the terminal."""

import shlex
from datetime import date, timedelta

import pandas as pd

from ml_project import __version__
from ml_project.casebook.watch.drift import NEW_LAB, SIGNS
from ml_project.casebook.watch.look import AUDITS_FOR_EVIDENCE, RAISED_SHARE
from ml_project.casebook.watch.totals import ALL_LABS, LATEST_REPORTS, SMALL_LABS, Alarm, Totals
from ml_project.statistics.percentages import goal, percent
from ml_project.writing.workbook.wording import plain_reason
from pipelines.presentation.decisions import DECISIONS
from pipelines.presentation.templates import template

_MONTHS_SHOWN = 12
_REASONS_SHOWN = 12


def headline_month(totals: Totals, today: date) -> str:
    """Last month or, if no report is from then, the latest that has any."""
    months = set(totals.volume.month)
    last = f"{today.replace(day=1) - timedelta(days=1):%Y-%m}"
    if last in months or not months:
        return last
    not_in_the_future = [month for month in months if month <= f"{today:%Y-%m}"]
    return max(not_in_the_future, default=min(months))


def by_lab(totals: Totals, month: str) -> pd.DataFrame:
    """The month's decisions at all labs, and then at each, largest first."""
    labs = totals.volume[totals.volume.month == month].set_index("lab")[DECISIONS]
    labs["reports"] = labs.sum(axis=1)
    return pd.concat([labs.sum().to_frame(ALL_LABS).T, labs.sort_values("reports", ascending=False, kind="stable")])


def _month_name(month: str, form: str = "%B %Y") -> str:
    return date.fromisoformat(f"{month}-01").strftime(form)


def headline(totals: Totals, today: date) -> str:
    month = headline_month(totals, today)
    found = by_lab(totals, month).iloc[0]
    if not found.reports:
        return "The casebook has no reports yet."
    share = percent(found.auto / found.reports)
    return f"{_month_name(month)}: {share} of {found.reports:,} reports were coded automatically."


def advice(alarm: Alarm) -> tuple[str, str, str]:
    """What has happened, what to do, and the command that ends the alarm by hand."""
    where = {ALL_LABS: "all labs", SMALL_LABS: "a lab with under five patients"}.get(alarm.lab_name, alarm.lab_name)
    words = ["pathcoder", "lift", *(["--task", alarm.task] if alarm.task else [])]
    if alarm.lab_name != ALL_LABS:
        words += ["--lab", alarm.lab.facility if alarm.lab else "LAB"]
    if alarm.lab and alarm.lab.registry:
        words += ["--registry", alarm.lab.registry]
    command = shlex.join([*words, "--reason", "TEXT"])
    if alarm.task:
        what = f"{alarm.task.capitalize()} is suspended at {where} since {alarm.since:%Y-%m-%d}: {alarm.why}."
        todo = (
            "New reports go to a registrar for this field. Codes that were accepted before stay in the export, so have "
            "them checked. Compare the audit's answers with the model's codes: if the model is wrong, train or "
            "adapt on the casebook, since a new model ends the suspension. If the answers were wrong, lift it:"
        )
        return what, todo, command
    what = f"Drift at {where} since {alarm.since:%Y-%m-%d}: {alarm.why}."
    check = (
        "Check that its reports are read well"
        if alarm.why == NEW_LAB
        else "Ask whether its template or its cases have changed"
    )
    todo = (
        f"Nothing is suspended. {goal(RAISED_SHARE)} of its reports are drawn for audit until "
        f"{AUDITS_FOR_EVIDENCE} have been coded blind, and {alarm.audits} have been. "
        f"{check}, and keep the audits answered. To end it sooner:"
    )
    return what, todo, command


def page(totals: Totals, target: float, today: date) -> str:
    month = headline_month(totals, today)
    months = sorted({one for one in totals.volume.month if one <= max(month, f"{today:%Y-%m}")})[-_MONTHS_SHOWN:]
    tables = {one: by_lab(totals, one) for one in months}
    reasons = totals.reasons[totals.reasons.month == month].head(_REASONS_SHOWN)
    accuracy = {(row.lab, row.task): row for row in totals.accuracy.itertuples()}
    return template("monitor.html", month=_month_name).render(
        totals=totals,
        headline=headline(totals, today),
        month=month,
        latest=by_lab(totals, month),
        months=tables,
        labs=[ALL_LABS, *sorted({lab for table in tables.values() for lab in table.index[1:]})],
        alarms=[(alarm, *advice(alarm)) for alarm in totals.alarms],
        reasons=[(plain_reason(row.reason), row.reports) for row in reasons.itertuples()],
        accuracy=accuracy,
        audited_labs=list(dict.fromkeys(totals.accuracy.lab)),
        tasks=[task for task in totals.tasks if task in set(totals.accuracy.task)],
        signs=list(SIGNS),
        latest_reports=LATEST_REPORTS,
        target=target,
        today=today,
        version=__version__,
    )
