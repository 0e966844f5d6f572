"""Raw records turned into clean ones. Ids, dates and labels are worked out once for each distinct value."""

from collections.abc import Callable, Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ml_project.reading import limits
from ml_project.reading.context import ReadContext
from ml_project.reading.records import dates
from ml_project.reading.records.columns import SLOTS
from ml_project.reading.records.identifiers import LAB, REGISTRY, is_null, is_placeholder
from ml_project.reading.records.predictions import without_predicted_labels
from ml_project.reading.records.sections import SECTIONS
from ml_project.tasks import codes
from ml_project.tasks.catalogue import task_named

_NO_BREAK_SPACE = "\xa0"
_IDS = ("patient_id", "registry_patient_id", "mrn", "tumor_id", *(f"report_id{slot}" for slot in SLOTS))
_PLACES = ("registry", *(f"facility{slot}" for slot in SLOTS))
_DATES = ("diagnosis_date", "surgery_date", *(f"date{slot}" for slot in SLOTS))


def normalise(raw: pa.RecordBatch, tasks: Sequence[str], context: ReadContext) -> pa.RecordBatch:
    """The records with every column present, and with what is wrong in them logged."""
    raw = without_predicted_labels(raw, context)
    batch = _Batch(raw, context)
    clean = {"file": raw["file"], "row": raw["row"], "corrected": batch["corrected"]}
    clean |= {name: batch.identifier(name, is_placeholder) for name in _IDS}
    clean |= {name: batch.identifier(name, is_null) for name in _PLACES}
    clean |= _patient(clean, batch["patient_scope"])
    clean |= {name: batch.date(name) for name in _DATES}
    years = [batch.date("year"), clean["diagnosis_date"], clean["date"]]
    clean["year"] = pc.utf8_slice_codeunits(first_filled(years), 0, 4)
    clean |= batch.texts()
    clean |= batch.labels(tasks)
    if "grade" in tasks:
        clean["grade"] = batch.grade_before_2018(clean["grade"], clean["diagnosis_date"], clean["year"])
    return pa.record_batch(clean)


def _patient(ids: dict[str, pa.Array], stated_scope: pa.Array) -> dict[str, pa.Array]:
    """One id for the patient, and its scope. A registry's number is taken before a lab's."""
    stated_as_labs = pc.equal(stated_scope, LAB)
    mrn = first_filled([ids["mrn"], pc.if_else(stated_as_labs, ids["patient_id"], "")])
    own = first_filled([pc.if_else(stated_as_labs, "", ids["patient_id"]), ids["registry_patient_id"]])
    scope = pc.if_else(filled(own), REGISTRY, pc.if_else(filled(mrn), LAB, ""))
    return {"patient_id": first_filled([own, mrn]), "patient_scope": scope, "mrn": mrn}


def filled(array: pa.Array) -> pa.Array:
    return pc.not_equal(array, "")


def first_filled(arrays: list[pa.Array]) -> pa.Array:
    """In each row, the first value that is not empty."""
    result = arrays[0]
    for array in arrays[1:]:
        result = pc.if_else(filled(result), result, array)
    return result


class _Batch:
    def __init__(self, raw: pa.RecordBatch, context: ReadContext) -> None:
        self.raw = raw
        self.context = context
        self.present = set(raw.schema.names)
        self.empty = pa.repeat("", len(raw))

    def __getitem__(self, name: str) -> pa.Array:
        return self.raw[name] if name in self.present else self.empty

    def note(self, name: str, wrong: pa.Array, column: str, cause: str) -> None:
        if wrong.true_count:
            file, row = self.raw["file"], self.raw["row"]
            places = ((file[at].as_py(), row[at].as_py(), column) for at in np.flatnonzero(wrong))
            self.context.log.problem(name, cause, places, wrong.true_count)

    def note_causes(self, name: str, causes: pa.Array, column: str) -> None:
        for cause in filter(None, pc.unique(causes).to_pylist()):
            self.note(name, pc.equal(causes, cause), column, cause)

    def identifier(self, name: str, is_blank: Callable[[pa.Array], pa.Array]) -> pa.Array:
        if name not in self.present:
            return self.empty
        values = _trimmed(pc.replace_substring(self[name], _NO_BREAK_SPACE, " "))
        # ="007" is how exports stop a spreadsheet from dropping the zeros.
        values = pc.replace_substring_regex(values, r'^="(.*)"$', r"\1")
        rounded = pc.match_substring_regex(values, r"^\d[.,]\d+[eE]\+\d+$")
        self.note("invalid_ids", rounded, name, "a spreadsheet has rounded the id. Export the column as text")
        return pc.if_else(pc.or_(rounded, is_blank(values)), "", values)

    def date(self, name: str) -> pa.Array:
        if name not in self.present:
            return self.empty
        distinct = self[name].dictionary_encode()
        day_first = self.context.options.day_first
        parsed = [dates.parse_date(value, day_first) for value in distinct.dictionary.to_pylist()]
        values, causes = (pa.array(part).take(distinct.indices) for part in zip(*parsed, strict=True))
        self.note_causes("doubtful_dates", causes, name)
        return values

    def texts(self) -> dict[str, pa.Array]:
        """The sections and `problem`. A record with a problem has no text."""
        sections = {}
        problem = self["problem"]
        if self.context.columns.needs_text:
            sections = {name: _tidy_text(self[name]) for name in SECTIONS if name in self.present}
            size = sum((pc.binary_length(text).to_numpy() for text in sections.values()), np.zeros(len(problem)))
            unfit = pc.if_else(size > limits.REPORT_BYTES, limits.TOO_LONG, pc.if_else(size == 0, limits.NO_TEXT, ""))
            problem = first_filled([problem, unfit])
        self.note_causes("rejected" if self.context.columns.needs_text else "rejected_label_records", problem, "")
        if (bad := filled(problem)).true_count:
            sections = {name: pc.if_else(bad, "", text) for name, text in sections.items()}
        return {"problem": problem} | {name: sections.get(name, self.empty) for name in SECTIONS}

    def labels(self, tasks: Sequence[str]) -> dict[str, pa.Array]:
        said: dict[str, list[pa.Array]] = {task: [] for task in tasks}
        for column in filter(self.present.__contains__, self.context.columns.labels):
            distinct = self[column].dictionary_encode()
            cells = [task_named(column).read(value) for value in distinct.dictionary.to_pylist()]
            invalid = pa.array([cell is None for cell in cells]).take(distinct.indices)
            self.note(f"invalid_{column}", invalid, column, f"not a valid {column} code, so it is left unknown")
            for task in tasks:
                if column in task_named(task).columns:
                    said[task].append(pa.array([(cell or {}).get(task, "") for cell in cells]).take(distinct.indices))
        labels = {task: first_filled(arrays or [self.empty]) for task, arrays in said.items()}
        for task, arrays in said.items():
            if len(arrays) > 1:
                clash = pc.and_(pc.and_(*map(filled, arrays)), pc.not_equal(*arrays))
                columns = " and ".join(task_named(task).columns)
                self.note("conflicting_labels", clash, task, f"{columns} disagree, so {task} is left unknown")
                for doubtful in {task, "subsite" if task == "site" else task} & labels.keys():
                    labels[doubtful] = pc.if_else(clash, "", labels[doubtful])
        return labels

    def grade_before_2018(self, grade: pa.Array, diagnosed: pa.Array, year: pa.Array) -> pa.Array:
        """Leave out the grades of later diagnoses. A later report may still be of an earlier diagnosis."""
        era = str(codes.NEW_GRADE_YEAR)
        late = pc.and_(filled(grade), pc.greater_equal(diagnosed, era))
        advice = "From 2018 grades belong in grade_clinical and grade_pathological"
        self.note("grades_of_the_wrong_era", late, "grade", f"diagnosed after 2017, so it is left unknown. {advice}")
        unsure = pc.and_(pc.and_not(filled(grade), filled(diagnosed)), pc.greater_equal(year, era))
        self.note("grades_of_a_doubtful_era", unsure, "grade", f"kept, but the report is from after 2017. {advice}")
        return pc.if_else(late, "", grade)


def _trimmed(values: pa.Array) -> pa.Array:
    """Without outer space, or the apostrophe that keeps a spreadsheet from running text as a formula."""
    values = pc.utf8_trim_whitespace(values)
    if pc.starts_with(values, "'").true_count:
        values = pc.replace_substring_regex(values, "^'([=+@-])", r"\1")
    return values


def _tidy_text(text: pa.Array) -> pa.Array:
    """Trim, and write line ends and spaces in one way."""
    text = _trimmed(text)
    # Looking through the whole buffer at once is many times faster than a replacement that finds nothing.
    whole = text.buffers()[2].to_pybytes()
    if b"\xa0" in whole:
        text = pc.replace_substring(text, _NO_BREAK_SPACE, " ")
    if b"\r" in whole:
        text = pc.replace_substring(pc.replace_substring(text, "\r\n", "\n"), "\r", "\n")
    return text
