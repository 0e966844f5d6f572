"""Labels from tumour records, joined to reports. A report whose tumour is in doubt stays unlabelled."""

import calendar
import datetime
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import pyarrow as pa

from ml_project.errors import InputError
from ml_project.reading.log import ReadLog
from ml_project.reading.options import ReadOptions
from ml_project.reading.records.columns import SLOTS
from ml_project.reading.records.normalise import first_filled
from ml_project.reading.reports import read_label_records
from ml_project.storage.addresses import Source

WINDOW_DAYS = 10
_IDENTITY = ("registry", "patient_id", "tumor_id")
_CAUSES = {
    "labels_unmatched": "no tumour record fits the report, so none gives it labels",
    "labels_outside_window": f"the report is {WINDOW_DAYS} days or more from every tumour of the patient",
    "labels_ambiguous": "more than one tumour record fits the report, so none gives it labels",
    "conflicting_labels": "the report and its tumour record disagree, so the label is left unknown",
}


class _Record(NamedTuple):
    """What a report or a tumour record says about whose it is, and when."""

    registry: str
    patient_id: str
    tumor_id: str
    year: str
    labels: tuple[str, ...]
    report_id: str
    facility: str
    date: str
    surgery_date: str


class LabelJoin:
    """Holds the tumour records, which have no text, in memory."""

    def __init__(self, sources: Sequence[Source], options: ReadOptions, log: ReadLog, tasks: Sequence[str]) -> None:
        self._tasks, self._log, self._active = tasks, log, bool(sources)
        self._by_report: dict[str, list[_Record]] = defaultdict(list)
        self._by_patient: dict[str, list[_Record]] = defaultdict(list)
        for records in read_label_records(sources, options, log, tasks):
            self._index(records)
        if not sources:
            return
        if not self._by_report and not self._by_patient:
            raise InputError(
                "No label record has a report_id or a patient_id to join on. "
                "Name the column so, or map it with `columns` in the config."
            )
        for name in ("labels_matched", "labels_unmatched", "labels_ambiguous"):
            log.count(name, 0)

    def _index(self, records: pa.RecordBatch) -> None:
        tumours = list(self._cases(records, ("diagnosis_date", "date", "year")))
        for tumour in tumours:
            if tumour.patient_id:
                self._by_patient[tumour.patient_id].append(tumour)
        for slot in SLOTS:
            numbers, labs = records[f"report_id{slot}"].to_pylist(), records[f"facility{slot}"].to_pylist()
            for tumour, number, lab in zip(tumours, numbers, labs, strict=True):
                if number:
                    self._by_report[number].append(tumour._replace(facility=lab) if slot else tumour)

    def _cases(self, records: pa.RecordBatch, dates: tuple[str, ...]) -> Iterator[_Record]:
        def values(array: pa.Array) -> list[str]:
            return list(map(sys.intern, array.to_pylist()))

        labels = [values(records[task]) for task in self._tasks]
        return map(
            _Record,
            *(values(records[name]) for name in (*_IDENTITY, "year")),
            zip(*labels, strict=True) if labels else [()] * len(records),
            values(records["report_id"]),
            values(records["facility"]),
            values(first_filled([records[name] for name in dates])),
            values(records["surgery_date"]),
        )

    def apply(self, records: pa.RecordBatch) -> pa.RecordBatch:
        """The reports with their tumours' labels, and with any registry, ids and year that they lacked."""
        if not self._active:
            return records
        names = (*_IDENTITY, "year", *self._tasks)
        outcomes: Counter[str] = Counter()
        rows = []
        reports = self._cases(records, ("date", "diagnosis_date", "year"))
        places = records.select(["file", "row", "has_id"]).to_pylist()
        for report, place in zip(reports, places, strict=True):
            outcome, tumours = self._find(report if place["has_id"] else report._replace(report_id=""))
            cases = [report, *tumours]
            labels = [set(said) - {""} for said in zip(*(case.labels for case in cases), strict=True)]
            if outcome == "labels_outside_window":
                outcomes["labels_unmatched"] += 1
            if outcome in _CAUSES:
                self._log.problem(outcome, _CAUSES[outcome], [(place["file"], place["row"], "")])
            else:
                outcomes[outcome] += 1
            for task, said in zip(self._tasks, labels, strict=True):
                if len(said) > 1:
                    cause = _CAUSES["conflicting_labels"]
                    self._log.problem("conflicting_labels", cause, [(place["file"], place["row"], task)])
            known = [next(filter(None, said), "") for said in zip(*(case[:4] for case in cases), strict=True)]
            rows.append(known + [said.pop() if len(said) == 1 else "" for said in labels])
        for outcome, number in outcomes.items():
            self._log.count(outcome, number)
        joined = dict(zip(names, map(pa.array, zip(*rows, strict=True)), strict=True))
        return pa.record_batch({name: joined.get(name, records[name]) for name in records.schema.names})

    def _find(self, report: _Record) -> tuple[str, list[_Record]]:
        tumours = [one for one in self._by_report.get(report.report_id, ()) if _names_report(one, report)]
        if not tumours:
            own = [one for one in self._by_patient.get(report.patient_id, ()) if _is_patients(one, report)]
            tumours = [one for one in own if _within_window(one, report)]
            if not tumours:
                return "labels_outside_window" if own else "labels_unmatched", []
        # Several records may be one tumour: a repeated export, or one file to a task.
        facts = zip(*((*one[:3], *one.labels) for one in tumours), strict=True)
        if len(tumours) > 1 and any(len(set(said) - {""}) > 1 for said in facts):
            return "labels_ambiguous", []
        return "labels_matched", tumours


def _differ(ours: str, theirs: str) -> bool:
    return bool(ours and theirs and ours != theirs)


def _names_report(tumour: _Record, report: _Record) -> bool:
    """A lab's patient number is not the registry's, so the patient counts only where the lab is unknown."""
    if _differ(tumour.registry, report.registry):
        return False
    if tumour.facility and report.facility:
        return tumour.facility == report.facility
    return not _differ(tumour.patient_id, report.patient_id)


def _is_patients(tumour: _Record, report: _Record) -> bool:
    if _differ(tumour.registry, report.registry) or _differ(tumour.tumor_id, report.tumor_id):
        return False
    if not (tumour.registry and report.registry) and _differ(tumour.facility, report.facility):
        return False
    # A record that names some other report is this one's too only if a tumour number or full dates say so.
    confirmed = (tumour.tumor_id and report.tumor_id) or len(tumour.date) == len(report.date) == len("2024-02-01")
    return bool(confirmed or not tumour.report_id)


def _within_window(tumour: _Record, report: _Record) -> bool:
    """Whether the specimen can have been taken within the window of the diagnosis or of the surgery."""
    if not tumour.date or not report.date:
        return True
    start, end = _days(report.date)
    spans = map(_days, filter(None, (tumour.date, tumour.surgery_date)))
    return any(max(first - end, start - last) < WINDOW_DAYS for first, last in spans)


@lru_cache(maxsize=65_536)
def _days(date: str) -> tuple[int, int]:
    """The first and the last day that a date, perhaps partial, can stand for."""
    year, month, day = [*map(int, date.split("-")), 0, 0][:3]
    first = datetime.date(year, month or 1, day or 1)
    last = datetime.date(year, month or 12, day or calendar.monthrange(year, month or 12)[1])
    return first.toordinal(), last.toordinal()
