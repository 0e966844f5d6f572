"""One FHIR DiagnosticReport as a record."""

import re
from collections import defaultdict
from collections.abc import Callable

from ml_project.reading.documents.errors import ONLY_A_LINK, DocumentError, NoDocumentError
from ml_project.reading.documents.extraction import from_base64, text_of_attachment
from ml_project.reading.formats.fhir_paths import Resource, all_at, text_at
from ml_project.reading.records import status
from ml_project.reading.records.identifiers import record_number
from ml_project.reading.records.observations import Observations, section_of
from ml_project.reading.records.raw import Record, cell_text
from ml_project.reading.records.sections import DIAGNOSIS_SECTIONS

Finder = Callable[[str], Resource | None]
"""Gives the resource with an address such as Patient/7, if the input has it."""

_CLIA = "2.16.840.1.113883.4.7"
_SOCIAL_SECURITY = re.compile(r"us-ssn|2\.16\.840\.1\.113883\.4\.1$")
_ANSWERS = ("valueString", "valueInteger", "valueBoolean", "valueDateTime", "valueMarkdown")


class DiagnosticReport:
    def __init__(self, report: Resource, find: Finder, observations: Observations) -> None:
        self._report = report
        self._find = find
        self._observations = observations
        self._contained = {f"#{text_at(one, 'id')}": one for one in all_at(report, "contained")}

    def record(self) -> Record:
        report = self._report
        observations = self._observations
        stated = text_at(report, "status")
        observations.statuses.add(status.PRELIMINARY if stated == "unknown" else status.status_named(stated))
        if "HTEST" in all_at(report, "meta", "security", "code"):
            observations.statuses.add(status.TEST)
        observations.add("final_diagnosis", text_at(report, "conclusion"))
        for concept in all_at(report, "conclusionCode"):
            observations.add("final_diagnosis", _words(concept))
        self._add_results()
        self._add_forms()
        if observations.is_empty:
            observations.add("other_text", text_at(report, "text", "div"))
        observations.values |= {
            "report_id": self._number(),
            "mrn": self._patient(),
            "facility": self._lab(),
            "date": self._date(),
            "result_time": text_at(report, "issued"),
            "message_time": text_at(report, "meta", "lastUpdated"),
        }
        return observations.record()

    def _resolve(self, address: str) -> Resource | None:
        """Only within the input. An address on a server is never fetched."""
        if not address:
            return None
        relative = "/".join(address.partition("/_history/")[0].split("/")[-2:])
        return self._contained.get(address) or self._find(address) or self._find(relative)

    def _target(self, reference: object) -> Resource | None:
        return self._resolve(text_at(reference, "reference"))

    def _add_results(self) -> None:
        """The observations in their order, each followed by its members."""
        waiting = list(all_at(self._report, "result"))[::-1]
        seen = set()
        while waiting:
            reference = waiting.pop()
            if (address := text_at(reference, "reference")) in seen:
                continue
            seen.add(address)
            if observation := self._target(reference):
                self._add_observation(observation)
                waiting += list(all_at(observation, "hasMember"))[::-1]
            else:
                cause = "an Observation that the report refers to is not in the input"
                self._observations.miss("observations_not_found", cause)

    def _add_observation(self, observation: Resource) -> None:
        observations = self._observations
        stated = status.status_named(text_at(observation, "status"))
        for part in (observation, *all_at(observation, "component")):
            question = _words(next(all_at(part, "code"), None))
            section = section_of(list(map(cell_text, all_at(part, "code", "coding", "code"))), question)
            if stated == status.WITHDRAWN:
                observations.withdraw(section)
            elif stated != status.CANCELLED:
                answer = _answer(part)
                observations.add(section, answer, question)
                if not answer and _has_other_value(part):
                    needed = section in DIAGNOSIS_SECTIONS
                    observations.miss("observations_not_read", "an Observation's value is not of a known type", needed)
                if stated == status.PRELIMINARY and section in DIAGNOSIS_SECTIONS:
                    observations.statuses.add(status.PRELIMINARY)
        if stated not in status.TAKEN_BACK:
            for note in all_at(observation, "note", "text"):
                observations.add("comments", cell_text(note))

    def _add_forms(self) -> None:
        """Forms of different types are one report in several formats, so the first type that has text is enough.

        Forms of one type are its pages, or its addenda.
        """
        of_type = defaultdict(list)
        for number, form in enumerate(all_at(self._report, "presentedForm"), 1):
            of_type[text_at(form, "contentType")].append((f"presentedForm {number}", form))
        unread: dict[str, str | DocumentError] = {}
        for forms in of_type.values():
            texts = {name: self._form_text_or_error(form) for name, form in forms}
            if any(isinstance(text, str) and text.strip() for text in texts.values()):
                for name, text in texts.items():
                    self._observations.attach("text", name, text)
                if copies := sum(map(len, of_type.values())) - len(forms):
                    self._observations.log.count("attachments_in_another_format", copies)
                return
            unread |= texts
        for name, failure in unread.items():
            self._observations.attach("other_text", name, failure)

    def _form_text_or_error(self, form: object) -> str | DocumentError:
        try:
            return self._form_text(form)
        except DocumentError as error:
            return error

    def _form_text(self, form: object) -> str:
        holder = form if text_at(form, "data") else self._resolve(text_at(form, "url"))
        if not text_at(holder, "data"):
            raise NoDocumentError(ONLY_A_LINK)
        media_type = text_at(form, "contentType") or text_at(holder, "contentType")
        declared = re.search(r'charset="?([\w-]+)', media_type, re.IGNORECASE)
        encoding = declared[1] if declared else "utf-8"
        try:
            "".encode(encoding)
        except LookupError:
            raise DocumentError("its character set is not known") from None
        return text_of_attachment(from_base64(text_at(holder, "data")), media_type, encoding)

    def _number(self) -> str:
        identifiers = list(all_at(self._report, "identifier"))
        accessions = [one for one in identifiers if text_at(one, "type", "coding", "code") in ("ACSN", "FILL")]
        return text_at(accessions, "value") or text_at(identifiers, "value") or text_at(self._report, "id")

    def _date(self) -> str:
        specimens = [self._target(one) for one in all_at(self._report, "specimen")]
        return (
            text_at(specimens, "collection", "collectedDateTime")
            or text_at(specimens, "collection", "collectedPeriod", "start")
            or text_at(self._report, "effectiveDateTime")
            or text_at(self._report, "effectivePeriod", "start")
            or text_at(self._report, "issued")
        )

    def _patient(self) -> str:
        subject = next(all_at(self._report, "subject"), None)
        typed = []
        for identifier in all_at([self._target(subject), subject], "identifier"):
            kinds = list(map(cell_text, all_at(identifier, "type", "coding", "code")))
            is_secret = _SOCIAL_SECURITY.search(text_at(identifier, "system"))
            typed.append((text_at(identifier, "value"), ["SS"] if is_secret else kinds))
        address = text_at(subject, "reference").partition("/_history/")[0]
        return record_number(typed) or ("" if address.startswith("#") else address.rpartition("/")[2])

    def _lab(self) -> str:
        """Its CLIA number if there is one. Failing a lab, whoever gave the report its number stands for it."""
        performers = list(all_at(self._report, "performer"))
        references = [*performers, *all_at([self._target(one) for one in performers], "organization")]
        labs = [lab for lab in map(self._target, references) if text_at(lab, "resourceType") == "Organization"]
        clia = [one for one in all_at([*labs, *references], "identifier") if text_at(one, "system").endswith(_CLIA)]
        named = [one for one in references if "Organization/" in text_at(one, "reference")]
        return (
            text_at(clia, "value")
            or text_at(labs, "identifier", "value")
            or text_at(labs, "name")
            or text_at(named, "reference").rpartition("/")[2]
            or text_at(self._report, "identifier", "assigner", "display")
        )


def _words(concept: object) -> str:
    return text_at(concept, "text") or text_at(concept, "coding", "display")


def _answer(observation: object) -> str:
    concept = next(all_at(observation, "valueCodeableConcept"), None)
    span = " to ".join(filter(None, (_amount(observation, "valueRange", end) for end in ("low", "high"))))
    plain = next(filter(None, (text_at(observation, name) for name in _ANSWERS)), "")
    return (
        plain or _words(concept) or text_at(concept, "coding", "code") or _amount(observation, "valueQuantity") or span
    )


def _amount(observation: object, *path: str) -> str:
    return " ".join(text_at(observation, *path, part) for part in ("comparator", "value", "unit")).strip()


def _has_other_value(observation: object) -> bool:
    values = observation.items() if isinstance(observation, dict) else ()
    return any(name.startswith("value") and value and name not in _ANSWERS for name, value in values)
