"""Reports that a table gives as a row for each line, or for each section."""

import re
from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, groupby

from ml_project.errors import InputError
from ml_project.reading.log import ReadLog
from ml_project.reading.records.columns import section_named
from ml_project.reading.records.raw import RawRecords, Record
from ml_project.reading.records.sections import SECTIONS
from ml_project.storage.spool import RecordSpool, spool

_PART_COLUMNS = frozenset(("line_number", "section_name"))
# The rows of one version of one report agree on these.
_KEY = ("registry", "facility", "patient_id", "registry_patient_id", "mrn", "report_id", "result_status", "result_time")
_LOST_ROW = "a row beside the report's own cannot be read, and may be one of its lines"
_BAD_NUMBER = "one of its lines has no number, or two different lines have the same"
_SKIPPED = "the report's line numbers have a gap. Check that the export leaves out only empty lines"
_LINE_NUMBER = re.compile(r"[0-9]+(?:\.0+)?")


def join_parts(raw: Iterable[RawRecords], log: ReadLog) -> Iterator[RawRecords]:
    """Other records pass through. The parts of a report need not be together or in order, so they wait on disk."""
    in_parts = False

    def is_part(item: RawRecords) -> bool:
        nonlocal in_parts
        if not isinstance(item, dict):
            in_parts = not _PART_COLUMNS.isdisjoint(item.schema.names)
        elif "problem" not in item:
            in_parts = not _PART_COLUMNS.isdisjoint(item)
        return in_parts

    for are_parts, items in groupby(raw, is_part):
        if are_parts:
            with spool() as waiting:
                rows = chain.from_iterable([item] if isinstance(item, dict) else item.to_pylist() for item in items)
                yield from _reports(rows, RecordSpool(waiting), log)
        else:
            yield from items


def _reports(rows: Iterable[Record], waiting: RecordSpool, log: ReadLog) -> Iterator[Record]:
    places_of: dict[object, array] = defaultdict(lambda: array("q"))
    unnamed_parts = set()
    lost = set()
    for row in rows:
        place = waiting.add(row)
        named = row.get("report_id", "").strip()
        places_of[tuple(row.get(name, "").strip() for name in _KEY) if named else place].append(place)
        if "problem" in row:
            lost.add(place)
        elif not named and (row.get("line_number") or section_named(row.get("section_name", "")) != "other_text"):
            part = (row["file"], row.get("line_number"), row.get("section_name"))
            if part in unnamed_parts:
                raise InputError(
                    f"{row['file']}, row {row['row']}: the table has a row for each line or section, but no report_id "
                    "that says whose they are. Map that column in the config, as in `columns: {ORDER_ID: report_id}`."
                )
            unnamed_parts.add(part)
    for places in places_of.values():
        report = _report(list(waiting.take(places)), log)
        if lost and any(place - 1 in lost or place + 1 in lost for place in places):
            report.setdefault("problem", _LOST_ROW)
        yield report


def _report(rows: list[Record], log: ReadLog) -> Record:
    report = {name: next((row[name] for row in rows if row.get(name)), first) for name, first in rows[0].items()}
    if problem := next(filter(None, (row.get("problem") for row in rows)), None):
        return report | {"problem": problem}
    numbered = len(rows) > 1 and "line_number" in report
    if numbered:
        if not all(_LINE_NUMBER.fullmatch(row.get("line_number", "").strip()) for row in rows):
            return report | {"problem": _BAD_NUMBER}
        rows.sort(key=lambda row: float(row["line_number"]))
        numbers = {float(row["line_number"]) for row in rows}
        if max(numbers) - min(numbers) >= len(numbers):
            log.problem("reports_with_skipped_lines", _SKIPPED, [(report["file"], report["row"], "line_number")])
    lines: dict[str, list[str]] = defaultdict(list)
    texts_at: dict[tuple[str, object], list[str]] = {}
    for row in rows:
        name = row.get("section_name", "").strip()
        texts = [row.get(section, "") for section in SECTIONS]
        place = (name, float(row["line_number"]) if numbered else row["row"])
        if place in texts_at and numbered:  # the same export twice does no harm
            if texts_at[place] != texts:
                return report | {"problem": _BAD_NUMBER}
            continue
        texts_at[place] = texts
        for section in filter(row.__contains__, SECTIONS):
            if section == "text" and name and (named := section_named(name)) != "other_text":
                lines[named].append(row[section])
            elif section == "text" and name and len(rows) > 1:
                heading = f"{name.rstrip(':')}:"
                lines[section] += [row[section]] if heading in lines[section] else [heading, row[section]]
            else:
                lines[section].append(row[section])
    return report | {
        section: "\n".join(lines[section]) for section in SECTIONS if section in lines or section in report
    }
