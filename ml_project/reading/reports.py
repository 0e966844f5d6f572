"""Reports from any source, as batches of one table."""

from collections.abc import Iterator, Sequence

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from ml_project.errors import InputError
from ml_project.reading.context import ReadContext
from ml_project.reading.log import ReadLog
from ml_project.reading.options import ReadOptions
from ml_project.reading.records.batches import batched
from ml_project.reading.records.columns import ColumnMap
from ml_project.reading.records.normalise import filled, first_filled, normalise
from ml_project.reading.records.raw import RawRecords
from ml_project.reading.records.sections import SECTIONS, join_sections
from ml_project.reading.sources.files import read_location
from ml_project.storage.addresses import Source, SqlSource

REPORT_COLUMNS = ("report_id", "patient_id", "tumor_id", "registry", "facility", "date", "year", "text")


def read_reports(
    sources: Sequence[Source], options: ReadOptions, log: ReadLog, tasks: Sequence[str] = ()
) -> Iterator[pd.DataFrame]:
    """One row for every record, in order. `problem` says why a record could not be read."""
    for records in read_records(sources, options, log, tasks):
        yield report_table(records, ("problem", *tasks))


def read_records(
    sources: Sequence[Source],
    options: ReadOptions,
    log: ReadLog,
    tasks: Sequence[str],
    textless_ok: bool = False,
) -> Iterator[pa.RecordBatch]:
    """Reports with their sections still apart, and with all that a label join needs."""
    context = ReadContext(options, ColumnMap(options.columns, tasks, needs_text=True), log)
    log.count("records", 0)
    log.count("rejected", 0)
    done, any_text = 0, False
    for raw in batched(_raw_records(sources, context)):
        any_text = any_text or not {"problem", *SECTIONS}.isdisjoint(raw.schema.names)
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
    context = ReadContext(options, ColumnMap(options.columns, tasks, needs_text=False), log)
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
    """Name a report without an id by its place in the input. `has_id` keeps that out of joins and merges."""
    given = filled(records["report_id"])
    # Such names come back in the tables that `inspect` writes, and mean no more there.
    has_id = pc.and_not(given, pc.match_substring_regex(records["report_id"], r"^record-\d+$"))
    if given.false_count:
        places = pa.array([f"record-{before + number}" for number in range(1, len(records) + 1)])
        ids = pc.if_else(given, records["report_id"], places)
        records = records.set_column(records.schema.get_field_index("report_id"), "report_id", ids)
    return records.append_column("has_id", has_id)
