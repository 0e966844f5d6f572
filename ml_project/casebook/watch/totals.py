"""What a look found, in totals that name no patient."""

import json
from collections import Counter
from dataclasses import dataclass
from datetime import datetime

import pandas as pd
import sqlalchemy as sa

from ml_project.casebook.database import tables
from ml_project.casebook.standing import View
from ml_project.casebook.watch import drift
from ml_project.casebook.watch.accuracy import fair_sample
from ml_project.casebook.watch.look import Look, audits_since
from ml_project.casebook.watch.measures import Lab
from ml_project.reading.linking.versions import CURRENT, UNREADABLE
from ml_project.statistics.bounds import lower_bound, upper_bound

ALL_LABS = "All labs"
SMALL_LABS = "Labs with under five patients"
_FEWEST_PATIENTS = 5
_REPORTS_FOR_A_PATIENT = 5
"""Reports that name no patient may all be one person's."""
_ONE_SIDE = 0.975  # of a two-sided 95% interval
LATEST_REPORTS = 200


@dataclass(frozen=True)
class Alarm:
    lab: Lab | None
    """None for all labs, and for one that is too small to be named."""
    lab_name: str
    task: str | None
    """The task that is suspended. None for drift."""
    since: datetime
    why: str
    audits: int = 0
    """For drift, the blind answers that the raised share has brought."""


@dataclass(frozen=True)
class Totals:
    volume: pd.DataFrame
    """Reports by `month` and `lab`, in a column for each decision."""
    reasons: pd.DataFrame
    """The `reports` that were not `auto`, by `month` and `reason`. A report can have several."""
    accuracy: pd.DataFrame
    """For the models in use, by `lab` and `task`: `audited`, `accuracy`, and a 95% interval from `lower` to `upper`."""
    drift: pd.DataFrame
    """By `lab`: its `reports` under its present model, each sign before and of late, and `audit_share`."""
    alarms: list[Alarm]
    models: list[str]
    tasks: list[str]
    unreadable: int
    audits_waiting: int


def totals_of(look: Look) -> Totals:
    names = _lab_names(look.view)
    reports = _with_lab(look.reports, names)
    volume = reports.groupby(["month", "lab", "decision"]).size().unstack(fill_value=0)
    drawn = tables.is_drawn(tables.decisions.c)
    return Totals(
        volume=volume.reindex(columns=["auto", "partial", "review"], fill_value=0).reset_index(),
        reasons=_reasons(reports, look.view),
        accuracy=_accuracy(_with_lab(look.audited[look.audited.model.isin(look.originals_in_use)], names)),
        drift=_drift(reports[(reports.state == CURRENT) & (reports.lab != SMALL_LABS)], look),
        alarms=_alarms(look, names),
        models=sorted(look.view.models[model].digest for model in look.models_in_use),
        tasks=look.view.tasks,
        unreadable=int((reports.state == UNREADABLE).sum()),
        audits_waiting=sum(one.awaits_audit and one.is_open for page in look.view.pages(drawn) for one in page),
    )


def _lab_names(view: View) -> dict[Lab, str]:
    """A value that few patients share may be anything, even a person's name, so such labs have none here."""
    versions = tables.versions.c
    patients = sa.func.count(sa.func.nullif(versions.patient_id, "").distinct())
    unnamed = sa.func.count(sa.case((versions.patient_id == "", versions.report)).distinct())
    query = sa.select(versions.registry, versions.facility, patients, unnamed).group_by(
        versions.registry, versions.facility
    )
    labs = [
        Lab(registry, facility)
        for registry, facility, named, others in view.connection.execute(query)
        if named + others // _REPORTS_FOR_A_PATIENT >= _FEWEST_PATIENTS
    ]
    several = len({lab.registry for lab in labs}) > 1
    return {lab: _lab_name(lab, with_registry=several) for lab in labs}


def _lab_name(lab: Lab, with_registry: bool) -> str:
    name = lab.facility or "No lab given"
    return f"{name} ({lab.registry})" if with_registry and lab.registry else name


def _with_lab(table: pd.DataFrame, names: dict[Lab, str]) -> pd.DataFrame:
    labs = zip(table.registry.tolist(), table.facility.tolist(), strict=True)
    return table.assign(lab=[names.get(Lab(*lab), SMALL_LABS) for lab in labs])


def _reasons(reports: pd.DataFrame, view: View) -> pd.DataFrame:
    """Only the reasons of required tasks, which are what makes a registrar open a report."""
    counts: Counter[tuple[str, str]] = Counter()
    kinds = reports[reports.decision != "auto"].groupby(["month", "model", "state", "reasons"]).size()
    for (month, model, state, reasons), number in kinds.items():
        own = {why for task, why in json.loads(reasons).items() if task in view.models[model].required}
        # The cause of a rejection is for whoever runs `ingest`, and may describe the record.
        counts.update({(month, why): number for why in (own if state == CURRENT else ["the record could not be read"])})
    return pd.DataFrame(
        [(*key, number) for key, number in counts.most_common()], columns=["month", "reason", "reports"]
    )


def _accuracy(codes: pd.DataFrame) -> pd.DataFrame:
    overall = fair_sample(codes).assign(lab=ALL_LABS)
    rows = []
    for part in (overall, codes.sort_values("lab")):
        for (lab, task), wrong in part.groupby(["lab", "task"], sort=False).wrong:
            right = int((~wrong).sum())
            total = len(wrong)
            lower = lower_bound(right, total, _ONE_SIDE)
            upper = upper_bound(right, total, _ONE_SIDE)
            rows.append((lab, task, total, right / total, lower, upper))
    return pd.DataFrame(rows, columns=["lab", "task", "audited", "accuracy", "lower", "upper"])


def _drift(reports: pd.DataFrame, look: Look) -> pd.DataFrame:
    rows = []
    for name, of_lab in reports.sort_values(["ingest", "audit_draw"]).groupby("lab"):
        last = of_lab.iloc[-1]
        own = of_lab[of_lab.model == last.model].tail(drift.MOST_REPORTS)
        row = {"lab": name, "reports": int((of_lab.model == last.model).sum())}
        for sign in drift.SIGNS:
            row[f"{sign}_before"] = own[sign].iloc[:-LATEST_REPORTS].mean()
            row[sign] = own[sign].tail(LATEST_REPORTS).mean()
        row["audit_share"] = look.measures.audit_share(Lab(last.registry, last.facility)) or last.audit_chance
        rows.append(row)
    return pd.DataFrame(rows)


def _alarms(look: Look, names: dict[Lab, str]) -> list[Alarm]:
    def place(lab: Lab | None) -> tuple[Lab | None, str]:
        return (lab, names[lab]) if lab in names else (None, SMALL_LABS if lab else ALL_LABS)

    suspended = (
        (stream, row) for stream, row in look.measures.suspended.items() if stream.model in look.originals_in_use
    )
    alarms = [Alarm(*place(stream.lab), stream.task, row.time, row.note) for stream, row in suspended]
    for lab, row in look.measures.raised.items():
        alarms.append(Alarm(*place(lab), None, row.time, row.note, audits_since(look.view, lab, row.change)))
    return alarms
