"""Accuracy, from blind answers to the random audit alone, and the alarm when it is shown to be below the target."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta
from typing import NamedTuple

import numpy as np
import pandas as pd
import sqlalchemy as sa

from ml_project.casebook.database import tables
from ml_project.casebook.intake.messages import patients_of_rows
from ml_project.casebook.labels import YES, is_unreportable, labels_from
from ml_project.casebook.standing import View
from ml_project.casebook.watch.measures import Lab, Stream
from ml_project.statistics.alarms import cusum, cusum_limit
from ml_project.tasks.catalogue import REPORTABLE

COLUMNS = ["model", "registry", "facility", "task", "patient", "change", "time", "draw", "chance", "wrong"]
_FEWEST_CODES_A_YEAR = 50_000
"""The limits allow for this many audited codes in a year, or for as many as the last year had if that is more."""


class CusumTest(NamedTuple):
    multiple: int
    """The test is quickest to find an error rate of this many times the one that the target allows."""
    risk: float
    """Its share of the 5% risk of any false alarm in a year."""

    def heights(self, wrong: np.ndarray, target: float) -> np.ndarray:
        return cusum(wrong, 1 - target, self._feared(target))

    def limit(self, target: float, codes_in_a_year: int) -> float:
        return cusum_limit(self._feared(target), max(codes_in_a_year, _FEWEST_CODES_A_YEAR), self.risk)

    def _feared(self, target: float) -> float:
        """The error rate to look for. The cap keeps it below 1 where the target is low."""
        return min(self.multiple * (1 - target), 1 - target / 2)


# One lab has few audits, so its test looks for a fall from 97% to 88%. All labs together can show a fall to 94%.
AT_A_LAB = CusumTest(multiple=4, risk=0.04)
OVERALL = CusumTest(multiple=2, risk=0.01)


def audited_codes(view: View) -> pd.DataFrame:
    """A row for each accepted code that a blind answer has judged, in the order of the answers."""
    answers = tables.answers.c
    decisions = tables.decisions.c
    versions = tables.versions.c
    whose = (versions[name] for name in ("registry", "facility", "patient_id", "patient_scope"))
    query = (
        sa.select(tables.decisions, *whose, answers.task, answers.code, tables.changes.c.time)
        .select_from(tables.answers)
        .join(tables.decisions, decisions.id == answers.decision)
        .join(tables.versions, versions.id == decisions.version)
        .join(tables.changes, tables.changes.c.id == answers.change)
        .where(answers.blind, answers.change <= view.as_of, tables.is_drawn(decisions))
        .order_by(answers.id)
    )
    audits: dict[int, sa.Row] = {}
    given = defaultdict(list)
    for row in view.connection.execute(query):
        audits.setdefault(row.id, row)
        given[row.id].append((row.task, row.code))
    patients = patients_of_rows(audits.values())
    codes = []
    for row, patient in zip(audits.values(), patients, strict=True):
        about = row._asdict() | {
            "patient": patient or str(row.report),
            "draw": row.audit_draw,
            "chance": row.audit_chance,
            "model": view.models[row.model].original,
        }
        codes += [about | {"task": task, "wrong": wrong} for task, wrong in _judged(row, labels_from(given[row.id]))]
    # A patient's reports tend to be right or wrong together, so only the first counts.
    return pd.DataFrame(codes, columns=COLUMNS).drop_duplicates(["model", "task", "patient"]).astype({"wrong": bool})


def _judged(decision: sa.Row, labels: dict[str, str]) -> Iterator[tuple[str, bool]]:
    """Any code at all is wrong for a report that has nothing to code."""
    reasons = json.loads(decision.reasons)
    labels = {REPORTABLE: YES} | labels
    for task, code in json.loads(decision.codes).items():
        if task not in reasons and (task in labels or is_unreportable(labels)):
            yield task, code != labels.get(task)


def fair_sample(codes: pd.DataFrame) -> pd.DataFrame:
    """Those that the lowest audit share would have drawn too, so that no lab counts more than its reports do."""
    return codes[codes.draw < codes.chance.min()]


def failing_streams(
    codes: pd.DataFrame, target: float, suspended: set[Stream], lifted: Mapping[Stream, int], now: datetime
) -> list[Stream]:
    """Those newly shown to be below the target. A stream starts afresh after the change that `lifted` gives for it.

    A lab that has failed by itself is left out of the test of all labs, which is about the codes still being accepted.
    """
    in_a_year = int((codes.time > now - timedelta(days=365)).sum())

    def fails(own: pd.DataFrame, test: CusumTest) -> bool:
        return bool((test.heights(own.wrong.to_numpy(), target) >= test.limit(target, in_a_year)).any())

    failing = []
    still_accepted = pd.Series(False, codes.index)
    for (model, task, *lab), own in codes.groupby(["model", "task", "registry", "facility"]):
        stream = Stream(int(model), task, Lab(*lab))
        at_all_labs = stream._replace(lab=None)
        own = own[own.change > max(lifted.get(stream, 0), lifted.get(at_all_labs, 0))]
        if stream in suspended or at_all_labs in suspended:
            continue
        if fails(own, AT_A_LAB):
            failing.append(stream)
        else:
            still_accepted[own.index] = True
    for (model, task), own in codes[still_accepted].groupby(["model", "task"]):
        if fails(fair_sample(own), OVERALL):
            failing.append(Stream(int(model), task, None))
    return failing
