"""Which reader a file needs. A reader's module, and its library, is imported when its format is met."""

import importlib
import re
from collections.abc import Callable, Iterator
from typing import IO

from ml_project.errors import InputError
from ml_project.reading.records.columns import ColumnMap
from ml_project.reading.records.raw import Piece, Reading
from ml_project.reading.sources.input_file import InputFile

Reader = Callable[[IO[bytes], InputFile, Reading], Iterator[Piece]]

# These are zip files, but not archives of other files.
ZIPPED = (".xlsx", ".xls", ".xlsm", ".xlsb", ".ods", ".docx", ".odt")
WRONG_ENCODING = "it is not text in the expected encoding. Save it as UTF-8, or set `encoding` (such as utf-16)"

_BY_SUFFIX = {
    ".parquet": "parquet",
    ".xlsx": "excel",
    ".xlsm": "excel",
    ".xls": "old_excel",
    ".xml": "naaccr_xml",
}
_TEXT_BY_SUFFIX = {
    **dict.fromkeys((".csv", ".tsv", ".tab", ".psv"), "delimited"),
    **dict.fromkeys((".jsonl", ".ndjson", ".json"), "json_lines"),
    ".hl7": "hl7",
}
_PLAIN = (".txt", ".text")
_UNKNOWN = (
    "its format is not one that can be read. Give HL7, NAACCR XML, CSV, Excel, Parquet, JSON Lines "
    "or .txt files, and extract the text of PDF and Word files first"
)


def reader_for(file: InputFile, head: bytes, reading: Reading) -> Reader:
    suffix = file.suffix
    if not head and suffix not in _PLAIN:
        raise InputError("it is empty. Export it again")
    if head.startswith(b"\xd0\xcf\x11\xe0") and suffix == ".xlsx":
        raise InputError("it has a password, or is an .xls file. Save it as an .xlsx without a password")
    name = "parquet" if head.startswith(b"PAR1\x15") else _BY_SUFFIX.get(suffix)
    return importlib.import_module(f"{__package__}.{name or _text_format(suffix, head, reading)}").read


def _text_format(suffix: str, head: bytes, reading: Reading) -> str:
    """Labs and registries save every kind of export as .txt or .dat, so those go by how they start."""
    start = head.decode(reading.options.encoding, "replace").lstrip("\ufeff").lstrip()
    if start.count("\0", 0, 40) > 2:
        raise InputError(WRONG_ENCODING if suffix in (*_TEXT_BY_SUFFIX, *_PLAIN) else _UNKNOWN)
    if re.match(r"(MSH|FHS|BHS)[^\w\s]{4}", start):
        return "hl7"
    if suffix in _TEXT_BY_SUFFIX:
        return _TEXT_BY_SUFFIX[suffix]
    if "MSH|^~\\&" in start:
        return "hl7"
    if re.match(r"<\?xml|<(\w+:)?Naaccr", start):
        return "naaccr_xml"
    if re.match(r'\{\s*"', start):
        return "json_lines"
    if _is_table(start, reading.columns):
        return "delimited"
    if suffix in _PLAIN and reading.columns.needs_text:
        return "plain_text"
    raise InputError(_UNKNOWN)


def _is_table(start: str, columns: ColumnMap) -> bool:
    """One of our names alone could be a heading in a report, so a header needs more to show for itself."""
    top = re.split("[\r\n]+", start[:8192], maxsplit=4)[:4]
    for delimiter in ",\t|;":
        for number, line in enumerate(top):
            cells = line.replace('"', "").split(delimiter)
            known = sum(map(columns.knows, cells)) if len(cells) > 1 else 0
            if known > 1 and (number == 0 or columns.is_header(cells)):
                return True
            if known and number == 0 and all(re.fullmatch(r" ?[A-Za-z_]+", cell) for cell in cells):
                return columns.is_header(cells) or delimiter in "\t|"
    return False
