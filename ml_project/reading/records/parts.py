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
        numbers = set(map(_line_number, rows))
        if max(numbers) - min(numbers) >= len(numbers):
            log.problem("reports_with_skipped_lines", _SKIPPED, [(report["file"], report["row"], "line_number")])
    parts = _each_line_once(rows) if numbered else rows
    if parts is None:
        return report | {"problem": _BAD_NUMBER}
    lines = _lines_by_section(parts, with_headings=len(rows) > 1)
    return report | {
        section: "\n".join(lines[section]) for section in SECTIONS if section in lines or section in report
    }


def _line_number(row: Record) -> float:
    return float(row["line_number"])


def _each_line_once(rows: list[Record]) -> list[Record] | None:
    """In the order of their numbers, or None if two different lines have one. The same export twice does no harm."""
    lines: dict[tuple[str, float], Record] = {}
    for row in sorted(rows, key=_line_number):
        first = lines.setdefault((row.get("section_name", "").strip(), _line_number(row)), row)
        if any(first.get(section, "") != row.get(section, "") for section in SECTIONS):
            return None
    return list(lines.values())


def _lines_by_section(rows: list[Record], with_headings: bool) -> dict[str, list[str]]:
    """A row's text goes to the section that it names. A name that is none of ours becomes a heading in the text."""
    lines: dict[str, list[str]] = defaultdict(list)
    for row in rows:
        name = row.get("section_name", "").strip()
        for section in filter(row.__contains__, SECTIONS):
            if section == "text" and name and (named := section_named(name)) != "other_text":
                lines[named].append(row[section])
            elif section == "text" and name and with_headings:
                heading = f"{name.rstrip(':')}:"
                lines[section] += [row[section]] if heading in lines[section] else [heading, row[section]]
            else:
                lines[section].append(row[section])
    return lines
