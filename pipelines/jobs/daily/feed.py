"""Reports in, codes out, and a patient erased."""

import os
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime

from ml_project.casebook.database.connection import open_casebook
from ml_project.casebook.erasure import erase as erase_patient
from ml_project.casebook.intake.ingest import ingest as ingest_reports
from ml_project.casebook.output.export import REPORT_KEY, export_reports
from ml_project.casebook.output.tumors import export_tumors
from ml_project.casebook.standing import View
from ml_project.coder.coder import Coder
from ml_project.errors import InputError
from ml_project.reading.linking.versions import REASONS
from ml_project.reading.log import ReadLog
from ml_project.reading.options import ReadOptions
from ml_project.reading.sources.locations import locate
from ml_project.storage.addresses import Source
from ml_project.writing.predictions import write_predictions
from ml_project.writing.tables import suffix_of
from pipelines.presentation.decisions import UNCOVERED, decision_counts
from pipelines.progress import Progress, say
from registry.user import who

_OTHER_COUNTS = {
    "withdrawn": "withdrawn",
    "preliminary": "preliminary, and waiting for their final text",
    "unreadable": "could not be read, and go to review",
    "uncovered": UNCOVERED,
    "reopened": "had been answered, and are reopened",
}


def _is_empty(source: Source) -> bool:
    if not isinstance(source, str):
        return False
    found = locate(source)
    if isinstance(found, Iterator):
        return next(found, None) is None
    return os.path.isfile(source) and not os.path.getsize(source)  # noqa: PTH113, PTH202


def ingest(sources: Sequence[Source], coder: Coder, options: ReadOptions) -> None:
    if not coder.passed:
        raise InputError("This model has not passed the gates, and would leave every report to a registrar for good.")
    log = ReadLog()
    filled = [source for source in sources if not _is_empty(source)]
    with open_casebook("ingest", who(), create=True) as casebook, Progress("ingest") as progress:
        counts = ingest_reports(casebook, filled, coder, options, log, progress)
    # That a report is preliminary or withdrawn is no problem in a feed, and would bury the places that are.
    for line in (*log.column_lines(used=False), *log.lines(unplaced=REASONS.values())):
        say(f"read: {line}")
    read = log.counts()
    if unnumbered := read.get("records_without_a_number"):
        say(f"{unnumbered:,} records have no report number, so no later correction can be tied to them.")
    seen = f"{counts['seen_before']:,} seen before"
    if counts["erased"]:
        seen += f", {counts['erased']:,} of an erased patient"
    print(f"Read {read['records']:,} records: {seen}, {read['rejected']:,} rejected.")
    print(f"Coded {counts['new']:,} new and {counts['changed']:,} changed reports: {decision_counts(counts)}.")
    for name, words in _OTHER_COUNTS.items():
        if counts[name]:
            print(f"{counts[name]:,} {words}.")


def _moment(text: str) -> datetime:
    try:
        return datetime.fromisoformat(text).astimezone(UTC).replace(tzinfo=None)
    except ValueError, OverflowError:
        raise InputError("--since takes a time such as 2024-02-01 or 2024-02-01T18:30:00Z.") from None


def export(out: Source, since: str | None, tumors: bool) -> None:
    moment = _moment(since) if since else None
    with open_casebook("export") as casebook:
        view = View(casebook.connection, casebook.latest_change())
        after = min(casebook.change_at(moment), view.as_of) if moment else None
        if moment and suffix_of(out) == ".xml":
            say("NAACCR XML has no place for a withdrawal, so those are left out. Follow them in a table.")
        tables = (export_tumors if tumors else export_reports)(view, after)
        rows = write_predictions(tables, out, say, key=REPORT_KEY if moment else ())
        latest = casebook.time_of(view.as_of)
    print(f"Exported {rows:,} {'tumours' if tumors else 'reports'}.")
    if latest:
        print(f"For what changes next: --since {latest.isoformat(timespec='microseconds')}Z")


def erase(patient_id: str, lab: str | None, registry: str | None) -> None:
    with open_casebook("erase", who()) as casebook:
        reports = erase_patient(casebook, patient_id, lab, registry)
    print(
        f"Erased the patient and {reports:,} reports. Exports, workbooks, the data store and backups are not touched."
    )
