"""FHIR R4. Each DiagnosticReport is a record, with the observations, patient, lab and specimen that it refers to."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from ml_project.errors import InputError
from ml_project.reading.context import ReadContext
from ml_project.reading.documents.extraction import from_base64, text_of_attachment
from ml_project.reading.limits import DocumentError, NoDocumentError
from ml_project.reading.records import status
from ml_project.reading.records.identifiers import record_number
from ml_project.reading.records.observations import Observations, section_of
from ml_project.reading.records.raw import RawRecords, Record, cell_text, rejected
from ml_project.reading.records.sections import DIAGNOSIS_SECTIONS
from ml_project.storage.spool import RecordSpool, spool

Resource = dict[str, Any]
Finder = Callable[[str], Resource | None]

_REPORT = "DiagnosticReport"
_REFERRED_TO = ("Observation", "Patient", "Specimen", "Organization", "PractitionerRole", "Binary")
_CLIA = "2.16.840.1.113883.4.7"
_SOCIAL_SECURITY = re.compile(r"us-ssn|2\.16\.840\.1\.113883\.4\.1$")
_ANSWERS = ("valueString", "valueInteger", "valueBoolean", "valueDateTime", "valueMarkdown")


def records(resource: Resource, file: str, row: int, context: ReadContext) -> Iterator[Record]:
    """A bundle's reports. A resource on its own is passed on, for `with_references` to finish."""
    if not context.columns.needs_text:
        raise InputError("FHIR reports hold no labels. Give NAACCR XML or a table as the source of labels")
    if resource["resourceType"] != "Bundle":
        yield {"file": file, "row": row, "fhir_resource": resource}
        return
    entries = list(_entries(resource))
    known = {name: one for url, one in entries for name in (url, _address(one))}
    reports = [one for _, one in entries if one.get("resourceType") == _REPORT]
    for report in reports:
        yield _Report(report, known.get, Observations(file, row, context.log)).record()
    if not reports:
        yield rejected(file, row, "the FHIR bundle has no DiagnosticReport")


def with_references(raw: Iterable[RawRecords], context: ReadContext) -> Iterator[RawRecords]:
    """A bulk export has a file for each type of resource, so its reports come when the whole input has been read."""
    first_file = ""
    reports = []
    number_of: dict[str, int] = {}

    def find(address: str) -> Resource | None:
        return next(waiting.take([number_of[address]])) if address in number_of else None

    with spool() as batches:
        waiting = RecordSpool(batches)
        for item in raw:
            if not isinstance(item, dict) or "fhir_resource" not in item:
                yield item
                continue
            first_file = first_file or item["file"]
            resource = item["fhir_resource"]
            if resource["resourceType"] == _REPORT:
                reports.append(waiting.add(item))
            elif resource["resourceType"] in _REFERRED_TO:
                number_of[_address(resource)] = waiting.add(resource)
        if first_file and not reports:
            raise InputError(
                f"{first_file}: it holds FHIR resources, but no DiagnosticReport. "
                "Give the folder that has all the files of the export."
            )
        for item in waiting.take(reports):
            yield _Report(item["fhir_resource"], find, Observations(item["file"], item["row"], context.log)).record()


class _Report:
    def __init__(self, report: Resource, find: Finder, observations: Observations) -> None:
        self._report = report
        self._find = find
        self._observations = observations
        self._contained = {f"#{_text(one, 'id')}": one for one in _at(report, "contained")}

    def record(self) -> Record:
        report = self._report
        observations = self._observations
        stated = _text(report, "status")
        observations.statuses.add(status.PRELIMINARY if stated == "unknown" else status.status_named(stated))
        if "HTEST" in _at(report, "meta", "security", "code"):
            observations.statuses.add(status.TEST)
        observations.add("final_diagnosis", _text(report, "conclusion"))
        for concept in _at(report, "conclusionCode"):
            observations.add("final_diagnosis", _words(concept))
        self._add_results()
        self._add_forms()
        if observations.is_empty:
            observations.add("other_text", _text(report, "text", "div"))
        specimens = [self._target(one) for one in _at(report, "specimen")]
        collection = list(_at(specimens, "collection"))
        observations.values |= {
            "report_id": self._number(),
            "mrn": self._patient(),
            "facility": self._lab(),
            "date": _text(collection, "collectedDateTime")
            or _text(collection, "collectedPeriod", "start")
            or _text(report, "effectiveDateTime")
            or _text(report, "effectivePeriod", "start")
            or _text(report, "issued"),
            "result_time": _text(report, "issued"),
            "message_time": _text(report, "meta", "lastUpdated"),
        }
        return observations.record()

    def _resolve(self, address: str) -> Resource | None:
        """Only within the input. An address on a server is never fetched."""
        relative = "/".join(address.partition("/_history/")[0].split("/")[-2:])
        return (self._contained.get(address) or self._find(address) or self._find(relative)) if address else None

    def _target(self, reference: object) -> Resource | None:
        return self._resolve(_text(reference, "reference"))

    def _add_results(self) -> None:
        """The observations in their order, each followed by its members."""
        waiting = list(_at(self._report, "result"))[::-1]
        seen = set()
        while waiting:
            reference = waiting.pop()
            if (address := _text(reference, "reference")) in seen:
                continue
            seen.add(address)
            if observation := self._target(reference):
                self._add_observation(observation)
                waiting += list(_at(observation, "hasMember"))[::-1]
            else:
                cause = "an Observation that the report refers to is not in the input"
                self._observations.miss("observations_not_found", cause)

    def _add_observation(self, observation: Resource) -> None:
        observations = self._observations
        stated = status.status_named(_text(observation, "status"))
        for part in (observation, *_at(observation, "component")):
            question = _words(next(_at(part, "code"), None))
            section = section_of(list(map(cell_text, _at(part, "code", "coding", "code"))), question)
            if stated == status.WITHDRAWN:
                observations.withdraw(section)
            elif stated != status.CANCELLED:
                answer = _answer(part)
                observations.add(section, answer, question)
                if not answer and _has_other_value(part):
                    needed = section in DIAGNOSIS_SECTIONS
                    observations.miss("observations_not_read", "an Observation's value is not of a known type", needed)
                if stated == status.PRELIMINARY and section in ("final_diagnosis", "text"):
                    observations.statuses.add(status.PRELIMINARY)
        if stated not in status.TAKEN_BACK:
            for note in _at(observation, "note", "text"):
                observations.add("comments", cell_text(note))

    def _add_forms(self) -> None:
        """Forms of different types are one report in several formats, so the first type that has text is enough.

        Forms of one type are its pages, or its addenda.
        """
        of_type = defaultdict(list)
        for number, form in enumerate(_at(self._report, "presentedForm"), 1):
            of_type[_text(form, "contentType")].append((f"presentedForm {number}", form))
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
        holder = form if _text(form, "data") else self._resolve(_text(form, "url"))
        if not _text(holder, "data"):
            raise NoDocumentError("it is only a link, and links are not followed")
        media_type = _text(form, "contentType") or _text(holder, "contentType")
        declared = re.search(r'charset="?([\w-]+)', media_type, re.IGNORECASE)
        encoding = declared[1] if declared else "utf-8"
        try:
            "".encode(encoding)
        except LookupError:
            raise DocumentError("its character set is not known") from None
        return text_of_attachment(from_base64(_text(holder, "data")), media_type, encoding)

    def _number(self) -> str:
        identifiers = list(_at(self._report, "identifier"))
        accessions = [one for one in identifiers if _text(one, "type", "coding", "code") in ("ACSN", "FILL")]
        return _text(accessions, "value") or _text(identifiers, "value") or _text(self._report, "id")

    def _patient(self) -> str:
        subject = next(_at(self._report, "subject"), None)
        typed = []
        for identifier in _at([self._target(subject), subject], "identifier"):
            kinds = list(map(cell_text, _at(identifier, "type", "coding", "code")))
            is_secret = _SOCIAL_SECURITY.search(_text(identifier, "system"))
            typed.append((_text(identifier, "value"), ["SS"] if is_secret else kinds))
        address = _text(subject, "reference").partition("/_history/")[0]
        return record_number(typed) or ("" if address.startswith("#") else address.rpartition("/")[2])

    def _lab(self) -> str:
        """Its CLIA number if there is one. Failing a lab, whoever gave the report its number stands for it."""
        performers = list(_at(self._report, "performer"))
        references = [*performers, *_at([self._target(one) for one in performers], "organization")]
        labs = [lab for lab in map(self._target, references) if _text(lab, "resourceType") == "Organization"]
        clia = [one for one in _at([*labs, *references], "identifier") if _text(one, "system").endswith(_CLIA)]
        named = [one for one in references if "Organization/" in _text(one, "reference")]
        return (
            _text(clia, "value")
            or _text(labs, "identifier", "value")
            or _text(labs, "name")
            or _text(named, "reference").rpartition("/")[2]
            or _text(self._report, "identifier", "assigner", "display")
        )


def _at(value: object, *path: str) -> Iterator[Any]:
    """All that lies at the end of a path, through lists. What has another shape than expected gives nothing."""
    if isinstance(value, list):
        for item in value:
            if not isinstance(item, list):
                yield from _at(item, *path)
    elif not path:
        if value is not None:
            yield value
    elif isinstance(value, dict):
        yield from _at(value.get(path[0]), *path[1:])


def _text(value: object, *path: str) -> str:
    return next((cell_text(one) for one in _at(value, *path) if not isinstance(one, dict) and one != ""), "")


def _words(concept: object) -> str:
    return _text(concept, "text") or _text(concept, "coding", "display")


def _answer(observation: object) -> str:
    concept = next(_at(observation, "valueCodeableConcept"), None)
    span = " to ".join(filter(None, (_amount(observation, "valueRange", end) for end in ("low", "high"))))
    plain = next(filter(None, (_text(observation, name) for name in _ANSWERS)), "")
    return plain or _words(concept) or _text(concept, "coding", "code") or _amount(observation, "valueQuantity") or span


def _amount(observation: object, *path: str) -> str:
    return " ".join(_text(observation, *path, part) for part in ("comparator", "value", "unit")).strip()


def _has_other_value(observation: object) -> bool:
    values = observation.items() if isinstance(observation, dict) else ()
    return any(name.startswith("value") and value and name not in _ANSWERS for name, value in values)


def _address(resource: Resource) -> str:
    return f"{_text(resource, 'resourceType')}/{_text(resource, 'id')}"


def _entries(bundle: Resource) -> Iterator[tuple[str, Resource]]:
    """A reporting bundle holds a content bundle, which holds the report."""
    for entry in _at(bundle, "entry"):
        for resource in _at(entry, "resource"):
            if _text(resource, "resourceType") == "Bundle":
                yield from _entries(resource)
            elif isinstance(resource, dict):
                yield _text(entry, "fullUrl"), resource
