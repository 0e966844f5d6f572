"""Answers from a registry's own abstracts, matched to reports as the labels of a training run are."""

from collections.abc import Iterator, Sequence

import pyarrow as pa

from ml_project.casebook.database import tables
from ml_project.casebook.registrars.given import Given, labels_in
from ml_project.casebook.standing import ABSTRACT, SHOWN_AS_A_FILE, WORKABLE, Report, View
from ml_project.errors import InputError
from ml_project.reading.limits import BATCH_ROWS
from ml_project.reading.linking.label_join import LabelJoin, NoCancerTest
from ml_project.reading.log import ReadLog
from ml_project.reading.options import ReadOptions
from ml_project.reading.records.columns import SLOTS
from ml_project.reading.records.identifiers import REGISTRY
from ml_project.reading.records.raw import Record
from ml_project.reading.records.sections import SECTIONS
from ml_project.reading.reports import read_label_records
from ml_project.selection.fields import MODEL
from ml_project.storage.addresses import Source
from ml_project.writing.workbook.rows import asked_tasks

_NUMBERS = tuple(f"report_id{slot}" for slot in SLOTS)
_PATIENTS = ("patient_id", "registry_patient_id", "mrn")
_NOT_HERE = "the casebook has no report with this record's number or patient"
_TOO_MANY_FOR_CHANCE = 10


def answers_in_abstracts(
    view: View, sources: Sequence[Source], options: ReadOptions, log: ReadLog, states_no_cancer: NoCancerTest
) -> list[Given]:
    tasks = asked_tasks(view.tasks)
    reports = _candidates(view, sources, options, log, tasks)
    joining = ReadLog()  # The join reads the abstracts again, and their problems have been logged once.
    join = LabelJoin(sources, options, joining, tasks, states_no_cancer)
    labelled = []
    for start in range(0, len(reports), BATCH_ROWS):
        part = reports[start : start + BATCH_ROWS]
        records = join.apply(pa.RecordBatch.from_pylist(list(_as_records(view, part, tasks))))
        labelled += [
            (report, labels_in(record, tasks, log)) for report, record in zip(part, records.to_pylist(), strict=True)
        ]
    for name in ("labels_ambiguous", "labels_outside_window", "labels_without_cancer"):
        if number := joining.counts().get(name):
            log.count(name, number)
    labelled = [(report, labels) for report, labels in labelled if labels]
    _refuse_own_output(labelled)
    return [
        Given(report.row.report, report.row.id, report.row.text_key, labels, ABSTRACT) for report, labels in labelled
    ]


def _candidates(
    view: View, sources: Sequence[Source], options: ReadOptions, log: ReadLog, tasks: list[str]
) -> list[Report]:
    """The reports that share a number or a patient's id with some abstract."""
    versions = tables.versions.c
    found: dict[int, Report] = {}
    for batch in read_label_records(sources, options, log, tasks):
        records = batch.select(["file", "row", *_NUMBERS, *_PATIENTS]).to_pylist()
        numbers = {record[name] for record in records for name in _NUMBERS} - {""}
        patients = {record[name] for record in records for name in _PATIENTS} - {""}
        looked_up = ((versions.report_id, numbers), (versions.patient_id, patients), (versions.mrn, patients))
        reports = [report for column, values in looked_up for report in view.reports_with(column, values)]
        found |= {report.row.report: report for report in reports if report.row.state in WORKABLE}
        numbers &= {report.row.report_id for report in reports}
        patients &= {patient for report in reports for patient in (report.row.patient_id, report.row.mrn)}
        for record in records:
            if numbers.isdisjoint(map(record.get, _NUMBERS)) and patients.isdisjoint(map(record.get, _PATIENTS)):
                log.problem("records_unmatched", _NOT_HERE, [(record["file"], record["row"], "")])
    return [found[number] for number in sorted(found)]


def _as_records(view: View, reports: list[Report], tasks: list[str]) -> Iterator[Record]:
    blank: Record = dict.fromkeys((*SECTIONS, *tasks, "surgery_date"), "")
    for report, text in zip(reports, view.texts(reports), strict=True):
        row = report.row
        ids = {name: getattr(row, name) for name in (*tables.IDS, *tables.DATES)}
        ids["registry_patient_id"] = row.patient_id if row.patient_scope == REGISTRY and row.mrn else ""
        yield blank | ids | {"text": text, "file": SHOWN_AS_A_FILE, "row": row.report}


def _refuse_own_output(labelled: list[tuple[Report, dict[str, str]]]) -> None:
    """NAACCR XML, or a table without its confidences, does not say that a model wrote it.

    Labels that never differ from the model's codes give it away in two cases: the model expected many errors among
    them, or they leave out all its open fields and there are many of those.
    """
    given = {task for _, labels in labelled for task in labels}
    pairs = [
        (field, labels.get(task))
        for report, labels in labelled
        for task, field in report.fields.items()
        if task in given and field.confidence is not None
    ]
    if any(label and label != field.code for field, label in pairs):
        return
    expected_errors = sum(1 - (field.confidence or 0) for field, label in pairs if label)
    of_open_fields = [label for field, label in pairs if field.source != MODEL]
    skips_open_fields = len(of_open_fields) >= _TOO_MANY_FOR_CHANCE and not any(of_open_fields)
    if expected_errors >= _TOO_MANY_FOR_CHANCE or skips_open_fields:
        raise InputError(
            "These codes are the model's own in every field, so they look like its output, which is never an answer. "
            "Give codes that registrars chose."
        )
