"""Adds a feed to the casebook, and codes the reports that it makes new or changes.

Nothing is stored until the whole input has been read. Then the reports go in a batch to a transaction, each with all
its messages, so a kill or a second ingest finds every report either as it was or as this input leaves it.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence

import pandas as pd
import pyarrow as pa
import sqlalchemy as sa

from ml_project.casebook.database import tables
from ml_project.casebook.database.connection import Casebook, Change, rows_with
from ml_project.casebook.intake.coding import add_decisions, model_id
from ml_project.casebook.intake.messages import (
    Message,
    messages_of,
    owners_of,
    record_of,
    reports_among,
    standing_record,
)
from ml_project.casebook.standing import MERGED, standing
from ml_project.coder.coder import Coder
from ml_project.reading.limits import BATCH_ROWS
from ml_project.reading.linking.versions import CURRENT, UNREADABLE
from ml_project.reading.log import ReadLog
from ml_project.reading.options import ReadOptions
from ml_project.reading.records.raw import Record
from ml_project.reading.records.sections import SECTIONS, join_sections
from ml_project.reading.records.status import PRELIMINARY, TAKEN_BACK
from ml_project.reading.reports import read_feed
from ml_project.storage.addresses import Source
from ml_project.storage.spool import Spool, spool
from ml_project.writing.workbook.rows import text_key

_FACTS = (*tables.IDS, *tables.DATES, "problem")
_OWNER = ("registry", "facility", "patient_id", "patient_scope", "mrn")
_MERGED_REASON = "a correction has given its number to another patient"
_COUNTED_AS = {
    **dict.fromkeys((*TAKEN_BACK, MERGED), "withdrawn"),
    PRELIMINARY: "preliminary",
    UNREADABLE: "unreadable",
}


def ingest(
    casebook: Casebook,
    sources: Sequence[Source],
    coder: Coder,
    options: ReadOptions,
    log: ReadLog,
    progress: Callable[[str], None] = lambda detail: None,
) -> Counter[str]:
    """Gives the counts of what was done."""
    counts: Counter[str] = Counter()
    with casebook.change() as change:
        model_id(change, coder)
    with spool() as waiting:
        rows_by_key = _read(sources, options, log, waiting)
        done = 0
        for rows in _batches(rows_by_key):
            messages = [Message(**row) for row in waiting.take(sorted(rows))]
            with casebook.change() as change:
                keys = _add_messages(change, messages, counts)
                _add_versions(change, coder, keys, counts)
            done += len(rows)
            progress(f"{done:,} of {waiting.rows:,} records")
    return counts


def _read(sources: Sequence[Source], options: ReadOptions, log: ReadLog, waiting: Spool) -> dict[str, list[int]]:
    rows_by_key = defaultdict(list)
    with read_feed(sources, options, log, ()) as feed:
        for messages in messages_of(feed.as_sent(), log):
            for row, message in enumerate(messages, waiting.rows):
                rows_by_key[message.key].append(row)
            waiting.add(pa.RecordBatch.from_pylist([message._asdict() for message in messages]))
    return rows_by_key


def _batches(rows_by_key: dict[str, list[int]]) -> Iterator[list[int]]:
    batch: list[int] = []
    for rows in rows_by_key.values():
        batch += rows
        if len(batch) >= BATCH_ROWS:
            yield batch
            batch = []
    if batch:
        yield batch


def _add_messages(change: Change, messages: list[Message], counts: Counter[str]) -> list[str]:
    """Gives the keys of those that are new."""

    def held(table: sa.Table) -> set[str]:
        digests = (message.digest for message in messages)
        return {row.digest for row in rows_with(change.connection, sa.select(table.c.digest), table.c.digest, digests)}

    seen = held(tables.messages)
    erased = held(tables.erased_messages)
    rows = []
    for message in messages:
        if message.digest in erased:
            counts["erased"] += 1
        elif message.digest in seen:
            counts["seen_before"] += 1
        else:
            seen.add(message.digest)
            record = record_of(message.content, message.file)
            rows.append(message._asdict() | {name: record[name] for name in _OWNER})
    change.add(tables.messages, rows)
    return list(dict.fromkeys(row["key"] for row in rows))


def _add_versions(change: Change, coder: Coder, keys: list[str], counts: Counter[str]) -> None:
    pairs = _as_they_were_and_are(change, keys)
    sections = {name: pa.array([record[name] for _, _, record in pairs], pa.string()) for name in SECTIONS}
    texts = join_sections(pa.record_batch(sections)).to_pylist()
    new_reports = iter(change.add(tables.reports, [{"key": key} for key, before, _ in pairs if not before]))
    versions, own_texts, replaced = [], [], []
    for (_, before, record), text in zip(pairs, texts, strict=True):
        version = {name: record[name] for name in _FACTS}
        version |= {"state": record["report_state"], "text_key": text_key(record, text)}
        if before and all(before[name] == value for name, value in version.items()):
            counts["unchanged"] += 1
            continue
        counts[_COUNTED_AS.get(version["state"], "changed" if before else "new")] += 1
        if before and before["text_key"] != version["text_key"] and version["state"] in (CURRENT, UNREADABLE):
            replaced.append((before["report"], before["text_key"]))
        report = before["report"] if before else next(new_reports)
        versions.append(version | {"report": report, "file": record["file"]})
        own_texts.append(text)
    if not versions:
        return
    table = pd.DataFrame(versions).assign(id=change.add(tables.versions, versions), text=own_texts)
    change.attach(tables.texts, [{"version": one, "text": text} for one, text in zip(table.id, own_texts, strict=True)])
    counts.update(add_decisions(change, coder, table)[table.state == CURRENT])
    labs = table.facility[table.state == CURRENT]
    counts["uncovered"] += sum(not coder.description.stages_at(lab) for lab in labs)
    answers = tables.answers.c
    answered = rows_with(change.connection, sa.select(answers.report, answers.text_key), answers.report, dict(replaced))
    counts["reopened"] += len(set(replaced).intersection(map(tuple, answered)))


def _as_they_were_and_are(change: Change, keys: list[str]) -> list[tuple[str, Record | None, Record]]:
    """For each report with one of these keys: the key, its latest version if any, and its standing record."""
    messages, reports = tables.messages.c, tables.reports.c
    messages_by_key = defaultdict(list)
    query = sa.select(messages.key, messages.content, messages.file).order_by(messages.id)
    for row in rows_with(change.connection, query, messages.key, keys):
        messages_by_key[row.key].append(record_of(row.content, row.file))
    versions_by_key = defaultdict(list)
    query = standing(change.id).add_columns(reports.key).join(tables.reports, reports.id == tables.decisions.c.report)
    for row in rows_with(change.connection, query.order_by(reports.id), reports.key, keys):
        if row.state != MERGED:
            versions_by_key[row.key].append(row._asdict())
    return [
        (key, before, record)
        for key in keys
        for before, record in _paired(
            versions_by_key[key], list(map(standing_record, reports_among(messages_by_key[key])))
        )
    ]


def _paired(versions: list[Record], records: list[Record]) -> list[tuple[Record | None, Record]]:
    """Where a number has several reports, each is its patient's. A correction makes them one, and ends the others."""
    if len(records) > 1:
        by_owner = dict(zip(owners_of(versions), versions, strict=True))
        return [(by_owner.get(owner), record) for owner, record in zip(owners_of(records), records, strict=True)]
    ended = dict.fromkeys(SECTIONS, "") | {"report_state": MERGED, "problem": _MERGED_REASON}
    return [(versions[0] if versions else None, records[0]), *((other, other | ended) for other in versions[1:])]
