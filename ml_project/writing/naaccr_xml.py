"""Predictions as NAACCR XML: a Tumor for each report, with its ids and only the codes that were accepted."""

import re
from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter
from typing import IO, Any

import pandas as pd
from lxml import etree

from ml_project.tasks.catalogue import TASKS
from ml_project.tasks.codes import NEW_GRADE_YEAR

NAMESPACE = "http://naaccr.org/naaccrxml"
_EXTENSION = "urn:pathcoder"
_ROOT = {
    "baseDictionaryUri": f"{NAMESPACE}/naaccr-dictionary-250.xml",
    "recordType": "A",
    "specificationVersion": "1.7",
}
_TUMOUR_IDS = {
    "tumor_id": "tumorRecordNumber",
    "report_id": "pathReportNumber1",
    "facility": "pathReportingFacId1",
}
_ITEM_OF_TASK = {task.name: task.naaccr_item for task in TASKS if task.naaccr_item}
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def write(batches: Iterable[pd.DataFrame], stream: IO[bytes]) -> None:
    # A patient's reports must come together, so the ids and codes of all are gathered first.
    table = pd.concat([_items(pd.DataFrame()), *map(_items, batches)], ignore_index=True)
    unknown = table.index.to_series().where(table["patient_id"] == "", -1)
    table["patient"] = table.groupby(["registry", "patient_id", unknown], sort=False).ngroup()
    registries = table["registry"].unique()
    rows = table.sort_values("patient", kind="stable").itertuples(index=False)
    with etree.xmlfile(stream, encoding="utf-8") as xml:
        xml.write_declaration()
        with xml.element(f"{{{NAMESPACE}}}NaaccrData", _ROOT, nsmap={None: NAMESPACE, "pathcoder": _EXTENSION}):
            if len(registries) == 1:
                _write_item(xml, "registryId", registries[0])
            for _, tumours in groupby((row._asdict() for row in rows), itemgetter("patient")):
                _write_patient(xml, list(tumours), name_registry=len(registries) > 1)
            xml.write("\n")


def _items(batch: pd.DataFrame) -> pd.DataFrame:
    """The ids of each report, and a column of codes for each NAACCR item."""
    nothing = pd.Series("", index=batch.index, dtype="str")

    def accepted(task: str) -> pd.Series:
        if task not in batch:
            return nothing
        return batch[task].where(batch[f"{task}_accepted"] & ~batch.get("audit", nothing != ""), "")

    codes = {task: accepted(task) for task in _ITEM_OF_TASK}
    site, year = accepted("site"), batch.get("year", nothing)
    earlier, later = (year != "") & (year < str(NEW_GRADE_YEAR)), year >= str(NEW_GRADE_YEAR)
    codes["subsite"] = codes["subsite"].where((site == "") | (site == codes["subsite"].str[:3]), "")
    # The item for grades before 2018 has no L or H, and neither era's items hold in the other.
    codes["grade"] = codes["grade"].where(codes["grade"].str.isdigit() & ~later, "")
    for task in ("grade_clinical", "grade_pathological"):
        codes[task] = codes[task].mask(earlier, "")
    ids = {name: batch.get(name, nothing) for name in ("registry", "patient_id", *_TUMOUR_IDS)}
    return pd.DataFrame(ids | codes)


def _write_patient(xml: Any, tumours: list[dict[str, str]], name_registry: bool) -> None:
    xml.write("\n")
    with xml.element(f"{{{NAMESPACE}}}Patient"):
        _write_item(xml, "patientIdNumber", tumours[0]["patient_id"])
        if name_registry:  # NAACCR has room for one registry to a file
            with xml.element(f"{{{_EXTENSION}}}registry"):
                xml.write(_NOT_IN_XML.sub("\ufffd", tumours[0]["registry"]))
        for tumour in tumours:
            with xml.element(f"{{{NAMESPACE}}}Tumor"):
                for name, item in (_TUMOUR_IDS | _ITEM_OF_TASK).items():
                    _write_item(xml, item, tumour[name])


def _write_item(xml: Any, name: str, value: str) -> None:
    if value:
        with xml.element(f"{{{NAMESPACE}}}Item", naaccrId=name):
            xml.write(_NOT_IN_XML.sub("\ufffd", value))
