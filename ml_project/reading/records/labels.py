"""The label columns of some records, as codes. Each distinct value is worked out once."""

import re
from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ml_project.reading.context import ReadContext
from ml_project.reading.log import ReadLog
from ml_project.reading.records.arrays import filled, first_filled, note, with_columns
from ml_project.tasks import codes
from ml_project.tasks.catalogue import task_named
from ml_project.tasks.code_map import CodeMap

_FIVE_CHARACTERS = re.compile(r"(?:m-?)?[89]\d{3}([0-9a-z])(?:\.0|( ?/ ?\d))?(?!\w)", re.IGNORECASE)
# Above this share of a batch's five-character codes, it is not a slip but the way that the column is coded.
_ICD_O_4_SHARE = 0.1
_MAY_BE_ICD_O_4 = (
    "it may be a five-character code of ICD-O-4, so it is left unknown. "
    "Write ICD-O-3 as 8500/3, or convert it with `code_map`"
)
_LATER_GRADES = "From 2018 grades belong in grade_clinical and grade_pathological"


def read_labels(raw: pa.RecordBatch, tasks: Sequence[str], context: ReadContext) -> dict[str, pa.Array]:
    labels = _agreed(_codes_by_column(raw, tasks, context), raw, context.log)
    return _current_codes(labels, context.code_map, context.log)


def _codes_by_column(raw: pa.RecordBatch, tasks: Sequence[str], context: ReadContext) -> dict[str, list[pa.Array]]:
    """For each task, its codes from each column that gives any. A site can come from `site` and from `subsite`."""
    said: dict[str, list[pa.Array]] = {task: [] for task in tasks}
    for column in filter(raw.schema.names.__contains__, context.columns.labels):
        distinct = raw[column].dictionary_encode()
        values = [context.code_map.respell(column, value) for value in distinct.dictionary.to_pylist()]
        cells = list(map(task_named(column).read, values))
        invalid = pa.array([cell is None for cell in cells]).take(distinct.indices)
        in_doubt = np.zeros(len(raw), bool)
        if column == "histology":
            in_doubt = _may_be_icd_o_4(values, distinct.indices.to_numpy(), raw)
            note(context.log, raw, "invalid_histology", pa.array(in_doubt), column, _MAY_BE_ICD_O_4)
        cause = f"not a valid {column} code, so it is left unknown"
        note(context.log, raw, f"invalid_{column}", pc.and_not(invalid, in_doubt), column, cause)
        for task in tasks:
            if column in task_named(task).columns:
                found = pa.array([(cell or {}).get(task, "") for cell in cells]).take(distinct.indices)
                said[task].append(pc.if_else(in_doubt, "", found))
    return said


def _agreed(said: dict[str, list[pa.Array]], raw: pa.RecordBatch, log: ReadLog) -> dict[str, pa.Array]:
    """Where two columns disagree the label is left unknown, and without its site so is a subsite."""
    labels = {task: first_filled(arrays or [pa.repeat("", len(raw))]) for task, arrays in said.items()}
    for task, arrays in said.items():
        if len(arrays) > 1:
            clash = pc.and_(pc.and_(*map(filled, arrays)), pc.not_equal(*arrays))
            cause = f"{' and '.join(task_named(task).columns)} disagree, so {task} is left unknown"
            note(log, raw, "conflicting_labels", clash, task, cause)
            for doubtful in {task, "subsite" if task == "site" else task} & labels.keys():
                labels[doubtful] = pc.if_else(clash, "", labels[doubtful])
    return labels


def _may_be_icd_o_4(values: list[str], value_of_row: np.ndarray, raw: pa.RecordBatch) -> np.ndarray:
    """85003 is 8500/3 in ICD-O-3, but in ICD-O-4 all five characters are the histology.

    A code is in doubt if its fifth character cannot be a behavior, or is not the one in the behavior column.
    If that is common, the other five-character codes are in doubt too.
    """
    matches = [_FIVE_CHARACTERS.match(value.strip()) for value in values]
    has_five = np.array(list(map(bool, matches)))[value_of_row]
    if not has_five.any():
        return has_five
    fifth = np.array([match[1] if match else "" for match in matches])[value_of_row]
    unreadable = np.array([codes.morphology(value) is None for value in values])[value_of_row]
    stated = raw["behavior"].to_pylist() if "behavior" in raw.schema.names else [""] * len(raw)
    behavior_of = {cell: (codes.behavior(cell) or {}).get("behavior", "") for cell in set(stated)}
    behavior = np.array([behavior_of[cell] for cell in stated])
    doubtful = has_five & (unreadable | ((behavior != "") & (behavior != fifth)))
    return has_five if doubtful.sum() > _ICD_O_4_SHARE * has_five.sum() else doubtful


def _current_codes(labels: dict[str, pa.Array], code_map: CodeMap, log: ReadLog) -> dict[str, pa.Array]:
    """Retired codes replaced. Each row of the map sees the codes as they were read, so rows do not chain."""
    current = dict(labels)
    for old, new in code_map.changes:
        if old.keys() <= labels.keys():
            retired = np.all([np.asarray(pc.equal(labels[task], code)) for task, code in old.items()], axis=0)
            if retired.any():
                log.count("codes_mapped", int(retired.sum()))
                current |= {task: pc.if_else(retired, new[task], current[task]) for task in new if task in labels}
    return current


def with_grades_of_their_era(
    records: pa.RecordBatch, log: ReadLog, before: pa.RecordBatch | None = None
) -> pa.RecordBatch:
    """Leave out the `grade` of a diagnosis from 2018 on. A later report may still be of an earlier diagnosis.

    A grade that the records had `before` has been warned of already.
    """
    if "grade" not in records.schema.names:
        return records
    era = str(codes.NEW_GRADE_YEAR)
    graded = filled(records["grade"])
    late = pc.and_(graded, pc.greater_equal(records["diagnosis_date"], era))
    cause = f"diagnosed after 2017, so it is left unknown. {_LATER_GRADES}"
    note(log, records, "grades_of_the_wrong_era", late, "grade", cause)
    new = graded if before is None else pc.and_not(graded, filled(before["grade"]))
    unsure = pc.and_(pc.and_not(new, filled(records["diagnosis_date"])), pc.greater_equal(records["year"], era))
    cause = f"kept, but the report is from after 2017. {_LATER_GRADES}"
    note(log, records, "grades_of_a_doubtful_era", unsure, "grade", cause)
    return with_columns(records, {"grade": pc.if_else(late, "", records["grade"])})
