"""Records as the casebook keeps them, and what those of one report amount to."""

import hashlib
import json
import re
import uuid
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc
import sqlalchemy as sa

from ml_project.casebook.database.tables import DATES, IDS
from ml_project.reading.linking.identity import names_no_report, patient_keys, report_keys, split_by_patient
from ml_project.reading.linking.message_order import is_merely_empty
from ml_project.reading.linking.versions import CURRENT, UNREADABLE, as_they_stand, merge_facts
from ml_project.reading.log import WHOLE_FILE, ReadLog
from ml_project.reading.records import status
from ml_project.reading.records.arrays import with_columns
from ml_project.reading.records.raw import Record
from ml_project.reading.records.sections import SECTIONS

_OF_A_MESSAGE = ("result_status", "result_time", "message_time", "withdrawn_sections", "problem")
_FIELDS = (*IDS, "registry_patient_id", *DATES, *_OF_A_MESSAGE, *SECTIONS)
_BLANK: Record = dict.fromkeys(_FIELDS, "")
_LONGEST_ID = 255
_IN_A_FOLDER = re.compile(r", file \d+")


class Message(NamedTuple):
    key: str
    """The same for all the messages with one lab and number."""
    digest: str
    """The same whenever this message is sent, in whichever file."""
    file: str
    content: str


def short_digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def record_of(content: str, file: str) -> Record:
    return _BLANK | json.loads(content) | {"file": file}


def messages_of(batches: Iterable[pa.RecordBatch], log: ReadLog) -> Iterator[list[Message]]:
    """All the records of an input but test messages."""
    this_ingest = uuid.uuid4().hex
    repeats: Counter[str] = Counter()
    for batch in batches:
        records = _without_nul(batch.filter(pc.not_equal(batch["result_status"], status.TEST)))
        keys = report_keys(records.drop_columns("file")).to_pylist()
        unnamed = names_no_report(records["report_id"]).to_pylist()
        messages = []
        for record, key, has_no_number in zip(records.to_pylist(), keys, unnamed, strict=True):
            content = _content(record, has_no_number)
            digest = short_digest(content)
            file = _file_key(record["file"], this_ingest)
            if key and record["row"] != WHOLE_FILE:  # A file's name is no lab's number.
                if not record["message_time"]:  # The rows of a table can be lines, and a line can come twice.
                    repeats[file + digest] += 1
                    digest += f"-{repeats[file + digest]}"
                messages.append(Message(short_digest(key), digest, file, content))
            else:
                log.count("records_without_a_number")
                messages.append(Message(digest, digest, file, content))
        if messages:
            yield messages


def _file_key(shown: str, this_ingest: str) -> str:
    """A file in a folder is shown by its place, and tomorrow another file will be the twelfth of the inbox."""
    return short_digest(shown + this_ingest if _IN_A_FOLDER.search(shown) else shown)


def _content(record: Record, has_no_number: bool) -> str:
    """A record without a number is named by what it holds, since its place in one input means nothing later."""
    kept = {name: record[name] for name in _FIELDS if record[name]}
    kept |= {name: _shortened(kept[name]) for name in IDS if len(kept.get(name, "")) > _LONGEST_ID}
    if has_no_number:
        kept.pop("report_id", None)
        # Two records that could not be read at all differ only in their places.
        place = [record["file"], record["row"]] if record["problem"] else []
        digest = short_digest(json.dumps([kept, place], sort_keys=True))
        kept["report_id"] = f"record-{int(digest[:12], 16)}"
    return json.dumps(kept, sort_keys=True, ensure_ascii=False)


def _shortened(identifier: str) -> str:
    """One id that an index cannot hold would otherwise stop the whole feed."""
    digest = short_digest(identifier)
    return identifier[: _LONGEST_ID - len(digest)] + digest


def _without_nul(records: pa.RecordBatch) -> pa.RecordBatch:
    """PostgreSQL cannot store it."""
    return with_columns(records, {name: pc.replace_substring(records[name], "\0", " ") for name in _FIELDS})


def patients_of(records: Sequence[Record]) -> list[str]:
    names = ("registry", "facility", "patient_id", "patient_scope")
    table = pa.record_batch({name: pa.array([record[name] for record in records], pa.string()) for name in names})
    return patient_keys(table).to_pylist()


def patients_of_rows(rows: Iterable[sa.Row]) -> list[str]:
    return patients_of([row._asdict() for row in rows])


def owners_of(records: Sequence[Record]) -> list[str]:
    """What tells two reports with one number apart: the patient or, where nothing says whose they are, the file."""
    return [
        patient or ("" if record["registry"] or record["facility"] else record["file"])
        for record, patient in zip(records, patients_of(records), strict=True)
    ]


def reports_among(messages: Sequence[Record]) -> list[list[Record]]:
    """The messages of each report, given all those with one key in the order of their arrival."""
    revised = any(message["result_status"] in status.REVISING for message in messages)
    groups = split_by_patient(owners_of(messages), revised) if len(messages) > 1 else [[0]]
    return [[messages[place] for place in group] for group in groups]


def standing_record(messages: Sequence[Record], day_first: bool | None) -> Record:
    """The one record that speaks for a report, with its `report_state`."""
    standing = as_they_stand(messages, day_first=day_first)[::-1]
    chosen = min(standing, key=_precedence)
    # A withdrawal need not repeat whose report it was.
    return chosen if chosen["report_state"] == CURRENT else merge_facts([chosen, *standing], (), None)


def _precedence(record: Record) -> int:
    """The lowest speaks for the report.

    A message that withdrew a report keeps its state after the report is issued anew, so it comes after those that
    stand. One that is merely empty has no say against it.
    """
    state = record["report_state"]
    kinds_in_order = (
        state == CURRENT,
        state == UNREADABLE and not is_merely_empty(record),
        state in status.TAKEN_BACK,
        state == UNREADABLE,
    )
    return kinds_in_order.index(True) if any(kinds_in_order) else len(kinds_in_order)
