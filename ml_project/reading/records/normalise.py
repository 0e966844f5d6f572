"""Raw records turned into clean ones. Dates and statuses are worked out once for each distinct value."""

from collections.abc import Callable, Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ml_project.reading import limits
from ml_project.reading.context import ReadContext
from ml_project.reading.documents import extraction
from ml_project.reading.documents.errors import DocumentError
from ml_project.reading.records import dates, status
from ml_project.reading.records.arrays import filled, first_filled, note
from ml_project.reading.records.columns import SLOTS
from ml_project.reading.records.identifiers import LAB, REGISTRY, is_null, is_placeholder
from ml_project.reading.records.labels import read_labels, with_grades_of_their_era
from ml_project.reading.records.predictions import without_predicted_labels
from ml_project.reading.records.sections import SECTIONS

_NO_BREAK_SPACE = "\xa0"
_IDS = ("patient_id", "registry_patient_id", "mrn", "tumor_id", *(f"report_id{slot}" for slot in SLOTS))
_REGISTRY_AND_LABS = ("registry", *(f"facility{slot}" for slot in SLOTS))
_DATES = ("diagnosis_date", "surgery_date", *(f"date{slot}" for slot in SLOTS))
_AS_GIVEN = ("result_time", "message_time", "withdrawn_sections")


def normalise(raw: pa.RecordBatch, tasks: Sequence[str], context: ReadContext) -> pa.RecordBatch:
    """The records with every column present, and with what is wrong in them logged."""
    raw = without_predicted_labels(raw, context)
    batch = _Batch(raw, context)
    clean = {"file": raw["file"], "row": raw["row"], "result_status": batch.status()}
    clean |= {name: batch[name] for name in _AS_GIVEN}
    clean |= {name: batch.identifier(name, is_placeholder) for name in _IDS}
    clean |= {name: batch.identifier(name, is_null) for name in _REGISTRY_AND_LABS}
    clean |= _patient(clean, batch["patient_scope"])
    clean |= {name: batch.date(name) for name in _DATES}
    years = [batch.date("year"), clean["diagnosis_date"], clean["date"]]
    clean["year"] = pc.utf8_slice_codeunits(batch.or_date_issued(first_filled(years)), 0, 4)
    clean |= batch.texts(clean["result_status"])
    clean |= read_labels(raw, tasks, context)
    return with_grades_of_their_era(pa.record_batch(clean), context.log)


def _patient(ids: dict[str, pa.Array], stated_scope: pa.Array) -> dict[str, pa.Array]:
    """One id for the patient, and its scope. A registry's number is taken before a lab's."""
    stated_as_labs = pc.equal(stated_scope, LAB)
    mrn = first_filled([ids["mrn"], pc.if_else(stated_as_labs, ids["patient_id"], "")])
    own = first_filled([pc.if_else(stated_as_labs, "", ids["patient_id"]), ids["registry_patient_id"]])
    scope = pc.if_else(filled(own), REGISTRY, pc.if_else(filled(mrn), LAB, ""))
    return {"patient_id": first_filled([own, mrn]), "patient_scope": scope, "mrn": mrn}


class _Batch:
    def __init__(self, raw: pa.RecordBatch, context: ReadContext) -> None:
        self.raw = raw
        self.context = context
        self.present = set(raw.schema.names)
        self.empty = pa.repeat("", len(raw))

    def __getitem__(self, name: str) -> pa.Array:
        return self.raw[name] if name in self.present else self.empty

    def note_causes(self, name: str, causes: pa.Array, column: str) -> None:
        for cause in filter(None, pc.unique(causes).to_pylist()):
            note(self.context.log, self.raw, name, pc.equal(causes, cause), column, cause)

    def status(self) -> pa.Array:
        distinct = self["result_status"].dictionary_encode()
        known = pa.array(map(status.known_status, distinct.dictionary.to_pylist()), pa.string()).take(distinct.indices)
        note(self.context.log, self.raw, "unknown_statuses", known.is_null(), "result_status", status.UNKNOWN)
        return known.fill_null(status.FINAL)

    def identifier(self, name: str, is_blank: Callable[[pa.Array], pa.Array]) -> pa.Array:
        if name not in self.present:
            return self.empty
        values = _trimmed(pc.replace_substring(self[name], _NO_BREAK_SPACE, " "))
        # ="007" is how exports stop a spreadsheet from dropping the zeros.
        values = pc.replace_substring_regex(values, r'^="(.*)"$', r"\1")
        rounded = pc.match_substring_regex(values, r"^\d[.,]\d+[eE]\+\d+$")
        cause = "a spreadsheet has rounded the id. Export the column as text"
        note(self.context.log, self.raw, "invalid_ids", rounded, name, cause)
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

    def or_date_issued(self, known: pa.Array) -> pa.Array:
        """For a record without a date, as much of the day of its result as is certain."""
        if "result_time" not in self.present:
            return known
        distinct = pc.if_else(filled(known), "", self["result_time"]).dictionary_encode()
        issued = [dates.parse_date(value, None)[0] for value in distinct.dictionary.to_pylist()]
        return first_filled([known, pa.array(issued).take(distinct.indices)])

    def texts(self, statuses: pa.Array) -> dict[str, pa.Array]:
        """The sections and `problem`. A record with a problem has no text."""
        sections = {}
        problem = self["problem"]
        needs_text = self.context.columns.needs_text
        if needs_text:
            for name in filter(self.present.__contains__, SECTIONS):
                sections[name], problem = self._plain_text(self[name], problem)
            size = sum((pc.binary_length(text).to_numpy() for text in sections.values()), np.zeros(len(problem)))
            lacks_text = pc.and_not(size == 0, pc.is_in(statuses, pa.array(status.TAKEN_BACK)))
            unfit = pc.if_else(size > limits.REPORT_BYTES, limits.TOO_LONG, pc.if_else(lacks_text, limits.NO_TEXT, ""))
            problem = first_filled([problem, unfit])
        self.note_causes("rejected" if needs_text else "rejected_label_records", problem, "")
        if (bad := filled(problem)).true_count:
            sections = {name: pc.if_else(bad, "", text) for name, text in sections.items()}
        return {"problem": problem} | {name: sections.get(name, self.empty) for name in SECTIONS}

    def _plain_text(self, text: pa.Array, problem: pa.Array) -> tuple[pa.Array, pa.Array]:
        """Without markup, trimmed, and with line ends and spaces written in one way. Also the problems so far."""
        text = _trimmed(text)
        # Looking through the whole buffer at once is many times faster than a search of each text that finds nothing.
        whole = _all_bytes(text)
        if (places := _documents(text, whole)).size:
            texts = text.to_pylist()
            problems = problem.to_pylist()
            for place in places:
                try:
                    texts[place] = extraction.text_of_value(texts[place])
                except DocumentError as error:
                    problems[place] = problems[place] or str(error)
            self.context.log.count("documents_converted", len(places))
            text = _trimmed(pa.array(texts))
            problem = pa.array(problems)
            whole = _all_bytes(text)
        if b"\xa0" in whole:
            text = pc.replace_substring(text, _NO_BREAK_SPACE, " ")
        if b"\r" in whole:
            text = pc.replace_substring(pc.replace_substring(text, "\r\n", "\n"), "\r", "\n")
        return text, problem


def _all_bytes(text: pa.Array) -> bytes:
    _validity, _offsets, data = text.buffers()
    return data.to_pybytes()


def _documents(text: pa.Array, whole: bytes) -> np.ndarray:
    """The places of the texts that are PDF, RTF or HTML."""
    found = np.asarray(pc.match_substring_regex(text, extraction.PDF))
    for sign, pattern in (b"{", extraction.RTF), (b"<", extraction.HTML):
        if sign in whole:
            found = found | np.asarray(pc.match_substring_regex(text, pattern))
    return np.flatnonzero(found)


def _trimmed(values: pa.Array) -> pa.Array:
    """Without outer space, or the apostrophe that keeps a spreadsheet from running text as a formula."""
    values = pc.utf8_trim_whitespace(values)
    if pc.starts_with(values, "'").true_count:
        values = pc.replace_substring_regex(values, "^'([=+@-])", r"\1")
    return values
