"""HL7 v2 e-path messages (NAACCR Volume V). The orders of a message that share a number are one report."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import IO

from ml_project.errors import InputError
from ml_project.reading import limits
from ml_project.reading.context import ReadContext
from ml_project.reading.formats.hl7_messages import Message, messages
from ml_project.reading.records.raw import RawRecords, Record, rejected
from ml_project.reading.sources.input_file import InputFile, lines

_SECTION_OF_LOINC = {
    "22637-3": "final_diagnosis",
    "22639-9": "addenda",
    "35265-8": "addenda",
    "33746-9": "text",
    "22638-1": "comments",
    "22635-7": "microscopic",
    "22633-2": "specimen",
    "22636-5": "clinical_history",
    "22634-0": "gross",
}
_CODED = ("CE", "CWE", "CNE")
_ATTACHED = ("ED", "RP")
_WITHDRAWN = ("D", "W")
_CORRECTED = "C"


def read(stream: IO[bytes], file: InputFile, context: ReadContext) -> Iterator[RawRecords]:
    if not context.columns.needs_text:
        raise InputError("HL7 messages hold no labels. Give NAACCR XML or a table as the source of labels")
    row = in_batch = 0
    any_header = False
    for message in messages(lines(stream, context.options.encoding)):
        any_header = any_header or bool(message.kind)
        segments = list(message.segments())
        if message.kind == "MSH" or any(fields[0] == "OBX" for fields in segments):
            row, in_batch = row + 1, in_batch + 1
            context.log.count("hl7_messages")
            context.log.count("hl7_observations", sum(fields[0] == "OBX" for fields in segments))
            yield from _records(message, segments, file.shown, row)
        if message.kind == "BHS":
            in_batch = 0
        for stated in (fields[1].strip() for fields in segments if fields[0] == "BTS"):
            if stated and stated.lstrip("0") != str(in_batch).lstrip("0"):
                cause = "the batch and its trailer differ on the number of messages. Ask the lab for it again"
                context.log.problem("incomplete_batches", cause, [(file.shown, row, "BTS-1")])
            in_batch = 0
    if not any_header:
        raise InputError("no line starts with MSH, so it is not HL7 v2. Check the file, its suffix and its `encoding`")


class _Report:
    def __init__(self) -> None:
        self.values: Record = {}
        self._sections: dict[str, list[str]] = defaultdict(list)
        self._question = ""

    def add(self, section: str, text: str, question: str = "") -> None:
        """Some labs send a line to an observation, so a question is not repeated."""
        if text.strip():
            asked = question and question != self._question
            self._sections[section].append(f"{question.rstrip(':')}: {text}" if asked else text)
            self._question = question

    def record(self) -> Record:
        return self.values | {section: "\n".join(texts) for section, texts in self._sections.items()}


def _records(message: Message, segments: list[list[str]], file: str, row: int) -> list[Record]:
    if message.kind != "MSH":
        return [rejected(file, row, "the message has lost its MSH segment")]
    if message.size > limits.RECORD_CHARACTERS:
        return [rejected(file, row, f"the message is longer than the limit of {limits.RECORD_CHARACTERS:,} characters")]
    name, number = message.components(segments[0][4])[:2]
    reports: dict[tuple[str, str], _Report] = defaultdict(_Report)
    patient = report_id = ""
    report = None
    for fields in segments:
        if fields[0] == "PID":
            patient, report_id, report = _patient_id(message, fields), "", None
        elif fields[0] == "OBR":
            report_id = message.components(fields[3])[0] or report_id
            report = reports[patient, report_id]
            report.values["date"] = report.values.get("date") or message.components(fields[7])[0]
            if fields[25] == _CORRECTED:
                report.values["corrected"] = "yes"
        elif fields[0] == "OBX":
            report = reports[patient, report_id]
            _add_observation(message, fields, report)
        elif fields[0] == "SPM" and report and not report.values.get("date"):
            report.values["date"] = message.components(fields[17])[0].partition(message.subcomponent)[0]
        elif fields[0] == "NTE" and report:
            report.add("comments", _value(message, "FT", fields[3]))
    # Abstracts name a lab by its CLIA number, which is the second part of MSH-4.
    origin = {"file": file, "row": row, "facility": number or name}
    return [
        origin | {"mrn": patient, "report_id": report_id} | report.record()
        for (patient, report_id), report in reports.items()
    ] or [rejected(file, row, "the message has no OBR or OBX segment, so it holds no report")]


def _patient_id(message: Message, fields: list[str]) -> str:
    """The medical record number, or else the first id. Never a social security number."""
    ids = [message.components(one) for field in fields[3:5] for one in field.split(message.repeat)]
    secret = [parts[0] for parts in ids if {"SS", "SSN"} & {part.upper() for part in parts[1:]}]
    digits = {number.replace("-", "") for number in (*secret, fields[19].strip(), "")}
    usable = [
        parts
        for parts in ids
        if parts[0].replace("-", "") not in digits and not re.fullmatch(r"\d{3}-\d\d-\d{4}", parts[0])
    ]
    return min(usable, key=lambda parts: parts[4] != "MR")[0] if usable else ""


def _add_observation(message: Message, fields: list[str], report: _Report) -> None:
    if fields[2] in _ATTACHED or fields[11] in _WITHDRAWN:
        return
    code, question, _, other_code = message.components(fields[3])[:4]
    text = _value(message, fields[2], fields[5])
    if section := _SECTION_OF_LOINC.get(code) or _SECTION_OF_LOINC.get(other_code):
        report.add(section, text)
    else:
        report.add("other_text", text, question or ("" if re.search(r"\d", code) else code))
    if fields[11] == _CORRECTED:
        report.values["corrected"] = "yes"


def _value(message: Message, kind: str, field: str) -> str:
    values = field.split(message.repeat)
    if kind in _CODED:
        return "\n".join(parts[1] or parts[8] or parts[0] for parts in map(message.components, values))
    if kind == "SN":
        return "\n".join("".join(message.components(value)) for value in values)
    return "\n".join(map(message.text, values))
