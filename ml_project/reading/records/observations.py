"""A report put together from its observations, as HL7 and FHIR send them."""

import re
from collections import defaultdict

from ml_project.reading.documents.errors import DocumentError, NoDocumentError
from ml_project.reading.log import ReadLog
from ml_project.reading.records import status
from ml_project.reading.records.columns import section_named
from ml_project.reading.records.raw import Record
from ml_project.reading.records.sections import DIAGNOSIS_SECTIONS

_SECTION_OF_LOINC = {
    "22637-3": "final_diagnosis",
    "34574-4": "final_diagnosis",
    "22639-9": "addenda",
    "35265-8": "addenda",
    "33746-9": "text",
    "22638-1": "comments",
    "22635-7": "microscopic",
    "22633-2": "specimen",
    "22636-5": "clinical_history",
    "22634-0": "gross",
}
_POINTS_ELSEWHERE = re.compile(r"\b(?:see|refer to)\b.{0,25}\b(?:attach|scan|link|pdf|image)", re.IGNORECASE)


def section_of(codes: list[str], name: str) -> str:
    """By its LOINC code or, for a lab's own code, by its name."""
    return next(filter(None, map(_SECTION_OF_LOINC.get, codes)), None) or section_named(name)


class Observations:
    """`values` takes the ids, dates and any `problem`, and `statuses` what each order and observation says."""

    def __init__(self, file: str, row: int, log: ReadLog) -> None:
        self.values: Record = {"file": file, "row": row}
        self.statuses: set[str] = set()
        self.log = log
        self._sections: dict[str, list[str]] = defaultdict(list)
        self._question = ""
        self._withdrawn: set[str] = set()
        self._unread: list[tuple[str, bool]] = []

    def add(self, section: str, text: str, question: str = "") -> None:
        """Some labs send a line to an observation, so a question is not repeated."""
        if text and not text.isspace():
            question = question if section == "other_text" else ""
            asked = question and question != self._question
            self._sections[section].append(f"{question.rstrip(':')}: {text}" if asked else text)
            self._question = question

    def attach(self, section: str, name: str, text: str | DocumentError) -> None:
        """Add the text of an attachment, or note why it has none. `name` must not come from the input."""
        self.log.count("attachments")
        if isinstance(text, str) and text.strip():
            self.add(section, text)
        else:
            why = "it is empty" if isinstance(text, str) else text
            is_document = isinstance(text, DocumentError) and not isinstance(text, NoDocumentError)
            needed = is_document or section in (*DIAGNOSIS_SECTIONS, "addenda")
            self.miss("attachments_not_read", f"the attachment in {name} cannot be read: {why}", needed)

    def miss(self, counted_as: str, cause: str, needed: bool = False) -> None:
        """Note a part of the report that could not be had. Unless it is `needed`, a written diagnosis will do."""
        self.log.problem(counted_as, cause, [(self.values["file"], self.values["row"], "")])
        self._unread.append((cause, needed))

    @property
    def is_empty(self) -> bool:
        return not self._sections

    def withdraw(self, section: str) -> None:
        self._withdrawn.add(section)

    def record(self) -> Record:
        has_diagnosis = any(section in self._sections for section in DIAGNOSIS_SECTIONS)
        record = {section: "\n".join(texts) for section, texts in self._sections.items()}
        record["result_status"] = self._status(has_diagnosis)
        if self._withdrawn:
            record["withdrawn_sections"] = " ".join(sorted(self._withdrawn))
        # A photograph beside a written diagnosis does no harm. Any other missing part may have held the diagnosis.
        if self._unread:
            diagnosis = "\n".join(record.get(section, "") for section in DIAGNOSIS_SECTIONS)
            is_written = has_diagnosis and not _POINTS_ELSEWHERE.search(diagnosis)
            if causes := [cause for cause, needed in self._unread if needed or not is_written]:
                record["problem"] = causes[0]
        return record | self.values

    def _status(self, has_diagnosis: bool) -> str:
        if status.TEST in self.statuses:
            return status.TEST
        if self.statuses == {status.CANCELLED}:
            return status.CANCELLED
        replaced = has_diagnosis or self._withdrawn <= self._sections.keys()
        if status.WITHDRAWN in self.statuses or not replaced:
            return status.WITHDRAWN
        if status.PRELIMINARY in self.statuses:
            return status.PRELIMINARY
        return status.CORRECTED if status.CORRECTED in self.statuses or self._withdrawn else status.FINAL
