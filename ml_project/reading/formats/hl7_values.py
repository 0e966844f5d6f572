"""The text of an HL7 observation's value, by its type."""

import re

from ml_project.reading.documents.errors import ONLY_A_LINK, DocumentError, NoDocumentError
from ml_project.reading.documents.extraction import from_base64, text_of_attachment
from ml_project.reading.formats.hl7_fields import OBX
from ml_project.reading.formats.hl7_messages import Message

# The value types of HL7's table 0125.
_CODED = ("CE", "CWE", "CNE")
_PROSE = ("TX", "FT")
_ATTACHED = ("ED", "RP")
_NUMERIC = ("NM", "SN")

_STATUS_LETTERS = frozenset("ABCDFINOPRSUVWX")
_CHARACTERS_BEFORE_THE_DATA = 200


def is_attachment(message: Message, kind: str, field: str) -> bool:
    return kind in _ATTACHED or _encoding_of_data(message, field) == "BASE64"


def has_shifted(kind: str, fields: list[str]) -> bool:
    """Whether words stand after an observation's value, where its units and its status should be."""
    status_in_place = fields[OBX.STATUS].strip().upper() in _STATUS_LETTERS
    units = fields[OBX.UNITS].strip()
    if status_in_place:
        return kind in _PROSE and " " in units
    has_words = any(re.search(r"[A-Za-z]{3}", field) for field in fields[OBX.UNITS : OBX.STATUS + 1])
    pushed_back = any(field.strip() in _STATUS_LETTERS for field in fields[OBX.STATUS + 1 :])
    if kind in _PROSE:
        return has_words or (bool(units) and units not in _STATUS_LETTERS)
    return kind not in _NUMERIC and pushed_back and (has_words or bool(units))


def _encoding_of_data(message: Message, field: str) -> str:
    """Encapsulated data has five components: its source, type, subtype and encoding, and the data."""
    parts = field[:_CHARACTERS_BEFORE_THE_DATA].split(message.component)
    return parts[3].strip().upper() if len(parts) > 4 else ""


def attachment_text(message: Message, kind: str, field: str) -> str | DocumentError:
    if kind == "RP":
        return NoDocumentError(ONLY_A_LINK)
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


def value_text(message: Message, kind: str, field: str) -> str:
    values = field.split(message.repeat)
    if kind in _CODED:
        return "\n".join(_coded_text(message, value) for value in values)
    if kind == "SN":
        return "\n".join("".join(message.components(value)) for value in values)
    return "\n".join(map(message.text, values))


def _coded_text(message: Message, value: str) -> str:
    """Its text, else its original text, which is the ninth component, else its bare code."""
    parts = message.components(value)
    return parts[1] or parts[8] or parts[0]
