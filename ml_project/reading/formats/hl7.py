"""HL7 v2 e-path messages (NAACCR Volume V), alone or in batches."""

from collections.abc import Iterator
from typing import IO

from ml_project.errors import InputError
from ml_project.reading.context import ReadContext
from ml_project.reading.formats.hl7_messages import messages
from ml_project.reading.formats.hl7_reports import MessageReports
from ml_project.reading.log import ReadLog
from ml_project.reading.records.raw import RawRecords, Record
from ml_project.reading.sources.input_file import InputFile
from ml_project.reading.sources.text_lines import lines

_NO_TRAILER = "the batch has no trailer, so the file may be cut off here. Ask the lab for it again"
_WRONG_COUNT = "the batch and its trailer differ on the number of messages. Ask the lab for it again"


def read(stream: IO[bytes], file: InputFile, context: ReadContext) -> Iterator[RawRecords]:
    if not context.columns.needs_text:
        raise InputError("HL7 messages hold no labels. Give NAACCR XML or a table as the source of labels")
    log = context.log
    batch = _Batch(file.shown, log)
    row = 0
    any_header = False
    latest: list[Record] = []  # held back until it is known that the file does not break off after them
    for message in messages(lines(stream, context.options.encoding), context.options.encoding):
        any_header = any_header or bool(message.kind)
        segments = message.segments()
        observations = [fields[0] for fields in segments].count("OBX")
        if message.kind == "MSH" or observations:
            yield from latest
            row += 1
            batch.messages += 1
            log.count("hl7_messages")
            log.count("hl7_observations", observations)
            latest = MessageReports(message, file.shown, row, log).records(segments)
        elif message.kind:
            yield from batch.start(latest, row)
            latest = []
        for fields in segments:
            if fields[0] in ("BTS", "FTS"):
                batch.end(fields, row)
    yield from batch.break_off(latest, row)
    if not any_header:
        raise InputError("no line starts with MSH, so it is not HL7 v2. Check the file, its suffix and its `encoding`")


class _Batch:
    """Checks the messages between a header and its trailer."""

    def __init__(self, file: str, log: ReadLog) -> None:
        self.messages = 0
        self._file = file
        self._log = log
        self._open = False

    def start(self, latest: list[Record], row: int) -> list[Record]:
        """Gives back the records of the message before it."""
        latest = self.break_off(latest, row) if self.messages else latest
        self.messages = 0
        self._open = True
        return latest

    def end(self, trailer: list[str], row: int) -> None:
        stated = trailer[1].strip()
        if trailer[0] == "BTS" and stated and stated.lstrip("0") != str(self.messages).lstrip("0"):
            self._log.problem("incomplete_batches", _WRONG_COUNT, [(self._file, row, "BTS-1")])
        self.messages = 0
        self._open = False

    def break_off(self, latest: list[Record], row: int) -> list[Record]:
        """The records of the last message, which may have lost whole segments if the trailer is missing."""
        if not self._open:
            return latest
        self._log.problem("incomplete_batches", _NO_TRAILER, [(self._file, row, "")])
        return [{"problem": _NO_TRAILER} | record for record in latest]
