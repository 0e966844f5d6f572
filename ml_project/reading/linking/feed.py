"""All the records of an input, and how each stands once the last has been read.

A correction can come a million records after its report. So the records wait in a spool, and only their keys
stay in memory.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ml_project.errors import InputError
from ml_project.reading import limits
from ml_project.reading.linking import versions
from ml_project.reading.linking.identity import patient_keys, report_keys, split_by_patient
from ml_project.reading.log import WHOLE_FILE, ReadLog
from ml_project.reading.records import status
from ml_project.reading.records.arrays import note, with_rows
from ml_project.reading.records.labels import with_grades_of_their_era
from ml_project.reading.records.raw import Record
from ml_project.reading.records.sections import SECTIONS
from ml_project.storage.spool import Spool, spool

_REVISING = pa.array(status.REVISING)


class Feed:
    """`add` all the records and call `settle`. Then go through them, or ask which of them have changed."""

    def __init__(
        self, records: Spool, revised: Spool, log: ReadLog, tasks: Sequence[str], day_first: bool | None
    ) -> None:
        self._records = records
        self._revised = revised
        self._log = log
        self._tasks = tasks
        self._day_first = day_first
        self._keys: list[pa.RecordBatch] = []
        self._revised_rows = np.empty(0, np.int64)
        self._places_in_spool = np.empty(0, np.int64)

    def add(self, records: pa.RecordBatch) -> pa.RecordBatch:
        """Gives them back as they stand if no other message of their reports comes."""
        # A file's name is no lab's number, and a test message belongs to no real report.
        is_a_row = pc.not_equal(records["row"], WHOLE_FILE)
        has_versions = pc.and_(is_a_row, pc.not_equal(records["result_status"], status.TEST))
        # Where only its file says whose a report is, the file stands in for the patient. So a correction can
        # come in another file.
        in_any_file = report_keys(records.drop_columns("file"))
        only_its_file = pc.not_equal(in_any_file, report_keys(records))
        keys = {
            "report": pc.if_else(has_versions, in_any_file, ""),
            "patient": pc.if_else(only_its_file, records["file"], patient_keys(records)),
            "revises": pc.is_in(records["result_status"], _REVISING),
        }
        self._keys.append(pa.record_batch(keys))
        self._records.add(records)
        return versions.as_they_stand_alone(records)

    def settle(self) -> None:
        """Work out every report that has several messages, and count the records that are not current."""
        rows: list[int] = []
        reports: list[list[int]] = []
        done = 0
        for report in self._reports_with_versions():
            reports.append(report)
            rows += report
            if len(rows) - done >= limits.BATCH_ROWS // 4:
                self._revise(reports)
                reports = []
                done = len(rows)
        self._revise(reports)
        self._keys = []
        self._places_in_spool = np.argsort(rows)
        self._revised_rows = np.array(rows, np.int64)[self._places_in_spool]
        self._count_states()

    def __iter__(self) -> Iterator[pa.RecordBatch]:
        start = 0
        for records in self._records:
            standing = versions.as_they_stand_alone(records)
            revised = self.revised(start, start + len(records))
            yield with_rows(standing, *revised) if revised else standing
            start += len(records)

    def as_sent(self) -> Iterator[pa.RecordBatch]:
        """The same batches, in which each record still has its own text."""
        return iter(self._records)

    def revised(self, start: int, stop: int) -> tuple[np.ndarray, pa.RecordBatch] | None:
        """Of the records from `start` to `stop`, those whose report has other messages, and their places among them."""
        first, last = np.searchsorted(self._revised_rows, [start, stop])
        if first == last:
            return None
        wanted = self._places_in_spool[first:last]
        order = np.argsort(wanted)
        records = pa.concat_batches(list(self._revised.parts(wanted[order].tolist())))
        return self._revised_rows[first:last][order] - start, records

    def _reports_with_versions(self) -> Iterator[list[int]]:
        """The rows of each."""
        if not self._keys:
            return
        keys = pa.concat_batches(self._keys)
        numbers = keys["report"].dictionary_encode().indices.to_numpy()
        shared = (np.bincount(numbers)[numbers] > 1) & np.asarray(pc.not_equal(keys["report"], ""))
        rows = np.flatnonzero(shared)
        rows = rows[np.argsort(numbers[rows], kind="stable")]
        revises = np.asarray(keys["revises"])
        for group in np.split(rows, np.flatnonzero(np.diff(numbers[rows])) + 1):
            for places in split_by_patient(keys["patient"].take(group).to_pylist(), bool(revises[group].any())):
                if len(places) > 1:
                    yield group[places].tolist()

    def _revise(self, reports: list[list[int]]) -> None:
        if not reports:
            return
        rows = sorted(row for report in reports for row in report)
        messages = {}
        texts: dict[str, str] = {}  # a message that is sent again and again is held once
        for row, message in zip(rows, self._records.take(rows), strict=True):
            messages[row] = message | {name: texts.setdefault(message[name], message[name]) for name in SECTIONS}
            if len(texts) > len(SECTIONS) * limits.VERSIONS * len(reports):
                raise _too_many_versions(message)
        standing = []
        for report in reports:
            own = [messages[row] for row in report]
            if len({tuple(message[section] for section in SECTIONS) for message in own}) > limits.VERSIONS:
                raise _too_many_versions(own[-1])
            standing += versions.as_they_stand(own, self._tasks, self._log, self._day_first)
        merged = pa.RecordBatch.from_pylist(standing)
        self._revised.add(with_grades_of_their_era(merged, self._log, before=merged))

    def _count_states(self) -> None:
        for records in self:
            for state, reason in versions.REASONS.items():
                note(self._log, records, f"{state}_messages", pc.equal(records["problem"], reason), "", reason)
            for reason in versions.DOUBTS:
                note(self._log, records, "reports_in_doubt", pc.equal(records["problem"], reason), "", reason)


def _too_many_versions(message: Record) -> InputError:
    return InputError(
        f"{message['file']}, row {message['row']}: more than {limits.VERSIONS} different texts have one report_id. "
        "If that column is not a report's id, map it to `ignore` with `columns` in the config. "
        "If each row is a line, map its number to `line_number`."
    )


@contextmanager
def empty_feed(log: ReadLog, tasks: Sequence[str] = (), day_first: bool | None = None) -> Iterator[Feed]:
    with spool() as records, spool() as revised:
        yield Feed(records, revised, log, tasks, day_first)
