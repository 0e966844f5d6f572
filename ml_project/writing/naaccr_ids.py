"""Our ids as NAACCR's items. One that does not fit its item is refused, since cutting it could join two patients."""

from typing import NamedTuple

import pandas as pd

from ml_project.errors import InputError
from ml_project.reading.linking.identity import patient_keys
from ml_project.reading.records.identifiers import LAB


class _IdItem(NamedTuple):
    column: str
    length: int
    is_number: bool
    """A number is padded with zeros."""


_ID_ITEMS = {
    "registryId": _IdItem("registry", 10, is_number=True),
    "patientIdNumber": _IdItem("patient_id", 8, is_number=True),
    "medicalRecordNumber": _IdItem("patient_id", 15, is_number=False),
    "tumorRecordNumber": _IdItem("tumor_id", 2, is_number=True),
    "pathReportNumber": _IdItem("report_id", 20, is_number=False),
    "pathReportingFacId": _IdItem("facility", 25, is_number=False),
}
OTHER_FORMAT = "or write another format, such as .csv"


def column_or_empty(batch: pd.DataFrame, name: str) -> pd.Series:
    return batch[name] if name in batch else pd.Series("", index=batch.index, dtype="str")


def id_items(batch: pd.DataFrame) -> pd.DataFrame:
    ids = {item: column_or_empty(batch, rule.column) for item, rule in _ID_ITEMS.items()}
    of_lab = column_or_empty(batch, "patient_scope") == LAB
    names_nobody = patient_keys(batch).to_numpy(zero_copy_only=False) == ""
    ids["patientIdNumber"] = ids["patientIdNumber"].mask(of_lab | names_nobody, "")
    ids["medicalRecordNumber"] = ids["medicalRecordNumber"].where(of_lab, column_or_empty(batch, "mrn"))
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
    unit = "digits" if rule.is_number else "printable characters"
    return InputError(
        f"{place}NAACCR's {item} takes at most {rule.length} {unit}, "
        f"and {rule.column} does not fit. Correct it, {advice} with `columns` in the config, {OTHER_FORMAT}."
    )


def registry_id(ids: pd.DataFrame) -> str:
    registries = set(ids["registryId"].unique()) - {""}
    if len(registries) > 1:
        raise InputError(
            f"NAACCR XML has one registryId to a file, and the input has several. Code each alone, {OTHER_FORMAT}."
        )
    return registries.pop() if registries else ""


def check_patient_numbers(table: pd.DataFrame) -> None:
    numbered = table[table["patientIdNumber"] != ""]
    if numbered["patientIdNumber"].nunique() < numbered["patient_id"].nunique():
        raise InputError(
            "Two patients' ids differ only in their leading zeros, and would have the same patientIdNumber. "
            f"Write each patient's id in one way, {OTHER_FORMAT}."
        )
