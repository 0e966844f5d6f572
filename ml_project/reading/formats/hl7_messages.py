"""The syntax of HL7 v2: a text cut into messages, segments and fields, and its escapes undone.

The usual Python parsers lose text without a word on files with other line ends than CR, on a raw line
break in a field, and on a lone backslash. Real feeds have all three.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from ml_project.reading import limits
from ml_project.reading.formats.hl7_fields import MSH, OBR, OBX

_HEADER = re.compile(r"(?:MSH|FHS|BHS)[^\w\s]{4}")
_SEGMENT_ID = re.compile(r"[A-Z][A-Z0-9]{2}")
# Where a text field is still open, only these start a segment: "NOS|||F" is the end of a diagnosis.
_AFTER_TEXT = re.compile(r"OB[RX]|NTE|SPM|ORC|PID|ADD|DSC|PRT|TCD|FT1|CTI|DG1|[BF]TS|Z..")
# Files pasted from documents or joined end to end have lost some of their line ends.
_RUN_ON = re.compile(r"MSH\|\^~\\&| OBX\|\d+\|[A-Z]{2,3}\|")
_ESCAPE = re.compile(r"([FSTREHN]|X[0-9A-Fa-f]{2,}|\.(?:br|sp|ce|fi|nf|in|ti|sk) ?[+-]?\d*)")
_FIELDS = OBR.PARENT + 1  # enough for the last field that is read
_COMPONENTS = 9

# HL7's table 0211, and the names that labs write in place of its own. ASCII is part of any of the file's encodings.
_CODECS = {
    **{f"{prefix}{part}": f"iso8859-{part}" for part in (*range(1, 10), 15) for prefix in ("8859", "ISO8859")},
    **dict.fromkeys(("UNICODEUTF8", "UTF8"), "utf-8"),
    **dict.fromkeys(("WINDOWS1252", "CP1252"), "cp1252"),
    "GB180302000": "gb18030",
    "KSX1001": "euc-kr",
}
_AS_THE_FILE = ("", "ASCII", "USASCII", "ISOIR6", "UNICODE", "UNICODEUTF16", "UNICODEUTF32")

_CUT_OFF = "the message is cut off. Ask the lab for it again"
_NO_START = "the message continues one that does not come before it in the file"
_NO_END = "the message is continued in one that does not follow in the file"
_UNKNOWN_CHARACTER_SET = "MSH-18 names a character set that is not known. Convert the message to UTF-8"


class Message:
    """The segments from one header to the next. Those before any header make a message of no kind."""

    def __init__(self, header: str, file_encoding: str) -> None:
        self.kind = header[:3]
        marks = list((header[3:8] or "|^~\\&").ljust(5))
        self.field, self.component, self.repeat, self.escape, self.subcomponent = marks
        if self.subcomponent == self.field:
            self.subcomponent = "&"
        self.problem = ""
        self.continued_by = ""
        self.ends_the_line = True
        self._size = 0
        self._lines: list[list[str]] = [[header]] if header else []
        self._in_text = False
        fields = self._fields(header)
        self.continues = fields[MSH.CONTINUATION_POINTER].strip() if self.kind == "MSH" else ""
        self._file_encoding = file_encoding
        self._declared = re.sub(r"[\W_]", "", fields[MSH.CHARACTER_SET].partition(self.repeat)[0].upper())
        self.encoding = _CODECS.get(self._declared, "utf-8" if _is_wide(file_encoding) else file_encoding)

    def add(self, line: str) -> None:
        self._size += len(line)
        if self._size > limits.RECORD_CHARACTERS:
            self.problem = f"the message is longer than the limit of {limits.RECORD_CHARACTERS:,} characters"
            return
        if line == "ADD":  # says only that the segment goes on in the next message
            return
        starts = line[3:4] == self.field and (_AFTER_TEXT if self._in_text else _SEGMENT_ID).fullmatch(line[:3])
        if starts and line.startswith("DSC"):
            self.continued_by = line.split(self.field)[1].strip()
        elif self._lines and starts and line.startswith("ADD"):
            self._lines[-1].append(line[4:])
            self._in_text = self._in_text and self.field not in line[4:]
        elif self._lines and not starts:
            self._lines[-1].append("\n" + line)
            self._in_text = self._in_text and self.field not in line
        else:
            self._lines.append([line])
            self._in_text = line.startswith("OBX") and line.count(self.field) == OBX.VALUE

    def segments(self) -> list[list[str]]:
        """The fields of each segment, padded, and with their HL7 numbers as their indices."""
        texts = list(map("".join, self._lines))
        if self._declared not in _AS_THE_FILE and not _is_wide(self._file_encoding):
            texts = list(map(self._as_declared, texts))
        if self._is_cut_off(texts):
            self.problem = self.problem or _CUT_OFF
        return list(map(self._fields, texts))

    def _fields(self, segment: str) -> list[str]:
        fields = segment.split(self.field)
        if fields[0] == self.kind:
            fields.insert(1, self.field)
        return fields + [""] * (_FIELDS - len(fields))

    def _as_declared(self, segment: str) -> str:
        if segment.isascii():
            return segment
        if self._declared not in _CODECS:
            self.problem = _UNKNOWN_CHARACTER_SET
        return segment.encode(self._file_encoding, "surrogateescape").decode(self.encoding, "surrogateescape")

    def _is_cut_off(self, segments: list[str]) -> bool:
        """Whether it stops before the status of its last observation, where a line end or the others show it."""
        last = segments[-1] if segments else ""
        if not last.startswith("OBX"):
            return not self.ends_the_line and (last.startswith(("OBR", "ORC")) or "\n" in last[-4:])
        if last.count(self.field) > OBX.VALUE:
            in_next_segment = "\n" in last[-4:] and self.field not in last.rpartition("\n")[2]
            before_status = last.endswith(self.field) and last.count(self.field) <= OBX.STATUS
            return not self.ends_the_line and (in_next_segment or before_status)
        others = [one.count(self.field) for one in segments[:-1] if one.startswith("OBX")]
        return not self.ends_the_line or min(others, default=0) > OBX.VALUE

    def components(self, field: str) -> list[str]:
        """The components of a field's first value, as text, padded to nine."""
        parts = field.partition(self.repeat)[0].split(self.component)
        if self.escape in field or '""' in field:
            parts = list(map(self.text, parts))
        return list(map(str.strip, parts)) + [""] * (_COMPONENTS - len(parts))

    def text(self, value: str) -> str:
        """Undo the escapes. What is not a known escape stays as it is."""
        if self.escape not in value:
            return "" if value == '""' else value
        parts = value.split(self.escape)
        # Only a value with a stray escape character needs the slower search.
        if not len(parts) % 2 or not all(map(_ESCAPE.fullmatch, set(parts[1::2]))):
            parts = _escapes(self.escape).split(value)
        meanings = {code: self._unescape(code) for code in set(parts[1::2])}
        parts[1::2] = map(meanings.__getitem__, parts[1::2])
        text = "".join(parts)
        if all(map(str.isascii, meanings.values())):
            return text
        # The bytes of one character may each have an escape of their own.
        return re.sub("[\udc80-\udcff]+", self._decode_bytes, text)

    def _decode_bytes(self, match: re.Match[str]) -> str:
        return match[0].encode("ascii", "surrogateescape").decode(self.encoding, "surrogateescape")

    def _unescape(self, code: str) -> str:
        if code[0] == "X":
            # Some labs pad a byte with zeros, as in \X000d\ and \X00D\.
            digits = code[1:].zfill(len(code) // 2 * 2)
            return bytes.fromhex(digits).replace(b"\0", b"").decode("ascii", "surrogateescape")
        if code[0] == ".":
            return "\n" if code[1:3] in ("br", "sp", "ce") else " "
        marks = {"F": self.field, "S": self.component, "T": self.subcomponent, "R": self.repeat, "E": self.escape}
        return marks.get(code, "")


@lru_cache(maxsize=16)
def _escapes(mark: str) -> re.Pattern[str]:
    return re.compile(f"{re.escape(mark)}{_ESCAPE.pattern}{re.escape(mark)}")


def _is_wide(encoding: str) -> bool:
    """A file in UTF-16 or UTF-32 was converted as a whole, so what its messages declare no longer holds."""
    return encoding.startswith(("utf-16", "utf-32"))


def messages(lines: Iterable[str], encoding: str) -> Iterator[Message]:
    """Whole messages. One that a DSC segment leaves open waits for the message that continues it."""
    message = Message("", encoding)
    continuations = _Continuations()
    line = "\n"
    for line in lines:
        for part in _parts(line):
            if not _HEADER.match(part):
                message.add(part)
                continue
            yield from continuations.finish(message)
            message = continuations.resume(Message(part, encoding))
    message.ends_the_line = line.rstrip("\x1a").endswith(("\r", "\n", "\x1c", "<CR>")) or not line.strip("\x1a \t")
    yield from continuations.finish(message)
    yield from continuations.never_continued()


def _parts(line: str) -> Iterator[str]:
    if line.find("MSH|", 1) > 0 or " OBX|" in line:
        line = _RUN_ON.sub(lambda match: "<CR>" + match[0].lstrip(), line)
    parts = line.split("<CR>") if "<" in line else [line]  # One character is found many times faster than four.
    # Also the marks that frame a message on the wire, and the one that ends a file.
    return filter(None, [part.lstrip("\v\x1c \t").rstrip("\r\n\v\x1c\x1a") for part in parts])


class _Continuations:
    """The messages that a DSC segment has left open, each by the pointer that its continuation will have."""

    def __init__(self) -> None:
        self._waiting: dict[str, Message] = {}

    def resume(self, message: Message) -> Message:
        """The open message that this one continues, or else this one."""
        if message.continues not in self._waiting:
            return message
        earlier = self._waiting.pop(message.continues)
        earlier.continued_by = ""
        return earlier

    def finish(self, message: Message) -> Iterator[Message]:
        """Gives the message, with any problem of its continuation marked, unless it has to wait."""
        if message.continues and not _starts_a_report(message):
            message.problem = _NO_START
        if not message.continued_by:
            yield message
        elif message.continued_by in self._waiting or len(self._waiting) >= limits.OPEN_MESSAGES:
            message.problem = _NO_END
            yield message
        else:
            self._waiting[message.continued_by] = message

    def never_continued(self) -> Iterator[Message]:
        for message in self._waiting.values():
            message.problem = _NO_END
            yield message


def _starts_a_report(message: Message) -> bool:
    """Some labs put other things in MSH-14, and some give the first fragment a pointer too."""
    numbers = [fields[:2] for fields in message.segments() if fields[0] in ("OBR", "OBX")]
    return numbers[:2] == [["OBR", "1"], ["OBX", "1"]]
