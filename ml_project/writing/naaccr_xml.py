"""Predictions as NAACCR XML of version 25: a Tumor for each tumour, with only the codes that were accepted."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import IO, Any

import pandas as pd
from lxml import etree

from ml_project.errors import InputError
from ml_project.reading.linking.identity import patient_keys, report_keys
from ml_project.reading.linking.versions import SUPERSEDED
from ml_project.reading.log import WHOLE_FILE
from ml_project.reading.records.status import TAKEN_BACK, TEST
from ml_project.tasks.catalogue import TASKS
from ml_project.writing.naaccr_ids import OTHER_FORMAT, check_patient_numbers, column_or_empty, id_items, registry_id

NAMESPACE = "http://naaccr.org/naaccrxml"
_ROOT = {
    "baseDictionaryUri": f"{NAMESPACE}/naaccr-dictionary-250.xml",
    "recordType": "A",
    "specificationVersion": "1.8",
}
_REPORT_SLOTS = 5
_ITEM_OF_TASK = {task.name: task.naaccr_item for task in TASKS if task.naaccr_item}
_LATER_GRADES = ("gradeClinical", "gradePathological")
_CODE_LISTS = {
    "primarySite": r"C\d{3}",
    "laterality": "[0-59]",
    "histologicTypeIcdO3": r"[89]\d{3}",
    "behaviorCodeIcdO3": "[0-3]",
    "grade": "[1-9]",
    **dict.fromkeys(_LATER_GRADES, "[1-589A-ELHMS]"),
}


Row = dict[str, Any]
LeftOut = Counter[str]
"""How many accepted codes are not written, by their item and the cause."""


def check(reports: pd.DataFrame) -> None:
    """Refuse ids that cannot be written, which needs no predictions."""
    registry_id(id_items(_tumour_rows(reports)))


def write(batches: Iterable[pd.DataFrame], stream: IO[bytes], tell: Callable[[str], None]) -> None:
    table, left_out = _gathered(batches)
    check_patient_numbers(table)
    with etree.xmlfile(stream, encoding="utf-8") as xml:
        xml.write_declaration()
        with xml.element(f"{{{NAMESPACE}}}NaaccrData", _ROOT, nsmap={None: NAMESPACE}):
            _write_items(xml, {"registryId": registry_id(table)})
            for reports in _patients(table):
                xml.write("\n")
                left_out.update(_write_patient(xml, reports))
            xml.write("\n")
    for cause, count in left_out.items():
        if count:
            tell(f"NAACCR XML leaves out {count:,} accepted codes of {cause}.")


def _gathered(batches: Iterable[pd.DataFrame]) -> tuple[pd.DataFrame, LeftOut]:
    """A patient's reports must come together, so the ids and codes of all are gathered first."""
    parts = []
    left_out: LeftOut = Counter()
    for batch in batches:
        part, unlisted = _report_items(_tumour_rows(batch))
        parts.append(part)
        left_out.update(unlisted)
    if not parts:
        return _report_items(pd.DataFrame())
    return pd.concat(parts, ignore_index=True), left_out


def _write_patient(xml: Any, reports: list[Row]) -> LeftOut:
    left_out: LeftOut = Counter()
    with xml.element(f"{{{NAMESPACE}}}Patient"):
        _write_items(xml, {"patientIdNumber": reports[0]["patientIdNumber"]})
        for of_tumour in _tumours(reports):
            codes, in_doubt = _tumour_codes(of_tumour)
            left_out.update(in_doubt)
            with xml.element(f"{{{NAMESPACE}}}Tumor"):
                _write_items(xml, _tumour_ids(of_tumour) | codes)
    return left_out


def _tumour_rows(batch: pd.DataFrame) -> pd.DataFrame:
    """A message that no longer stands is no tumour, and nor is a file that could not be read."""
    gone = column_or_empty(batch, "report_state").isin([SUPERSEDED, TEST, *TAKEN_BACK])
    bad_file = (column_or_empty(batch, "row") == WHOLE_FILE) & (column_or_empty(batch, "problem") != "")
    return batch[~gone & ~bad_file]


def _report_items(batch: pd.DataFrame) -> tuple[pd.DataFrame, LeftOut]:
    """The ids and dates of each report, and a column of codes for each NAACCR item."""
    audited = batch["audit"].astype(bool) if "audit" in batch else pd.Series(False, index=batch.index)

    def accepted(task: str) -> pd.Series:
        if task not in batch:
            return column_or_empty(batch, task)
        return batch[task].where(batch[f"{task}_accepted"] & ~audited, "")

    codes = {item: accepted(task) for task, item in _ITEM_OF_TASK.items()}
    site = accepted("site")
    codes["primarySite"] = codes["primarySite"].where((site == "") | (site == codes["primarySite"].str[:3]), "")
    left_out: LeftOut = Counter()
    for item in codes.keys() & _CODE_LISTS.keys():
        listed = codes[item].str.fullmatch(f"({_CODE_LISTS[item]})?")
        left_out[f"{item}, which its code list does not have"] += int((~listed).sum())
        codes[item] = codes[item].where(listed, "")
    table = id_items(batch).assign(
        **codes,
        pathDateSpecCollect=column_or_empty(batch, "collection_date"),
        dateOfDiagnosis=column_or_empty(batch, "diagnosis_date").str.replace("-", ""),
        patient_id=column_or_empty(batch, "patient_id"),
        # The file has one registry, whether or not every row names it.
        patient=patient_keys(batch, shared_by_registries=True).to_numpy(zero_copy_only=False),
        report=report_keys(batch).to_numpy(zero_copy_only=False),
        audited=audited,
    )
    return table, left_out


def _patients(table: pd.DataFrame) -> Iterator[list[Row]]:
    """The reports of each patient. A report that names none has a Patient of its own."""
    patients = table["patient"].astype(object).where(table["patient"] != "", table.index)
    numbers, _ = pd.factorize(patients)
    ordered = table.assign(patient=numbers).sort_values("patient", kind="stable")
    names = list(ordered.columns)
    rows = (dict(zip(names, values, strict=True)) for values in ordered.itertuples(index=False))
    for _, reports in groupby(rows, lambda row: row["patient"]):
        yield list(reports)


def _tumours(reports: list[Row]) -> Iterable[list[Row]]:
    """Reports with one tumour number are one tumour. Without a number, each report is taken for its own."""
    tumours = defaultdict(list)
    for place, report in enumerate(reports):
        tumours[report["tumorRecordNumber"] or report["report"] or place].append(report)
    return tumours.values()


def _tumour_ids(reports: list[Row]) -> dict[str, str]:
    items = {name: _agreed(reports, name) for name in ("tumorRecordNumber", "medicalRecordNumber", "dateOfDiagnosis")}
    slots = {(report["pathReportNumber"], report["pathReportingFacId"]): report for report in reports}
    if len(slots) > _REPORT_SLOTS:
        raise InputError(
            f"A tumour has {len(slots)} reports, and NAACCR has pathReportNumber1 to {_REPORT_SLOTS} only. "
            f"Map its tumour number to `ignore` with `columns` in the config, {OTHER_FORMAT}."
        )
    for slot, report in enumerate(slots.values(), 1):
        for name in ("pathReportNumber", "pathReportingFacId", "pathDateSpecCollect"):
            items[f"{name}{slot}"] = report[name]
    return items


def _tumour_codes(reports: list[Row]) -> tuple[dict[str, str], LeftOut]:
    items: dict[str, str] = {}
    left_out: LeftOut = Counter()
    if any(report["audited"] for report in reports):  # another report's codes would unblind the audit
        return items, left_out
    for item in _ITEM_OF_TASK.values():
        items[item] = _agreed(reports, item)
        if not items[item] and len(reports) > 1:
            left_out[f"{item}, on which a tumour's reports disagree"] += sum(bool(one[item]) for one in reports)
    if items["grade"] and any(items[item] for item in _LATER_GRADES):
        for item in ("grade", *_LATER_GRADES):
            left_out[f"{item}, since the era of the diagnosis is not known"] += bool(items[item])
            items[item] = ""
    return items, left_out


def _agreed(reports: list[Row], name: str) -> str:
    values = {report[name] for report in reports} - {""}
    return values.pop() if len(values) == 1 else ""


def _write_items(xml: Any, items: dict[str, str]) -> None:
    for name, value in items.items():
        if value:
            with xml.element(f"{{{NAMESPACE}}}Item", naaccrId=name):
                xml.write(value)
