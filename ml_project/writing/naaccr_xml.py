"""Predictions as NAACCR XML of version 25: a Tumor for each tumour, with only the codes that were accepted."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import IO, Any, NamedTuple

import pandas as pd
from lxml import etree

from ml_project.errors import InputError
from ml_project.reading.linking.identity import patient_keys, report_keys
from ml_project.reading.linking.versions import SUPERSEDED
from ml_project.reading.records.identifiers import LAB
from ml_project.reading.records.status import TAKEN_BACK, TEST
from ml_project.tasks.catalogue import TASKS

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


class _IdItem(NamedTuple):
    column: str
    length: int
    is_number: bool
    """A number is padded with zeros."""


_ID_ITEMS = {
    "registryId": _IdItem("registry", 10, True),
    "patientIdNumber": _IdItem("patient_id", 8, True),
    "medicalRecordNumber": _IdItem("patient_id", 15, False),
    "tumorRecordNumber": _IdItem("tumor_id", 2, True),
    "pathReportNumber": _IdItem("report_id", 20, False),
    "pathReportingFacId": _IdItem("facility", 25, False),
}
_OTHER_FORMAT = "or write another format, such as .csv"

Row = dict[str, Any]


def check(reports: pd.DataFrame) -> None:
    """Refuse ids that cannot be written, which needs no predictions."""
    _registry(_ids(_tumour_rows(reports)))


def write(batches: Iterable[pd.DataFrame], stream: IO[bytes], tell: Callable[[str], None]) -> None:
    # A patient's reports must come together, so the ids and codes of all are gathered first.
    left_out: Counter[str] = Counter()
    parts = [_items(_tumour_rows(batch), left_out) for batch in batches]
    table = pd.concat(parts or [_items(pd.DataFrame(), left_out)], ignore_index=True)
    _check_patient_numbers(table)
    with etree.xmlfile(stream, encoding="utf-8") as xml:
        xml.write_declaration()
        with xml.element(f"{{{NAMESPACE}}}NaaccrData", _ROOT, nsmap={None: NAMESPACE}):
            _write_items(xml, {"registryId": _registry(table)})
            for reports in _patients(table):
                xml.write("\n")
                with xml.element(f"{{{NAMESPACE}}}Patient"):
                    _write_items(xml, {"patientIdNumber": reports[0]["patientIdNumber"]})
                    for of_tumour in _tumours(reports):
                        with xml.element(f"{{{NAMESPACE}}}Tumor"):
                            _write_items(xml, _tumour_items(of_tumour, left_out))
            xml.write("\n")
    for cause, count in left_out.items():
        if count:
            tell(f"NAACCR XML leaves out {count:,} accepted codes of {cause}.")


def _column(batch: pd.DataFrame, name: str) -> pd.Series:
    return batch[name] if name in batch else pd.Series("", index=batch.index, dtype="str")


def _tumour_rows(batch: pd.DataFrame) -> pd.DataFrame:
    """A message that no longer stands is no tumour, and nor is a file that could not be read."""
    gone = _column(batch, "report_state").isin([SUPERSEDED, TEST, *TAKEN_BACK])
    bad_file = (_column(batch, "row") == 0) & (_column(batch, "problem") != "")
    return batch[~gone & ~bad_file]


def _ids(batch: pd.DataFrame) -> pd.DataFrame:
    ids = {item: _column(batch, rule.column) for item, rule in _ID_ITEMS.items()}
    of_lab = _column(batch, "patient_scope") == LAB
    ids["patientIdNumber"] = ids["patientIdNumber"].mask(of_lab | (patient_keys(batch).to_numpy(False) == ""), "")
    ids["medicalRecordNumber"] = ids["medicalRecordNumber"].where(of_lab, _column(batch, "mrn"))
    for item, rule in _ID_ITEMS.items():
        character = "[0-9]" if rule.is_number else "[^\\x00-\\x1f\ufffe\uffff]"
        if not (fits := ids[item].str.fullmatch(f"{character}{{0,{rule.length}}}")).all():
            raise _unfit(item, batch.loc[~fits])
        if rule.is_number:
            ids[item] = ids[item].str.zfill(rule.length).where(ids[item] != "", "")
    return pd.DataFrame(ids)


def _unfit(item: str, rows: pd.DataFrame) -> InputError:
    rule = _ID_ITEMS[item]
    place = f"{rows['file'].iloc[0]}, row {rows['row'].iloc[0]}: " if "file" in rows else ""
    advice = "map a lab's record number to `mrn`" if item == "patientIdNumber" else "map its column to `ignore`"
    return InputError(
        f"{place}NAACCR's {item} takes at most {rule.length} {'digits' if rule.is_number else 'printable characters'}, "
        f"and {rule.column} does not fit. Correct it, {advice} with `columns` in the config, {_OTHER_FORMAT}."
    )


def _registry(ids: pd.DataFrame) -> str:
    registries = set(ids["registryId"].unique()) - {""}
    if len(registries) > 1:
        raise InputError(
            f"NAACCR XML has one registryId to a file, and the input has several. Code each alone, {_OTHER_FORMAT}."
        )
    return registries.pop() if registries else ""


def _check_patient_numbers(table: pd.DataFrame) -> None:
    numbered = table[table["patientIdNumber"] != ""]
    if numbered["patientIdNumber"].nunique() < numbered["patient_id"].nunique():
        raise InputError(
            "Two patients' ids differ only in their leading zeros, and would have the same patientIdNumber. "
            f"Write each patient's id in one way, {_OTHER_FORMAT}."
        )


def _items(batch: pd.DataFrame, left_out: Counter[str]) -> pd.DataFrame:
    """The ids and dates of each report, and a column of codes for each NAACCR item."""
    audited = batch["audit"].astype(bool) if "audit" in batch else pd.Series(False, index=batch.index)

    def accepted(task: str) -> pd.Series:
        return batch[task].where(batch[f"{task}_accepted"] & ~audited, "") if task in batch else _column(batch, task)

    codes = {item: accepted(task) for task, item in _ITEM_OF_TASK.items()}
    site = accepted("site")
    codes["primarySite"] = codes["primarySite"].where((site == "") | (site == codes["primarySite"].str[:3]), "")
    for item in codes.keys() & _CODE_LISTS.keys():
        listed = codes[item].str.fullmatch(f"({_CODE_LISTS[item]})?")
        left_out[f"{item}, which its code list does not have"] += int((~listed).sum())
        codes[item] = codes[item].where(listed, "")
    return _ids(batch).assign(
        **codes,
        pathDateSpecCollect=_column(batch, "collection_date"),
        dateOfDiagnosis=_column(batch, "diagnosis_date").str.replace("-", ""),
        patient_id=_column(batch, "patient_id"),
        # The file has one registry, whether or not every row names it.
        patient=patient_keys(batch, shared_by_registries=True).to_numpy(False),
        report=report_keys(batch).to_numpy(False),
        audited=audited,
    )


def _patients(table: pd.DataFrame) -> Iterator[list[Row]]:
    """The reports of each patient. A report that names none has a Patient of its own."""
    numbers = pd.factorize(table["patient"].astype(object).where(table["patient"] != "", table.index))[0]
    names = list(table.columns)
    reports: list[Row] = []
    latest = 0
    ordered = table.assign(number=numbers).sort_values("number", kind="stable")
    for *values, number in ordered.itertuples(index=False):
        if number != latest:
            yield reports
            reports = []
            latest = number
        reports.append(dict(zip(names, values, strict=True)))
    if reports:
        yield reports


def _tumours(reports: list[Row]) -> Iterable[list[Row]]:
    """Reports with one tumour number are one tumour. Without a number, each report is taken for its own."""
    tumours = defaultdict(list)
    for place, report in enumerate(reports):
        tumours[report["tumorRecordNumber"] or report["report"] or place].append(report)
    return tumours.values()


def _tumour_items(reports: list[Row], left_out: Counter[str]) -> dict[str, str]:
    items = {name: _agreed(reports, name) for name in ("tumorRecordNumber", "medicalRecordNumber", "dateOfDiagnosis")}
    slots = {(report["pathReportNumber"], report["pathReportingFacId"]): report for report in reports}
    if len(slots) > _REPORT_SLOTS:
        raise InputError(
            f"A tumour has {len(slots)} reports, and NAACCR has pathReportNumber1 to {_REPORT_SLOTS} only. "
            f"Map its tumour number to `ignore` with `columns` in the config, {_OTHER_FORMAT}."
        )
    for slot, report in enumerate(slots.values(), 1):
        for name in ("pathReportNumber", "pathReportingFacId", "pathDateSpecCollect"):
            items[f"{name}{slot}"] = report[name]
    if any(report["audited"] for report in reports):  # another report's codes would unblind the audit
        return items
    for item in _ITEM_OF_TASK.values():
        items[item] = _agreed(reports, item)
        if not items[item] and len(reports) > 1:
            left_out[f"{item}, on which a tumour's reports disagree"] += sum(bool(one[item]) for one in reports)
    if items["grade"] and any(items[item] for item in _LATER_GRADES):
        for item in ("grade", *_LATER_GRADES):
            left_out[f"{item}, since the era of the diagnosis is not known"] += bool(items[item])
            items[item] = ""
    return items


def _agreed(reports: list[Row], name: str) -> str:
    values = {report[name] for report in reports} - {""}
    return values.pop() if len(values) == 1 else ""


def _write_items(xml: Any, items: dict[str, str]) -> None:
    for name, value in items.items():
        if value:
            with xml.element(f"{{{NAMESPACE}}}Item", naaccrId=name):
                xml.write(value)
