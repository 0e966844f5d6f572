"""The syntax of HL7 v2: a text cut into messages, segments and fields, and its escapes undone.

The usual Python parsers lose text without a word on files with other line ends than CR, on a raw line
break in a field, and on a lone backslash. Real feeds have all three.
"""

import re
from collections.abc import Iterable, Iterator

from ml_project.reading import limits

_HEADER = re.compile(r"(?:MSH|FHS|BHS)[^\w\s]{4}")
_SEGMENT_ID = re.compile(r"[A-Z][A-Z0-9]{2}")
# Where a text field is still open, only these start a segment: "NOS|||F" is the end of a diagnosis.
_AFTER_TEXT = re.compile(r"OB[RX]|NTE|SPM|ORC|PID|ADD|DSC|PRT|TCD|FT1|CTI|DG1|[BF]TS|Z..")
# Files pasted from documents or joined end to end have lost some of their line ends.
_RUN_ON = re.compile(r"MSH\|\^~\\&| OBX\|\d+\|[A-Z]{2,3}\|")
_ESCAPE = r"([FSTREHN]|X(?:[0-9A-Fa-f]{2})+|\.(?:br|sp|ce|fi|nf|in|ti|sk) ?[+-]?\d*)"


class Message:
    """The segments from one header to the next. Those before any header make a message of no kind."""

    def __init__(self, header: str = "") -> None:
        self.kind = header[:3]
        marks = list((header[3:8] or "|^~\\&").ljust(5))
        self.field, self.component, self.repeat, self.escape, self.subcomponent = marks
        if self.subcomponent == self.field:
            self.subcomponent = "&"
        self.size = 0
        self._lines: list[list[str]] = [[header]] if header else []
        self._in_text = False

    def add(self, line: str) -> None:
        self.size += len(line)
        if self.size > limits.RECORD_CHARACTERS:
            return
        starts = line[3:4] == self.field and (_AFTER_TEXT if self._in_text else _SEGMENT_ID).fullmatch(line[:3])
        if self._lines and starts and line.startswith("ADD"):
            self._lines[-1].append(line[4:])
        elif self._lines and not starts:
            self._lines[-1].append("\n" + line)
            self._in_text = self._in_text and self.field not in line
        else:
            self._lines.append([line])
            self._in_text = line.startswith("OBX") and line.count(self.field) == 5

    def segments(self) -> Iterator[list[str]]:
        """The fields of each segment, padded, and with their HL7 numbers as their indices."""
        for parts in self._lines:
            fields = "".join(parts).split(self.field)
            if fields[0] == self.kind:
                fields.insert(1, self.field)
            yield fields + [""] * (26 - len(fields))

    def components(self, field: str) -> list[str]:
        """The components of a field's first value, as text, padded to nine."""
        parts = field.partition(self.repeat)[0].split(self.component)
        return [self.text(part).strip() for part in parts] + [""] * (9 - len(parts))

    def text(self, value: str) -> str:
        """Undo the escapes. What is not a known escape stays as it is."""
        if self.escape not in value:
            return "" if value == '""' else value
        mark = re.escape(self.escape)
        return re.sub(f"{mark}{_ESCAPE}{mark}", self._unescape, value)

    def _unescape(self, match: re.Match[str]) -> str:
        code = match[1]
        if code[0] == "X":
            return bytes.fromhex(code[1:]).decode(errors="replace")
        if code[0] == ".":
            return "\n" if code[1:3] in ("br", "sp", "ce") else " "
        marks = {
            "F": self.field,
            "S": self.component,
            "T": self.subcomponent,
            "R": self.repeat,
            "E": self.escape,
        }
        return marks.get(code, "")


def messages(lines: Iterable[str]) -> Iterator[Message]:
    message = Message()
    for line in lines:
        if "MSH|" in line or " OBX|" in line:
            line = _RUN_ON.sub(lambda match: "<CR>" + match[0].lstrip(), line)
        for part in line.split("<CR>"):
            # Also the marks that frame a message on the wire, and those that start or end a file.
            part = part.lstrip("\v\x1c \t").rstrip("\r\n\v\x1c\x1a")
            if _HEADER.match(part):
                yield message
                message = Message(part)
            elif part:
                message.add(part)
    yield message
