"""Labels from tumour records, joined to reports. A report whose tumour is in doubt stays unlabelled."""

import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, repeat

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ml_project.errors import InputError
from ml_project.reading.linking.identity import names_no_patient, names_no_report
from ml_project.reading.linking.tumor_matching import (
    WINDOW_DAYS,
    JoinRecord,
    is_patients,
    names_report,
    patient_ids,
    within_window,
)
from ml_project.reading.log import ReadLog
from ml_project.reading.options import ReadOptions
from ml_project.reading.records.arrays import first_filled, with_columns
from ml_project.reading.records.columns import SLOTS
from ml_project.reading.records.labels import with_grades_of_their_era
from ml_project.reading.records.sections import join_sections
from ml_project.reading.reports import read_label_records
from ml_project.storage.addresses import Source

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
        self._by_report: dict[str, dict[JoinRecord, None]] = defaultdict(dict)
        self._by_patient: dict[str, dict[JoinRecord, None]] = defaultdict(dict)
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
            for patient in patient_ids(tumour):
                self._by_patient[patient][tumour] = None
        for slot in SLOTS:
            numbers = pc.if_else(names_no_report(records[f"report_id{slot}"]), "", records[f"report_id{slot}"])
            labs = records[f"facility{slot}"].to_pylist()
            for tumour, number, lab in zip(tumours, numbers.to_pylist(), labs, strict=True):
                if number:
                    self._by_report[number][tumour._replace(facility=lab) if slot else tumour] = None

    def _records(self, records: pa.RecordBatch, dates: tuple[str, ...]) -> Iterator[JoinRecord]:
        def values(array: pa.Array) -> list[str]:
            return list(map(sys.intern, array.to_pylist()))

        columns = {name: records[name] for name in JoinRecord._fields if name != "labels"}
        for name in ("patient_id", "registry_patient_id", "mrn"):
            columns[name] = pc.if_else(names_no_patient(records[name]), "", records[name])
        columns["date"] = first_filled([records[name] for name in dates])
        labels = zip(*(values(records[task]) for task in self._tasks), strict=True) if self._tasks else repeat(())
        return map(JoinRecord, *map(values, columns.values()), labels, strict=False)

    def apply(self, records: pa.RecordBatch) -> pa.RecordBatch:
        """The reports with their tumours' labels, and with any registry, ids and year that they lacked."""
        if not self._active:
            return records
        rows = []
        reports = self._records(records, ("date", "diagnosis_date", "year"))
        places = records.select(["file", "row"]).to_pylist()
        no_cancer = self._states_no_cancer(join_sections(records))
        for report, place, states_no_cancer in zip(reports, places, no_cancer, strict=True):
            outcome, tumours = self._find(report, states_no_cancer)
            self._count(outcome, place)
            rows.append(self._merged([report, *tumours], place))
        joined = dict(zip((*_FILLED_IN, *self._tasks), map(pa.array, zip(*rows, strict=True)), strict=True))
        joined["patient_id"] = first_filled([joined["patient_id"], records["patient_id"]])
        return with_grades_of_their_era(with_columns(records, joined), self._log, before=records)

    def _merged(self, records: list[JoinRecord], place: dict) -> list[str]:
        """The first value that they give for each of _FILLED_IN, and then each task's label if they agree on it."""
        row = [next(filter(None, (getattr(one, name) for one in records)), "") for name in _FILLED_IN]
        for index, task in enumerate(self._tasks):
            codes = {one.labels[index] for one in records} - {""}
            if len(codes) > 1:
                self._count("conflicting_labels", place, task)
            row.append(codes.pop() if len(codes) == 1 else "")
        return row

    def _count(self, outcome: str, place: dict, column: str = "") -> None:
        if outcome in ("labels_outside_window", "labels_without_cancer"):
            self._log.count("labels_unmatched")
        if outcome in _CAUSES:
            self._log.problem(outcome, _CAUSES[outcome], [(place["file"], place["row"], column)])
        else:
            self._log.count(outcome)

    def _find(self, report: JoinRecord, states_no_cancer: bool) -> tuple[str, list[JoinRecord]]:
        named = self._by_report.get(report.report_id, {})
        of_patient = [self._by_patient.get(patient, {}) for patient in patient_ids(report)]
        if len(named) > _MOST_RECORDS_OF_AN_ID:
            return "labels_ambiguous", []
        tumours = [one for one in named if names_report(one, report)]
        if not tumours:
            if sum(map(len, of_patient)) > _MOST_RECORDS_OF_AN_ID:
                return "labels_ambiguous", []
            own = [one for one in chain.from_iterable(of_patient) if is_patients(one, report)]
            tumours = [one for one in own if within_window(one, report)]
            if not tumours:
                return "labels_outside_window" if own else "labels_unmatched", []
            if states_no_cancer and not all(one.tumor_id and report.tumor_id for one in tumours):
                return "labels_without_cancer", []
        # Several records may be one tumour: a repeated export, or one file to a task.
        facts = zip(*((one.registry, one.patient_id, one.tumor_id, *one.labels) for one in tumours), strict=True)
        if len(tumours) > 1 and any(len(set(said) - {""}) > 1 for said in facts):
            return "labels_ambiguous", []
        return "labels_matched", tumours
