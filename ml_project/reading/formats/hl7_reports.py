"""The reports of one HL7 message. The orders that share a number are one report."""

import re

from ml_project.reading.formats.hl7_fields import MSH, NTE, OBR, OBX, ORC, PID, SPM
from ml_project.reading.formats.hl7_messages import Message
from ml_project.reading.formats.hl7_values import attachment_text, has_shifted, is_attachment, value_text
from ml_project.reading.log import ReadLog
from ml_project.reading.records import status
from ml_project.reading.records.identifiers import record_number
from ml_project.reading.records.observations import Observations, section_of
from ml_project.reading.records.raw import Record, rejected
from ml_project.reading.records.sections import DIAGNOSIS_SECTIONS

_CANCELLED_ORDER = ("CA", "CR", "OC")
_NOT_FOR_PRODUCTION = ("T", "D")
# Orders, admissions, bills and the like. Their observations are a clinician's, and can name a cancer.
_OTHER_MESSAGES = ("ADT", "BAR", "DFT", "OMG", "OML", "ORL", "ORM", "ORR", "PPR", "REF", "SIU")
_NO_RESULT = "the message is not a result, by its type in MSH-9"
_BARE_SEPARATOR = "an observation's text has a field separator that is not escaped, so its end is in doubt"
# The letters of OBX-11, from HL7's table 0085. Any other is final.
_OBSERVATION_STATUSES = {
    "X": status.CANCELLED,
    **dict.fromkeys("DW", status.WITHDRAWN),
    **dict.fromkeys("CA", status.CORRECTED),
    **dict.fromkeys("PRIS", status.PRELIMINARY),
}


class MessageReports:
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
        self._order_status: str | None = None
        self._observations = 0

    def records(self, segments: list[list[str]]) -> list[Record]:
        message = self._message
        if message.kind != "MSH":
            return [rejected(self._file, self._row, "the message has lost its MSH segment")]
        for fields in segments:
            self._take(fields)
        self._cancel_without_request()
        header = segments[0]
        name, number = message.components(header[MSH.SENDING_FACILITY])[:2]
        # Abstracts name a lab by its CLIA number, which is the second part of MSH-4.
        shared = {"facility": number or name, "message_time": self._first(header[MSH.TIME])}
        if message.problem:
            shared["problem"] = message.problem
        if not self._reports:
            cause = "the message has no OBR or OBX segment, so it holds no report"
            return [rejected(self._file, self._row, cause) | shared]
        is_test = self._first(header[MSH.PROCESSING_ID]).upper() in _NOT_FOR_PRODUCTION
        is_no_result = self._first(header[MSH.MESSAGE_TYPE]).upper() in _OTHER_MESSAGES
        for report in self._reports.values():
            if is_test:
                report.statuses.add(status.TEST)
            if is_no_result and report.statuses != {status.CANCELLED}:
                report.statuses.add(status.PRELIMINARY)  # so that it changes no report
                report.values["problem"] = _NO_RESULT
            fallback_date = report.values.pop("fallback_date", "")
            report.values["date"] = report.values.get("date") or fallback_date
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
                self._order_status = None
            case "ORC":
                self._cancel_without_request()
                self._common_order = fields
            case "OBR":
                self._order(fields)
            case "SPM" if self._report and not self._report.values.get("date"):
                period = self._first(fields[SPM.COLLECTED])
                self._report.values["date"] = period.partition(self._message.subcomponent)[0]
            case "NTE" if self._report and self._order_status != status.CANCELLED:
                self._report.add("comments", value_text(self._message, "FT", fields[NTE.COMMENT]))

    def _cancel_without_request(self) -> None:
        """A cancellation can be an ORC segment with no OBR after it."""
        if self._common_order and _cancels(self._common_order):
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
        number = self._first(fields[OBR.FILLER_NUMBER]) or self._first(common[ORC.FILLER_NUMBER])
        placer_number = self._first(fields[OBR.PLACER_NUMBER]) or self._first(common[ORC.PLACER_NUMBER])
        has_parent = fields[OBR.PARENT_RESULT] or fields[OBR.PARENT]
        if self._report and not number and (has_parent or (placer_number and placer_number == self._placer_number)):
            report = self._report
        else:
            # Orders with no number at all are kept apart, since they may be of different specimens.
            report = self._begin(number or placer_number, number or placer_number or len(self._reports))
        self._placer_number = placer_number
        self._order_status = _order_status(common, fields)
        report.statuses.add(self._order_status or status.FINAL)
        values = report.values
        values["date"] = values.get("date") or self._first(fields[OBR.COLLECTED])
        values["result_time"] = max(values.get("result_time", ""), self._first(fields[OBR.RESULT_TIME]))
        values["fallback_date"] = (
            values.get("fallback_date") or self._first(fields[OBR.RECEIVED]) or values["result_time"]
        )

    def _observation(self, fields: list[str], report: Observations) -> None:
        message = self._message
        self._observations += 1
        kind = fields[OBX.VALUE_TYPE].strip().upper()
        value = fields[OBX.VALUE]
        stated = _OBSERVATION_STATUSES.get(fields[OBX.STATUS].strip().upper(), status.FINAL)
        code, question, _, other_code = message.components(fields[OBX.IDENTIFIER])[:4]
        question = question or ("" if re.search(r"\d", code) else code)
        section = section_of([one.partition(message.subcomponent)[0] for one in (code, other_code)], question)
        if status.CANCELLED in (self._order_status, stated):
            return
        if stated == status.WITHDRAWN:
            report.withdraw(section)
            return
        if stated == status.CORRECTED:
            report.statuses.add(status.CORRECTED)
        # A stain that is still to come does not hold up a final diagnosis.
        elif stated == status.PRELIMINARY and (not self._order_status or section in DIAGNOSIS_SECTIONS):
            report.statuses.add(status.PRELIMINARY)
        if is_attachment(message, kind, value):
            report.attach(section, f"OBX {self._observations}", attachment_text(message, kind, value))
        elif has_shifted(kind, fields):
            report.values["problem"] = _BARE_SEPARATOR
        else:
            report.add(section, value_text(message, kind, value), question)


def _cancels(common_order: list[str]) -> bool:
    return common_order[ORC.ORDER_CONTROL].strip().upper() in _CANCELLED_ORDER


def _order_status(common_order: list[str], fields: list[str]) -> str | None:
    """None if the order states none."""
    if _cancels(common_order):
        return status.CANCELLED
    stated = fields[OBR.STATUS].strip().upper()
    if stated == "D":
        return status.WITHDRAWN
    return status.status_named(stated) if stated else None


def _patient_id(message: Message, fields: list[str]) -> str:
    lists = (fields[PID.IDENTIFIERS], fields[PID.ALTERNATE_IDENTIFIERS])
    ids = [message.components(one) for field in lists for one in field.split(message.repeat) if one]
    typed = [(parts[0], parts[1:]) for parts in ids]
    return record_number([*typed, (fields[PID.SOCIAL_SECURITY_NUMBER].strip(), ["SS"])])
