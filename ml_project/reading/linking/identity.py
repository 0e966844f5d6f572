"""Who is who. Splits, versions, label joins and outputs all ask here.

The functions take a report table, or a batch of records, and give a key for each row. Rows with the same key are
the same patient or the same report. An empty key says that the row names none, so it is like no other row.
"""

from collections import defaultdict
from collections.abc import Sequence

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from ml_project.reading.records.identifiers import LAB, REGISTRY, is_placeholder

type ReportTable = pd.DataFrame | pa.RecordBatch

# The columns that say whose a row of predictions is, in their order.
IDENTITY_COLUMNS = ("registry", "facility", "patient_id", "tumor_id", "date")

# Filler such as 00000000 is shown as it was written, since a count can start at zero, but it joins no rows.
_FILLER = r"^(0[0-]*|9[9-]{5,})$"


def patient_keys(table: ReportTable, shared_by_registries: bool = False) -> pa.Array:
    """A patient is an id within its scope: the registry that gave it, or the lab whose record number it is.

    Without a column `patient_scope`, every id is a registry's. With `shared_by_registries`, the registries use one
    series of ids, so the same id at two of them is one patient.
    """
    patient = _column(table, "patient_id")
    at_lab = _joined(LAB, _column(table, "facility"), patient)
    at_registry = _joined(REGISTRY, "" if shared_by_registries else _column(table, "registry"), patient)
    keys = pc.if_else(pc.equal(_column(table, "patient_scope"), LAB), at_lab, at_registry)
    return pc.if_else(names_no_patient(patient), "", keys)


def names_no_patient(ids: pa.Array) -> pa.Array:
    return pc.or_(is_placeholder(ids), pc.match_substring_regex(ids, _FILLER))


def report_keys(table: ReportTable) -> pa.Array:
    """A report is its lab and its number.

    Where the lab is not given, the patient stands in for it. Where the registry is missing too, the file does:
    two files that say nothing of their origin may both number their reports from 1.
    """
    registry = _column(table, "registry")
    lab = _column(table, "facility")
    number = _column(table, "report_id")
    patient = patient_keys(table)
    file = pc.if_else(pc.equal(registry, ""), _column(table, "file"), "")
    stand_in = pc.if_else(pc.equal(patient, ""), file, patient)
    keys = _joined(registry, lab, pc.if_else(pc.equal(lab, ""), stand_in, ""), number)
    return pc.if_else(names_no_report(number), "", keys)


def names_no_report(ids: pa.Array) -> pa.Array:
    """A report without an id is named `record-7`, by its place. That name means nothing in another input."""
    return pc.or_(is_placeholder(ids), pc.match_substring_regex(ids, r"^record-\d+$"))


def split_by_patient(patients: Sequence[str], revised: bool) -> list[list[int]]:
    """The places of the messages of each report, given the patient keys of all the messages with one report key.

    A lab may use a number again, and two patients' texts are never one report. But where some message corrects
    or takes back an earlier one (`revised`), the patient may be the very thing that was wrong.
    """
    if revised or len(set(patients) - {""}) < 2:
        return [list(range(len(patients)))]
    places = defaultdict(list)
    for place, patient in enumerate(patients):
        places[patient].append(place)
    return list(places.values())


def _column(table: ReportTable, name: str) -> pa.Array:
    if isinstance(table, pd.DataFrame):
        if name not in table:
            return pa.repeat("", len(table))
        if isinstance(table[name].dtype, pd.StringDtype):  # Without making an object of each of millions.
            return pa.table({name: table[name]})[name].cast(pa.string()).combine_chunks().fill_null("")
        values = table[name].tolist()
        return pa.array(values, pa.string(), from_pandas=True).fill_null("")
    return table[name] if name in table.schema.names else pa.repeat("", len(table))


def _joined(*parts: pa.Array | str) -> pa.Array:
    return pc.binary_join_element_wise(*parts, "\x1f")
