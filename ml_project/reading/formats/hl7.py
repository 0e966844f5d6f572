"""HL7 v2 e-path messages (NAACCR Volume V). The orders of a message that share a number are one report."""

import re
from collections.abc import Iterator
from typing import IO

from ml_project.errors import InputError
from ml_project.reading.context import ReadContext
from ml_project.reading.documents.extraction import from_base64, text_of_attachment
from ml_project.reading.formats.hl7_messages import Message, messages
from ml_project.reading.limits import DocumentError, NoDocumentError
from ml_project.reading.log import ReadLog
from ml_project.reading.records import status
from ml_project.reading.records.identifiers import record_number
from ml_project.reading.records.observations import Observations, section_of
from ml_project.reading.records.raw import RawRecords, Record, rejected
from ml_project.reading.sources.input_file import InputFile, lines

_CODED = ("CE", "CWE", "CNE")
_PROSE = ("TX", "FT")
_ATTACHED = ("ED", "RP")
_CANCELLED_ORDER = ("CA", "CR", "OC")
_NOT_FOR_PRODUCTION = ("T", "D")
# Orders, admissions, bills and the like. Their observations are a clinician's, and can name a cancer.
_OTHER_MESSAGES = ("ADT", "BAR", "DFT", "OMG", "OML", "ORL", "ORM", "ORR", "PPR", "REF", "SIU")
_NO_RESULT = "the message is not a result, by its type in MSH-9"
_STATUS_LETTERS = frozenset("ABCDFINOPRSUVWX")
_BARE_SEPARATOR = "an observation's text has a field separator that is not escaped, so its end is in doubt"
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
            latest = _Reports(message, file.shown, row, log).records(segments)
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


class _Reports:
    """The reports of one message."""

    def __init__(self, message: Message, file: str, row: int, log: ReadLog) -> None:
        self._message = message
        self._file = file
        self._row = row
        self._log = log
        self._reports: dict[tuple[str, object], Observations] = {}
        self._report: Observations | None = None
        self._patient = ""
        self._common_order: list[str] | None = None
        self._placer_number = ""
        self._order_status = ""
        self._observations = 0

    def records(self, segments: list[list[str]]) -> list[Record]:
        message = self._message
        if message.kind != "MSH":
            return [rejected(self._file, self._row, "the message has lost its MSH segment")]
        for fields in segments:
            self._take(fields)
        self._cancel_without_request()
        header = segments[0]
        name, number = message.components(header[4])[:2]
        # Abstracts name a lab by its CLIA number, which is the second part of MSH-4.
        shared = {"facility": number or name, "message_time": self._first(header[7])}
        if message.problem:
            shared["problem"] = message.problem
        if not self._reports:
            cause = "the message has no OBR or OBX segment, so it holds no report"
            return [rejected(self._file, self._row, cause) | shared]
        for report in self._reports.values():
            if self._first(header[11]).upper() in _NOT_FOR_PRODUCTION:
                report.statuses.add(status.TEST)
            if self._first(header[9]).upper() in _OTHER_MESSAGES and report.statuses != {status.CANCELLED}:
                report.statuses.add(status.PRELIMINARY)  # so that it changes no report
                report.values["problem"] = _NO_RESULT
            later_date = report.values.pop("later_date", "")
            report.values["date"] = report.values.get("date") or later_date
        return [report.record() | shared for report in self._reports.values()]

    def _first(self, field: str) -> str:
        return self._message.components(field)[0] if field else ""

    def _take(self, fields: list[str]) -> None:
        match fields[0]:
            case "OBX":
                self._observation(fields, self._report or self._begin("", ""))
            case "PID":
                self._cancel_without_request()
                self._patient = _patient_id(self._message, fields)
                self._report = None
                self._order_status = ""
            case "ORC":
                self._cancel_without_request()
                self._common_order = fields
            case "OBR":
                self._order(fields)
            case "SPM" if self._report and not self._report.values.get("date"):
                self._report.values["date"] = self._first(fields[17]).partition(self._message.subcomponent)[0]
            case "NTE" if self._report and self._order_status != status.CANCELLED:
                self._report.add("comments", _value(self._message, "FT", fields[3]))

    def _cancel_without_request(self) -> None:
        """A cancellation can be an ORC segment with no OBR after it."""
        if self._common_order and self._common_order[1].strip().upper() in _CANCELLED_ORDER:
            self._order([""] * len(self._common_order))

    def _begin(self, number: str, key: object) -> Observations:
        if (self._patient, key) not in self._reports:
            report = Observations(self._file, self._row, self._log)
            report.values |= {"mrn": self._patient, "report_id": number}
            self._reports[self._patient, key] = report
        self._report = self._reports[self._patient, key]
        return self._report

    def _order(self, fields: list[str]) -> None:
        common = self._common_order or [""] * len(fields)
        self._common_order = None
        number = self._first(fields[3]) or self._first(common[3])
        placer_number = self._first(fields[2]) or self._first(common[2])
        has_parent = fields[26] or fields[29]
        if self._report and not number and (has_parent or (placer_number and placer_number == self._placer_number)):
            report = self._report
        else:
            # Orders with no number at all are kept apart, since they may be of different specimens.
            report = self._begin(number or placer_number, number or placer_number or len(self._reports))
        self._placer_number = placer_number
        stated = fields[25].strip().upper()
        if common[1].strip().upper() in _CANCELLED_ORDER:
            stated = "X"
        self._order_status = status.WITHDRAWN if stated == "D" else stated and status.status_named(stated)
        report.statuses.add(self._order_status or status.FINAL)
        values = report.values
        values["date"] = values.get("date") or self._first(fields[7])
        values["result_time"] = max(values.get("result_time", ""), self._first(fields[22]))
        values["later_date"] = values.get("later_date") or self._first(fields[14]) or values["result_time"]

    def _observation(self, fields: list[str], report: Observations) -> None:
        message = self._message
        self._observations += 1
        kind = fields[2].strip().upper()
        stated = fields[11].strip().upper()
        code, question, _, other_code = message.components(fields[3])[:4]
        question = question or ("" if re.search(r"\d", code) else code)
        section = section_of([one.partition(message.subcomponent)[0] for one in (code, other_code)], question)
        if self._order_status == status.CANCELLED or stated == "X":
            return
        if stated in ("D", "W"):
            report.withdraw(section)
            return
        if stated in ("C", "A"):
            report.statuses.add(status.CORRECTED)
        # A stain that is still to come does not hold up a final diagnosis.
        elif stated in ("P", "R", "I", "S") and (not self._order_status or section in ("final_diagnosis", "text")):
            report.statuses.add(status.PRELIMINARY)
        if kind in _ATTACHED or _encoding_of_data(message, fields[5]) == "BASE64":
            report.attach(section, f"OBX {self._observations}", _attachment(message, kind, fields[5]))
        elif _has_shifted(kind, fields):
            report.values["problem"] = _BARE_SEPARATOR
        else:
            report.add(section, _value(message, kind, fields[5]), question)


def _has_shifted(kind: str, fields: list[str]) -> bool:
    """Whether words stand after an observation's value, where its units and its status should be."""
    status_in_place = fields[11].strip().upper() in _STATUS_LETTERS
    units = fields[6].strip()
    if status_in_place:
        return kind in _PROSE and " " in units
    has_words = any(re.search(r"[A-Za-z]{3}", field) for field in fields[6:12])
    pushed_back = any(field.strip() in _STATUS_LETTERS for field in fields[12:])
    if kind in _PROSE:
        return has_words or (bool(units) and units not in _STATUS_LETTERS)
    return kind not in ("NM", "SN") and pushed_back and (has_words or bool(units))


def _patient_id(message: Message, fields: list[str]) -> str:
    ids = [message.components(one) for field in fields[3:5] for one in field.split(message.repeat) if one]
    typed = [(parts[0], parts[1:]) for parts in ids]
    return record_number([*typed, (fields[19].strip(), ["SS"])])


def _encoding_of_data(message: Message, field: str) -> str:
    parts = field[:200].split(message.component)
    return parts[3].strip().upper() if len(parts) > 4 else ""


def _attachment(message: Message, kind: str, field: str) -> str | DocumentError:
    if kind == "RP":
        return NoDocumentError("it is only a link, and links are not followed")
    try:
        return "\n".join(_encapsulated(message, value) for value in field.split(message.repeat))
    except DocumentError as error:
        return error


def _encapsulated(message: Message, value: str) -> str:
    _, main_type, subtype, _, data = [*value.split(message.component, 4), "", "", "", ""][:5]
    data = message.text(data)
    match _encoding_of_data(message, value):
        case "BASE64":
            content = from_base64(data)
        case "HEX" if re.fullmatch(r"(?:[0-9A-Fa-f]{2})*+", data):
            content = bytes.fromhex(data)
        case "A":
            return text_of_attachment(data.encode(errors="surrogatepass"), f"{main_type}/{subtype}", "utf-8")
        case _:
            raise DocumentError("its data is not in Base64, hexadecimal or plain text")
    return text_of_attachment(content, f"{main_type}/{subtype}", message.encoding)


def _value(message: Message, kind: str, field: str) -> str:
    values = field.split(message.repeat)
    if kind in _CODED:
        return "\n".join(parts[1] or parts[8] or parts[0] for parts in map(message.components, values))
    if kind == "SN":
        return "\n".join("".join(message.components(value)) for value in values)
    return "\n".join(map(message.text, values))
