"""Reports from any source, as batches of one table."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from ml_project.errors import InputError
from ml_project.reading.context import ReadContext
from ml_project.reading.formats import fhir
from ml_project.reading.linking.feed import Feed, empty_feed
from ml_project.reading.log import ReadLog
from ml_project.reading.options import ReadOptions
from ml_project.reading.records.arrays import filled, first_filled, with_columns
from ml_project.reading.records.batches import batched
from ml_project.reading.records.normalise import normalise
from ml_project.reading.records.parts import join_parts
from ml_project.reading.records.raw import RawRecords
from ml_project.reading.records.sections import SECTIONS, join_sections
from ml_project.reading.sources.files import read_location
from ml_project.storage.addresses import Source, SqlSource

REPORT_COLUMNS = ("report_id", "patient_id", "tumor_id", "registry", "facility", "date", "year", "text")


def read_reports(
    sources: Sequence[Source], options: ReadOptions, log: ReadLog, tasks: Sequence[str] = ()
) -> Iterator[pd.DataFrame]:
    """One row for every record, in order. `problem` says why a record has no text to code."""
    with read_feed(sources, options, log, tasks) as feed:
        for records in feed:
            yield report_table(records, ("problem", *tasks, "patient_scope"))


@contextmanager
def read_feed(
    sources: Sequence[Source], options: ReadOptions, log: ReadLog, tasks: Sequence[str], textless_ok: bool = False
) -> Iterator[Feed]:
    """All the records, as they stand once the last has been read."""
    with empty_feed(log, tasks, options.day_first) as feed:
        for records in read_records(sources, options, log, tasks, textless_ok):
            feed.add(records)
        feed.settle()
        yield feed


def read_records(
    sources: Sequence[Source], options: ReadOptions, log: ReadLog, tasks: Sequence[str], textless_ok: bool = False
) -> Iterator[pa.RecordBatch]:
    """Each message as it was sent, with its sections still apart."""
    context = ReadContext(options, log, tasks, needs_text=True)
    log.count("records", 0)
    log.count("rejected", 0)
    done = 0
    any_text = False
    for raw in batched(join_parts(fhir.with_references(_raw_records(sources, context), context), log)):
        any_text = any_text or not {"problem", "message_time", *SECTIONS}.isdisjoint(raw.schema.names)
        records = normalise(raw, tasks, context)
        log.count("records", len(records))
        yield _with_ids(records, done)
        done += len(records)
    if done and not any_text and not textless_ok:
        raise InputError(
            "The input has no report text. NAACCR XML needs items such as textPathFullText; "
            "give a file of abstracts as a source of labels instead."
        )


def read_label_records(
    sources: Sequence[Source], options: ReadOptions, log: ReadLog, tasks: Sequence[str]
) -> Iterator[pa.RecordBatch]:
    """Tumour records, which need labels but no text."""
    context = ReadContext(options, log, tasks, needs_text=False)
    for raw in batched(_raw_records(sources, context)):
        log.count("label_records", len(raw))
        yield readable(normalise(raw, tasks, context))


def readable(records: pa.RecordBatch) -> pa.RecordBatch:
    """The records that have no problem."""
    sound = pc.equal(records["problem"], "")
    return records.filter(sound) if sound.false_count else records


def report_table(records: pa.RecordBatch, extra: Sequence[str]) -> pd.DataFrame:
    """The report table of some records, with the `extra` columns after the text."""
    columns = {name: records[name] for name in (*REPORT_COLUMNS, *extra)}
    columns["date"] = first_filled([records["date"], records["diagnosis_date"]])
    columns["text"] = join_sections(records)
    return pa.table(columns).to_pandas(use_threads=False)


def _raw_records(sources: Sequence[Source], context: ReadContext) -> Iterator[RawRecords]:
    for source in sources:
        if isinstance(source, SqlSource):
            from ml_project.reading.sources import sql

            yield from sql.read(source, context)
        else:
            yield from read_location(source, context)


def _with_ids(records: pa.RecordBatch, before: int) -> pa.RecordBatch:
    """Name a report without an id by its place in the input."""
    given = filled(records["report_id"])
    if not given.false_count:
        return records
    places = pa.array([f"record-{before + number}" for number in range(1, len(records) + 1)])
    return with_columns(records, {"report_id": pc.if_else(given, records["report_id"], places)})
