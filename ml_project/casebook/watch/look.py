"""One look at the casebook: finds the alarms, and takes the measures that they call for."""

from dataclasses import dataclass
from typing import Any

import pandas as pd
import sqlalchemy as sa

from ml_project.casebook.database import tables
from ml_project.casebook.database.connection import Casebook, Change, now
from ml_project.casebook.standing import WORKABLE, View, in_pages, standing
from ml_project.casebook.watch import drift
from ml_project.casebook.watch.accuracy import audited_codes, failing_streams
from ml_project.casebook.watch.measures import LIFT, LOWER, RAISE, SUSPEND, Lab, Measures, take
from ml_project.reading.linking.versions import CURRENT

RAISED_SHARE = 0.2
AUDITS_FOR_EVIDENCE = 100
"""A raised share ends when this many of the lab's later reports have been coded blind."""
_PAGE_ROWS = 50_000
_MONTH_CHARACTERS = len("2024-02")


@dataclass(frozen=True)
class Look:
    view: View
    reports: pd.DataFrame
    """A row for each report that stands, without its ids."""
    audited: pd.DataFrame
    measures: Measures
    models_in_use: set[int]
    """For each registry, the model that coded its latest report."""

    @property
    def originals_in_use(self) -> set[int]:
        return {self.view.models[model].original for model in self.models_in_use}


def look(casebook: Casebook, target: float) -> Look:
    view = View(casebook.connection, casebook.latest_change())
    reports = _reports(view)
    audited = audited_codes(view)
    in_use = set(reports.sort_values("id").groupby("registry", observed=True).model.last().tolist())
    with casebook.change() as change:
        measures = Measures.read(change.connection)
        lifted = {stream: row.change for stream, row in measures.of_streams.items() if row.action == LIFT}
        for stream in failing_streams(audited, target, set(measures.suspended), lifted, now()):
            take(change, SUSPEND, "the blind audit shows that it is below the target", stream)
        _watch_labs(change, view, reports, measures)
        return Look(view, reports, audited, Measures.read(change.connection), in_use)


def _reports(view: View) -> pd.DataFrame:
    decisions = tables.decisions.c
    versions = tables.versions.c
    texts: list[Any] = [decisions.decision, decisions.reasons, versions.state, versions.registry, versions.facility]
    texts.append(sa.func.substr(versions.date, 1, _MONTH_CHARACTERS).label("month"))
    numbers = [
        decisions[name] for name in ("id", "report", "change", "model", "audit_draw", "audit_chance", *drift.SIGNS)
    ]
    query = standing(view.as_of).with_only_columns(*texts, *numbers).where(versions.state.in_(WORKABLE))
    names = [column.name for column in (*texts, *numbers)]
    pages = [pd.DataFrame(rows, columns=names) for rows in in_pages(view.connection, query, _PAGE_ROWS)]
    reports = pd.concat(pages, ignore_index=True) if pages else pd.DataFrame(columns=names)
    changes = view.connection.execute(sa.select(tables.changes.c.id, tables.changes.c.started)).all()
    started = pd.Series([row.started for row in changes], [row.id for row in changes], "datetime64[us]")
    reports["ingest"] = started.reindex(reports.change).to_numpy()
    # A report whose date has no month counts in the month of its ingest.
    coded_in = started.dt.strftime("%Y-%m").reindex(reports.change).to_numpy()
    reports["month"] = reports.month.where(reports.month.map(len) == _MONTH_CHARACTERS, coded_in)
    return reports


def _watch_labs(change: Change, view: View, reports: pd.DataFrame, measures: Measures) -> None:
    # The order within one ingest is that of its files, which may be sorted by anything. The draw shuffles it.
    coded = reports[reports.state == CURRENT].sort_values(["ingest", "audit_draw"])
    arrivals = coded.groupby("ingest").size()
    for (registry, facility), own in coded.groupby(["registry", "facility"]):
        lab = Lab(registry, facility)
        latest = measures.of_labs.get(lab)
        if latest and latest.action == RAISE:
            if audits_since(view, lab, latest.change) >= AUDITS_FOR_EVIDENCE:
                take(change, LOWER, "the audit has given its evidence", lab)
            continue
        model = own.model.iloc[-1]
        if not latest and facility not in view.models[model].labs and _started_late(own, arrivals):
            take(change, RAISE, drift.NEW_LAB, lab, RAISED_SHARE)
            continue
        if latest:  # After an alarm, the lab's past starts again.
            own = own[own.change > latest.change]
        if why := drift.departure(own[own.model == model]):
            take(change, RAISE, why, lab, RAISED_SHARE)


def _started_late(of_lab: pd.DataFrame, arrivals: pd.Series) -> bool:
    own_arrivals = of_lab.groupby("ingest").size().reindex(arrivals.index, fill_value=0)
    return drift.started_late(arrivals.to_numpy(), own_arrivals.to_numpy())


def audits_since(view: View, lab: Lab, change: int) -> int:
    """The lab's reports that were drawn after that change, and have a blind answer."""
    answers = tables.answers.c
    decisions = tables.decisions.c
    versions = tables.versions.c
    query = (
        sa.select(sa.func.count(answers.report.distinct()))
        .join(tables.decisions, decisions.id == answers.decision)
        .join(tables.versions, versions.id == decisions.version)
        .where(answers.blind, answers.change > change, decisions.change > change)
        .where(tables.is_drawn(decisions))
        .where(versions.registry == lab.registry, versions.facility == lab.facility)
    )
    return view.connection.scalar(query) or 0
