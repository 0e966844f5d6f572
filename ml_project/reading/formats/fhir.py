"""FHIR R4. Each DiagnosticReport is a record, with the observations, patient, lab and specimen that it refers to."""

from collections.abc import Iterable, Iterator

from ml_project.errors import InputError
from ml_project.reading.context import ReadContext
from ml_project.reading.formats.fhir_paths import Resource, all_at, text_at
from ml_project.reading.formats.fhir_report import DiagnosticReport
from ml_project.reading.records.observations import Observations
from ml_project.reading.records.raw import RawRecords, Record, rejected
from ml_project.storage.spool import RecordSpool, spool

_REPORT = "DiagnosticReport"
_REFERRED_TO = ("Observation", "Patient", "Specimen", "Organization", "PractitionerRole", "Binary")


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
        yield DiagnosticReport(report, known.get, Observations(file, row, context.log)).record()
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
            yield DiagnosticReport(
                item["fhir_resource"], find, Observations(item["file"], item["row"], context.log)
            ).record()


def _address(resource: Resource) -> str:
    return f"{text_at(resource, 'resourceType')}/{text_at(resource, 'id')}"


def _entries(bundle: Resource) -> Iterator[tuple[str, Resource]]:
    """A reporting bundle holds a content bundle, which holds the report."""
    for entry in all_at(bundle, "entry"):
        for resource in all_at(entry, "resource"):
            if text_at(resource, "resourceType") == "Bundle":
                yield from _entries(resource)
            elif isinstance(resource, dict):
                yield text_at(entry, "fullUrl"), resource
