"""The answers in a review workbook. Only its answer cells are read, so a proposal never comes back as an answer."""

import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import sqlalchemy as sa
from python_calamine import CalamineError, CalamineWorkbook

from ml_project.casebook.database import tables
from ml_project.casebook.database.connection import rows_with
from ml_project.casebook.registrars.given import Given, labels_in
from ml_project.casebook.standing import View
from ml_project.errors import InputError
from ml_project.reading.context import ReadContext
from ml_project.reading.log import ReadLog
from ml_project.reading.options import ReadOptions
from ml_project.reading.records.arrays import with_columns
from ml_project.reading.records.batches import batched
from ml_project.reading.records.normalise import normalise
from ml_project.reading.records.raw import Record, cell_text
from ml_project.storage.digests import file_digest
from ml_project.writing.workbook.rows import ANSWER, BLIND_AUDIT, CODER, KEY, SHEET, answer_column, asked_tasks

_AS_WRITTEN = ("report_id", "proposals", CODER, KEY)
_UNKNOWN = f"no report in the casebook has this row's report_id and {KEY}, so its answers are not taken"
_CHANGED = "the lab has changed the report since this row was written, so its answers do not hold for the new text"


def _sheet(file: Path) -> list[list[str]]:
    """Empty unless the file has a review sheet."""
    if zipfile.is_zipfile(file):
        with suppress(CalamineError), CalamineWorkbook.from_path(file) as book:
            rows = book.get_sheet_by_name(SHEET, load_merged_cells=False).to_python(skip_empty_area=False)
            return [list(map(cell_text, row)) for row in rows]
    return []


def is_workbook(file: Path) -> bool:
    return any(cell.endswith(ANSWER) for row in _sheet(file)[:1] for cell in row)


def _records(file: Path, shown: str, tasks: list[str]) -> Iterator[Record]:
    header, *rows = _sheet(file)
    ours = {answer_column(task): task for task in tasks} | {name: name for name in _AS_WRITTEN}
    names = [ours.get(name) for name in header]
    if KEY not in names or "report_id" not in names:
        raise InputError(f"{shown}: the sheet {SHEET} has lost its column report_id or {KEY}. Put it back.")
    for number, cells in enumerate(rows, 2):
        record = {name: cell for name, cell in zip(names, cells, strict=True) if name}
        if any(record.get(task, "").strip() for task in tasks):
            yield {"proposals": "", CODER: ""} | record | {"file": shown, "row": number}


def answers_in_workbook(view: View, file: Path, shown: str, log: ReadLog) -> Iterator[Given]:
    tasks = asked_tasks(view.tasks)
    context = ReadContext(ReadOptions(), log, tasks, needs_text=False)
    origin = f"workbook {file_digest(file)}"
    for raw in batched(_records(file, shown, tasks)):
        as_written = {name: raw[name] for name in _AS_WRITTEN}
        clean = normalise(raw, tasks, context).select(["file", "row", *tasks])
        records = with_columns(clean, as_written).to_pylist()
        decisions = _decisions(view, [record["report_id"] for record in records])
        now = view.reports_with(tables.decisions.c.report, (row.report for row in decisions.values()))
        current = {(report.row.report, report.row.text_key) for report in now}
        for record in records:
            place = [(shown, record["row"], "")]
            found = decisions.get((record["report_id"], record[KEY]))
            if not found:
                log.problem("rows_unmatched", _UNKNOWN, place)
                continue
            if (found.report, found.text_key) not in current:
                log.problem("rows_outdated", _CHANGED, place)
            if labels := labels_in(record, tasks, log):
                registrar = record[CODER].strip()
                saw_proposals = record["proposals"] != BLIND_AUDIT
                yield Given(found.report, found.id, found.text_key, labels, origin, registrar, saw_proposals)


def _decisions(view: View, numbers: list[str]) -> dict[tuple[str, str], sa.Row]:
    """The latest on each text that a report with one of these numbers has had."""
    decisions = tables.decisions.c
    versions = tables.versions.c
    query = sa.select(decisions.id, decisions.report, versions.report_id, versions.text_key)
    query = query.join(tables.versions, versions.id == decisions.version).order_by(decisions.id)
    return {
        (row.report_id, row.text_key): row for row in rows_with(view.connection, query, versions.report_id, numbers)
    }
