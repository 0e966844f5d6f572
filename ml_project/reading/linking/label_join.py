"""Labels from tumour records, joined to reports. A report whose tumour is in doubt stays unlabelled."""

import calendar
import datetime
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, repeat
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ml_project.errors import InputError
from ml_project.reading.linking.identity import names_no_patient, names_no_report
from ml_project.reading.log import ReadLog
from ml_project.reading.options import ReadOptions
from ml_project.reading.records.arrays import first_filled, with_columns
from ml_project.reading.records.columns import SLOTS
from ml_project.reading.records.labels import with_grades_of_their_era
from ml_project.reading.records.sections import join_sections
from ml_project.reading.reports import read_label_records
from ml_project.storage.addresses import Source

WINDOW_DAYS = 10
# An id on more tumour records than this is nobody's, and comparing them all would take quadratic time.
_MOST_RECORDS_OF_AN_ID = 500
_FILLED_IN = ("registry", "patient_id", "patient_scope", "tumor_id", "year", "diagnosis_date")
_CAUSES = {
    "labels_unmatched": "no tumour record fits the report, so none gives it labels",
    "labels_outside_window": f"the report is {WINDOW_DAYS} days or more from every tumour of the patient",
    "labels_without_cancer": "the report states no cancer, and only its patient and date tie it to a tumour",
    "labels_ambiguous": "more than one tumour record fits the report, so none gives it labels",
    "conflicting_labels": "the report and its tumour record disagree, so the label is left unknown",
}

NoCancerTest = Callable[[pa.Array], np.ndarray]
"""For each text, whether it states no cancer."""


class _Record(NamedTuple):
    """What a report or a tumour record says about whose it is, and when."""

    registry: str
    patient_id: str
    patient_scope: str
    tumor_id: str
    year: str
    diagnosis_date: str
    registry_patient_id: str
    mrn: str
    report_id: str
    facility: str
    surgery_date: str
    date: str
    labels: tuple[str, ...]


class LabelJoin:
    """Holds the tumour records, which have no text, in memory."""

    def __init__(
        self,
        sources: Sequence[Source],
        options: ReadOptions,
        log: ReadLog,
        tasks: Sequence[str],
        states_no_cancer: NoCancerTest,
    ) -> None:
        self._tasks = tasks
        self._log = log
        self._states_no_cancer = states_no_cancer
        # Dicts, so that a record that is exported twice is held once.
        self._by_report: dict[str, dict[_Record, None]] = defaultdict(dict)
        self._by_patient: dict[str, dict[_Record, None]] = defaultdict(dict)
        self._active = bool(sources)
        if not sources:
            return
        for records in read_label_records(sources, options, log, tasks):
            self._index(records)
        if not self._by_report and not self._by_patient:
            raise InputError(
                "No label record has a report_id or a patient_id to join on. "
                "Name the column so, or map it with `columns` in the config."
            )
        for name in ("labels_matched", "labels_unmatched", "labels_ambiguous"):
            log.count(name, 0)

    def _index(self, records: pa.RecordBatch) -> None:
        tumours = list(self._records(records, ("diagnosis_date", "date", "year")))
        for tumour in tumours:
            for patient in _patient_ids(tumour):
                self._by_patient[patient][tumour] = None
        for slot in SLOTS:
            numbers = pc.if_else(names_no_report(records[f"report_id{slot}"]), "", records[f"report_id{slot}"])
            labs = records[f"facility{slot}"].to_pylist()
            for tumour, number, lab in zip(tumours, numbers.to_pylist(), labs, strict=True):
                if number:
                    self._by_report[number][tumour._replace(facility=lab) if slot else tumour] = None

    def _records(self, records: pa.RecordBatch, dates: tuple[str, ...]) -> Iterator[_Record]:
        def values(array: pa.Array) -> list[str]:
            return list(map(sys.intern, array.to_pylist()))

        columns = {name: records[name] for name in _Record._fields[:-1]}
        for name in ("patient_id", "registry_patient_id", "mrn"):
            columns[name] = pc.if_else(names_no_patient(records[name]), "", records[name])
        columns["date"] = first_filled([records[name] for name in dates])
        labels = zip(*(values(records[task]) for task in self._tasks), strict=True) if self._tasks else repeat(())
        return map(_Record, *map(values, columns.values()), labels)

    def apply(self, records: pa.RecordBatch) -> pa.RecordBatch:
        """The reports with their tumours' labels, and with any registry, ids and year that they lacked."""
        if not self._active:
            return records
        rows = []
        reports = self._records(records, ("date", "diagnosis_date", "year"))
        places = records.select(["file", "row"]).to_pylist()
        no_cancer = self._states_no_cancer(join_sections(records))
        for report, place, benign in zip(reports, places, no_cancer, strict=True):
            outcome, tumours = self._find(report, benign)
            self._count(outcome, place)
            both = [report, *tumours]
            row = [next(filter(None, (getattr(one, name) for one in both)), "") for name in _FILLED_IN]
            for task, said in zip(self._tasks, zip(*(one.labels for one in both), strict=True), strict=True):
                codes = set(said) - {""}
                if len(codes) > 1:
                    self._count("conflicting_labels", place, task)
                row.append(codes.pop() if len(codes) == 1 else "")
            rows.append(row)
        joined = dict(zip((*_FILLED_IN, *self._tasks), map(pa.array, zip(*rows, strict=True)), strict=True))
        joined["patient_id"] = first_filled([joined["patient_id"], records["patient_id"]])
        return with_grades_of_their_era(with_columns(records, joined), self._log, before=records)

    def _count(self, outcome: str, place: dict, column: str = "") -> None:
        if outcome in ("labels_outside_window", "labels_without_cancer"):
            self._log.count("labels_unmatched")
        if outcome in _CAUSES:
            self._log.problem(outcome, _CAUSES[outcome], [(place["file"], place["row"], column)])
        else:
            self._log.count(outcome)

    def _find(self, report: _Record, states_no_cancer: bool) -> tuple[str, list[_Record]]:
        named = self._by_report.get(report.report_id, {})
        of_patient = [self._by_patient.get(patient, {}) for patient in _patient_ids(report)]
        if len(named) > _MOST_RECORDS_OF_AN_ID:
            return "labels_ambiguous", []
        tumours = [one for one in named if _names_report(one, report)]
        if not tumours:
            if sum(map(len, of_patient)) > _MOST_RECORDS_OF_AN_ID:
                return "labels_ambiguous", []
            own = [one for one in chain.from_iterable(of_patient) if _is_patients(one, report)]
            tumours = [one for one in own if _within_window(one, report)]
            if not tumours:
                return "labels_outside_window" if own else "labels_unmatched", []
            if states_no_cancer and not all(one.tumor_id and report.tumor_id for one in tumours):
                return "labels_without_cancer", []
        # Several records may be one tumour: a repeated export, or one file to a task.
        facts = zip(*((one.registry, one.patient_id, one.tumor_id, *one.labels) for one in tumours), strict=True)
        if len(tumours) > 1 and any(len(set(said) - {""}) > 1 for said in facts):
            return "labels_ambiguous", []
        return "labels_matched", tumours


def _differ(ours: str, theirs: str) -> bool:
    return bool(ours and theirs and ours != theirs)


def _patient_ids(record: _Record) -> list[str]:
    return list(dict.fromkeys(filter(None, (record.patient_id, record.registry_patient_id, record.mrn))))


def _same_patient(tumour: _Record, report: _Record) -> bool | None:
    """None if it cannot be told: a registry's number says nothing of a lab's. A plain `patient_id` may be either."""
    if tumour.registry_patient_id and report.registry_patient_id:
        return tumour.registry_patient_id == report.registry_patient_id
    if tumour.mrn and report.mrn and not _differ(tumour.facility, report.facility):
        return tumour.mrn == report.mrn
    for one, other in (tumour, report), (report, tumour):
        if one.patient_id not in ("", one.registry_patient_id, one.mrn) and other.patient_id:
            return one.patient_id in _patient_ids(other)
    return None


def _names_report(tumour: _Record, report: _Record) -> bool:
    """The patient counts only where the lab is unknown."""
    if _differ(tumour.registry, report.registry):
        return False
    if tumour.facility and report.facility:
        return tumour.facility == report.facility
    same = _same_patient(tumour, report)
    return not _differ(tumour.patient_id, report.patient_id) if same is None else same


def _is_patients(tumour: _Record, report: _Record) -> bool:
    if not _same_patient(tumour, report):
        return False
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
