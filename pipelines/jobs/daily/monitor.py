"""Looks at the casebook, and logs what it finds in totals."""

from datetime import date
from pathlib import Path

from ml_project.casebook.database.connection import open_casebook
from ml_project.casebook.watch import measures
from ml_project.casebook.watch.look import look
from ml_project.casebook.watch.totals import ALL_LABS, Totals, totals_of
from ml_project.writing.whole_file import whole_file
from pipelines.presentation.decisions import DECISIONS
from pipelines.presentation.monitor import advice, by_lab, headline, headline_month, page
from pipelines.tracking.runs import Run
from registry.history import Ledger
from registry.user import who


def _metrics(totals: Totals, today: date) -> dict[str, float]:
    month = by_lab(totals, headline_month(totals, today)).iloc[0]
    metrics = {
        "reports": totals.volume[DECISIONS].to_numpy().sum(),
        "month/reports": month.reports,
        "month/auto": month.auto,
        "audits_waiting": totals.audits_waiting,
        "suspensions": sum(bool(alarm.task) for alarm in totals.alarms),
        "drifting_labs": sum(not alarm.task for alarm in totals.alarms),
    }
    for row in totals.accuracy[totals.accuracy.lab == ALL_LABS].itertuples():
        figures = {
            "audited": row.audited,
            "accuracy": row.accuracy,
            "accuracy_lower": row.lower,
            "accuracy_upper": row.upper,
        }
        metrics |= {f"{row.task}/{name}": value for name, value in figures.items()}
    return {f"monitor/{name}": value for name, value in metrics.items()}


def monitor(run: Run, model_name: str, out: str | None) -> bool:
    """Whether an alarm stands. The target is that of the model name's policy."""
    target = Ledger(run.client, model_name).read().policy.accuracy
    with open_casebook("monitor", who()) as casebook:
        totals = totals_of(look(casebook, target))
    today = date.today()
    html = page(totals, target, today)
    run.text("monitor.html", html)
    run.metrics(_metrics(totals, today))
    run.tags({"alarms": len(totals.alarms)})
    print(headline(totals, today))
    for what, todo, command in map(advice, totals.alarms):
        print(f"\nALARM. {what}\n{todo}\n  {command}")
    if not totals.alarms:
        print("No alarm stands.")
    if out:
        with whole_file(out) as stream:
            stream.write(html.encode())
    print(f"\nThe page is {Path(out) if out else 'monitor.html, among the artifacts of the run'}.")
    return bool(totals.alarms)


def lift(task: str | None, lab: str | None, registry: str | None, reason: str) -> None:
    with open_casebook("lift", who()) as casebook, casebook.change() as change:
        measures.lift(change, task, lab, registry, reason)
    print(f"Lifted. New reports are {'coded' if task else 'drawn for audit'} as before the alarm.")
