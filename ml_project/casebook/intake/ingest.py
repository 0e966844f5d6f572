"""Adds a feed to the casebook, and codes the reports that it makes new or changes.

Nothing is stored until the whole input has been read. Then the reports go in a batch to a transaction, each with all
its messages, so a kill or a second ingest finds every report either as it was or as this input leaves it.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence

import pyarrow as pa
import sqlalchemy as sa

from ml_project.casebook.database import tables
from ml_project.casebook.database.connection import Casebook, Change, rows_with
from ml_project.casebook.intake.coding import model_id
from ml_project.casebook.intake.messages import (
    Message,
    messages_of,
    record_of,
)
from ml_project.casebook.intake.versions import add_versions
from ml_project.coder.coder import Coder
from ml_project.reading.limits import BATCH_ROWS
from ml_project.reading.log import ReadLog
from ml_project.reading.options import ReadOptions
from ml_project.reading.reports import read_feed
from ml_project.storage.addresses import Source
from ml_project.storage.spool import Spool, spool

_OWNER = ("registry", "facility", "patient_id", "patient_scope", "mrn")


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
                keys, passed_over = _add_messages(change, messages)
                counts.update(passed_over)
                counts.update(add_versions(change, coder, keys, options.day_first))
            done += len(rows)
            progress(f"{done:,} of {waiting.rows:,} records")
    return counts


def _read(sources: Sequence[Source], options: ReadOptions, log: ReadLog, waiting: Spool) -> dict[str, list[int]]:
    """Put the messages in the spool, and give the rows there of those with each key."""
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


def _add_messages(change: Change, messages: list[Message]) -> tuple[list[str], Counter[str]]:
    """Gives the keys of those that are new, and the counts of the others."""

    def held(table: sa.Table) -> set[str]:
        digests = (message.digest for message in messages)
        return {row.digest for row in rows_with(change.connection, sa.select(table.c.digest), table.c.digest, digests)}

    seen = held(tables.messages)
    erased = held(tables.erased_messages)
    counts: Counter[str] = Counter()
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
    return list(dict.fromkeys(row["key"] for row in rows)), counts
