"""Adds a version, and the model's decision on it, for each report that new messages have made or changed."""

from collections import Counter, defaultdict
from typing import NamedTuple

import pandas as pd
import pyarrow as pa
import sqlalchemy as sa

from ml_project.casebook.database import tables
from ml_project.casebook.database.connection import Change, rows_with
from ml_project.casebook.intake.coding import add_decisions
from ml_project.casebook.intake.messages import owners_of, record_of, reports_among, standing_record
from ml_project.casebook.standing import MERGED, WORKABLE, standing_with_keys
from ml_project.coder.coder import Coder
from ml_project.reading.linking.versions import CURRENT, UNREADABLE
from ml_project.reading.records.raw import Record
from ml_project.reading.records.sections import SECTIONS, join_sections
from ml_project.reading.records.status import PRELIMINARY, TAKEN_BACK
from ml_project.writing.workbook.rows import text_key

_FACTS = (*tables.IDS, *tables.DATES, "problem")
_MERGED_REASON = "a correction has given its number to another patient"
_COUNTED_AS = {
    **dict.fromkeys((*TAKEN_BACK, MERGED), "withdrawn"),
    PRELIMINARY: "preliminary",
    UNREADABLE: "unreadable",
}


class _Update(NamedTuple):
    key: str
    before: Record | None
    """The report's latest version, unless the report is new."""
    record: Record
    """What its messages now amount to."""


def add_versions(change: Change, coder: Coder, keys: list[str], day_first: bool | None) -> Counter[str]:
    """For the reports with these keys. Gives the counts of what was done."""
    updates = _updates(change, keys, day_first)
    new_reports = iter(change.add(tables.reports, [{"key": update.key} for update in updates if not update.before]))
    counts: Counter[str] = Counter()
    versions = []
    texts = []
    replaced_texts = set()
    for (_, before, record), text in zip(updates, _texts(updates), strict=True):
        version = {name: record[name] for name in _FACTS}
        version |= {"state": record["report_state"], "text_key": text_key(record, text)}
        if before and all(before[name] == value for name, value in version.items()):
            counts["unchanged"] += 1
            continue
        counts[_COUNTED_AS.get(version["state"], "changed" if before else "new")] += 1
        if before and before["text_key"] != version["text_key"] and version["state"] in WORKABLE:
            replaced_texts.add((before["report"], before["text_key"]))
        report = before["report"] if before else next(new_reports)
        versions.append(version | {"report": report, "file": record["file"]})
        texts.append(text)
    if versions:
        counts.update(_store_and_code(change, coder, versions, texts))
        counts["reopened"] += _count_answered(change, replaced_texts)
    return counts


def _store_and_code(change: Change, coder: Coder, versions: list[Record], texts: list[str]) -> Counter[str]:
    """Counts the decisions on those that are current, and those from a lab that the model does not cover."""
    ids = change.add(tables.versions, versions)
    change.attach(tables.texts, [{"version": one, "text": text} for one, text in zip(ids, texts, strict=True)])
    table = pd.DataFrame(versions).assign(id=ids, text=texts)
    decisions = add_decisions(change, coder, table)
    is_current = table.state == CURRENT
    counts = Counter(decisions[is_current].tolist())
    counts["uncovered"] = sum(not coder.description.stages_at(lab) for lab in table.facility[is_current])
    return counts


def _count_answered(change: Change, texts: set[tuple[int, str]]) -> int:
    """Each text is given as its report and its `text_key`."""
    answers = tables.answers.c
    query = sa.select(answers.report, answers.text_key)
    answered = rows_with(change.connection, query, answers.report, (report for report, _ in texts))
    return len(texts.intersection(map(tuple, answered)))


def _texts(updates: list[_Update]) -> list[str]:
    sections = {name: pa.array([update.record[name] for update in updates], pa.string()) for name in SECTIONS}
    return join_sections(pa.record_batch(sections)).to_pylist()


def _updates(change: Change, keys: list[str], day_first: bool | None) -> list[_Update]:
    """One for each report with one of these keys."""
    messages = tables.messages.c
    reports = tables.reports.c
    messages_by_key = defaultdict(list)
    query = sa.select(messages.key, messages.content, messages.file).order_by(messages.id)
    for row in rows_with(change.connection, query, messages.key, keys):
        messages_by_key[row.key].append(record_of(row.content, row.file))
    versions_by_key = defaultdict(list)
    for row in rows_with(change.connection, standing_with_keys(change.id).order_by(reports.id), reports.key, keys):
        if row.state != MERGED:
            versions_by_key[row.key].append(row._asdict())
    updates = []
    for key in keys:
        records = [standing_record(own, day_first) for own in reports_among(messages_by_key[key])]
        updates += [_Update(key, before, record) for before, record in _paired(versions_by_key[key], records)]
    return updates


def _paired(versions: list[Record], records: list[Record]) -> list[tuple[Record | None, Record]]:
    """Where a number has several reports, each is its patient's. A correction makes them one, and ends the others."""
    if len(records) > 1:
        by_owner = dict(zip(owners_of(versions), versions, strict=True))
        return [(by_owner.get(owner), record) for owner, record in zip(owners_of(records), records, strict=True)]
    ended = dict.fromkeys(SECTIONS, "") | {"report_state": MERGED, "problem": _MERGED_REASON}
    return [(versions[0] if versions else None, records[0]), *((other, other | ended) for other in versions[1:])]
