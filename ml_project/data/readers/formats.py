"""Which reader a file needs. A reader's module, and its library, is imported when its format is met."""

import importlib
import io
import re
from collections.abc import Callable, Iterator
from typing import IO

from ml_project.data.readers.input_file import InputFile, as_text
from ml_project.data.readers.raw import Piece, Reading
from ml_project.errors import InputError

Reader = Callable[[IO[bytes], InputFile, Reading], Iterator[Piece]]

ZIPPED = (".xlsx", ".xlsm", ".xlsb", ".ods", ".docx")
WRONG_ENCODING = (
    "it is not text in the expected encoding. Save it as UTF-8, or set `encoding` (such as utf-16)"
)

_BY_SUFFIX = {
    ".parquet": "parquet",
    ".xlsx": "excel",
    ".xlsm": "excel",
    ".xls": "other_workbooks",
    ".xlsb": "other_workbooks",
    ".ods": "other_workbooks",
    ".xml": "naaccr_xml",
}
_TEXT_BY_SUFFIX = {
    ".csv": "delimited",
    ".tsv": "delimited",
    ".tab": "delimited",
    ".psv": "delimited",
    ".jsonl": "json_lines",
    ".ndjson": "json_lines",
    ".json": "json_lines",
    ".hl7": "hl7",
}
_UNKNOWN = (
    "its format is not one that can be read. Give HL7, NAACCR XML, CSV, Excel, Parquet, JSON Lines "
    "or .txt files, and extract the text of PDF and Word files first"
)


def reader_for(file: InputFile, head: bytes, reading: Reading) -> Reader:
    name = "parquet" if head.startswith(b"PAR1\x15") else _BY_SUFFIX.get(file.suffix)
    return _module(name or _text_format(file, head, reading)).read


def _module(name: str):  # type: ignore[no-untyped-def]
    return importlib.import_module(f"{__package__}.{name}")


def _text_format(file: InputFile, head: bytes, reading: Reading) -> str:
    """Labs and registries save every kind of export as .txt or .dat, so those go by how they start."""
    start = as_text(io.BytesIO(head), reading.options.encoding).read(len(head) // 4 + 256).lstrip()
    if "\0" in start[:200] and file.suffix in (*_TEXT_BY_SUFFIX, ".txt"):
        raise InputError(WRONG_ENCODING)
    if re.match(r"(MSH|FHS|BHS)[^\w\s]{4}", start):
        return "hl7"
    if file.suffix in _TEXT_BY_SUFFIX:
        return _TEXT_BY_SUFFIX[file.suffix]
    if re.match(r"<\?xml|<(\w+:)?Naaccr", start):
        return "naaccr_xml"
    if re.match(r'\{\s*"', start):
        return "json_lines"
    if _module("delimited").starts_with_header(start, reading.columns):
        return "delimited"
    if file.suffix in (".txt", ".text") and reading.columns.needs_text:
        return "plain_text"
    raise InputError(_UNKNOWN)
