"""The reports to train on: each once, whole, and with its labels.

An addendum can come a million records after its report, so the input is read to its end first. The text
waits in private temporary files that have no name, and so are gone even if the process is killed.
"""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from ml_project.errors import InputError
from ml_project.reading.linking.label_join import LabelJoin
from ml_project.reading.linking.versions import merge_versions
from ml_project.reading.log import ReadLog
from ml_project.reading.options import ReadOptions
from ml_project.reading.records.raw import Record
from ml_project.reading.records.sections import join_sections
from ml_project.reading.reports import read_records, readable, report_table
from ml_project.storage.addresses import Source
from ml_project.storage.spool import Spool, spool

MAX_VERSIONS = 100
_KEYS = ["file", "row", "has_id", "registry", "facility", "patient_id", "report_id"]


def training_reports(
    sources: Sequence[Source],
    label_sources: Sequence[Source],
    options: ReadOptions,
    log: ReadLog,
    tasks: Sequence[str],
) -> Iterator[pd.DataFrame]:
    """The readable reports in order of first appearance, labelled or not."""
    labels = LabelJoin(label_sources, options, log, tasks)
    with spool() as firsts, spool() as laters:
        versions = _Versions(laters, log)
        for records in read_records(sources, options, log, tasks):
            firsts.add(versions.set_later_aside(readable(records)))
        log.count("reports", versions.reports)
        done = 0
        for records in filter(len, firsts):
            yield report_table(labels.apply(versions.merge_into(records, done, tasks)), (*tasks, "patient_scope"))
            done += len(records)


class _Versions:
    """Numbers the reports, and keeps every later version of one in a spool."""

    def __init__(self, laters: Spool, log: ReadLog) -> None:
        self.reports = 0
        self._laters = laters
        self._log = log
        self._report_of: dict[bytes, int] = {}
        self._later_rows: dict[int, list[int]] = defaultdict(list)
        self._new_texts: Counter[int] = Counter()

    def set_later_aside(self, records: pa.RecordBatch) -> pa.RecordBatch:
        """The records that are the first of their report."""
        firsts, laters = [], []
        texts = join_sections(records).cast(pa.binary()).to_pylist()
        for record, text in zip(records.select(_KEYS).to_pylist(), texts, strict=True):
            report = self._earlier_report(record, hashlib.sha256(text).digest())
            firsts.append(report is None)
            if report is not None:
                laters.append(report)
        if not laters:
            return records
        for row, report in enumerate(laters, self._laters.rows):
            self._later_rows[report].append(row)
        self._laters.add(records.filter(pc.invert(firsts)))
        return records.filter(firsts)

    def _earlier_report(self, record: Record, text: bytes) -> int | None:
        repeat_keys, version_keys = _keys(record, text)
        report = next((self._report_of[key] for key in repeat_keys + version_keys if key in self._report_of), None)
        if report is None:
            self.reports += 1
        elif any(key in self._report_of for key in repeat_keys):
            self._log.count("repeats_dropped")
        else:
            self._log.count("versions_merged")
            self._new_texts[report] += 1
            if self._new_texts[report] >= MAX_VERSIONS:
                raise InputError(
                    f"{record['file']}, row {record['row']}: more than {MAX_VERSIONS} different texts "
                    "have one report_id. If that column is not a report's id, "
                    "map it to `ignore` with `columns` in the config."
                )
        for key in repeat_keys + version_keys:
            self._report_of.setdefault(key, self.reports - 1 if report is None else report)
        return report

    def merge_into(self, records: pa.RecordBatch, before: int, tasks: Sequence[str]) -> pa.RecordBatch:
        """First versions, which follow `before` others, with their later versions merged in."""
        places = [place for place in range(len(records)) if before + place in self._later_rows]
        if not places:
            return records
        merged = [
            merge_versions([first, *self._laters.take(self._later_rows[before + place])], tasks, self._log)
            for place, first in zip(places, records.take(places).to_pylist(), strict=True)
        ]
        moved = {place: len(records) + number for number, place in enumerate(places)}
        both = pa.concat_batches([records, pa.RecordBatch.from_pylist(merged, records.schema)])
        return both.take([moved.get(place, place) for place in range(len(records))])


def _keys(record: Record, text: bytes) -> tuple[list[bytes], list[bytes]]:
    """Digests that a record shares with its exact repeats, and with the other versions of its report."""

    def digest(*parts: object) -> bytes:
        return hashlib.sha256(repr(parts).encode()).digest()[:16]

    registry, facility, patient = record["registry"], record["facility"], record["patient_id"]
    # Outside a registry, a patient's number means something only at the lab that gave it.
    repeats = [digest("patient", registry or ("", facility), patient, text)] if patient else []
    if not record["has_id"]:
        return repeats, []
    report = (registry, facility, patient, record["report_id"])
    repeats.append(digest(report, text))
    if not record["row"]:  # the id is only the name of a file
        return repeats, []
    # Two files that say nothing of their origin may both number their reports from 1.
    return repeats, [digest(report, "" if registry or facility or patient else record["file"])]
