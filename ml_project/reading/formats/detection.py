"""Which reader a file needs. A format's library is imported only when that format is met."""

import io
import re
from collections.abc import Callable, Iterator
from typing import IO

from ml_project.errors import InputError
from ml_project.reading.context import ReadContext
from ml_project.reading.formats import delimited, hl7, json_lines, single_report
from ml_project.reading.formats.text_layouts import is_naaccr_fixed_width, is_table, layout_of_records
from ml_project.reading.records.columns import ColumnMap
from ml_project.reading.records.raw import RawRecords
from ml_project.reading.sources.input_file import InputFile
from ml_project.reading.sources.text_lines import lines

Reader = Callable[[IO[bytes], InputFile, ReadContext], Iterator[RawRecords]]

# These are zip files, but not archives of other files.
ZIPPED = (".xlsx", ".xls", ".xlsm", ".xlsb", ".ods", ".docx", ".odt")

_TEXT_BY_SUFFIX: dict[str, Reader] = {
    **dict.fromkeys((".csv", ".tsv", ".tab", ".psv"), delimited.read),
    **dict.fromkeys((".jsonl", ".ndjson", ".json"), json_lines.read),
    ".hl7": hl7.read,
}
_PARQUET_SIGNATURE = b"PAR1\x15"
_OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"  # of an .xls file, and of an .xlsx file that is encrypted
_PLAIN = (".txt", ".text")
_MARKED_UP = (".rtf", ".html", ".htm")
_UNKNOWN = (
    "its format is not one that can be read. Give HL7, FHIR, NAACCR XML, CSV, Excel, Parquet, JSON Lines, "
    "PDF, RTF, HTML or .txt files, and extract the text of Word files first"
)
_NAACCR_FIXED_WIDTH = (
    "it is in NAACCR's fixed-width layout, which ended with version 18. Convert it to NAACCR XML, "
    "as SEER's File*Pro does"
)
_NO_HEADER = "it holds many records, {}, and no header row that names their columns. Add one, and save it as CSV"


def reader_for(file: InputFile, head: bytes, context: ReadContext) -> Reader:
    suffix = file.suffix
    if not head and suffix not in _PLAIN:
        raise InputError("it is empty. Export it again")
    if head.startswith(_OLE_SIGNATURE) and suffix == ".xlsx":
        raise InputError("it has a password, or is an .xls file. Save it as an .xlsx without a password")
    if context.columns.needs_text and (head.startswith(b"%PDF-") or suffix == ".pdf"):
        return single_report.read_pdf
    if context.columns.needs_text and suffix in _MARKED_UP:
        return single_report.read_text
    if head.startswith(_PARQUET_SIGNATURE) or suffix == ".parquet":
        from ml_project.reading.formats import parquet

        return parquet.read
    if suffix in (".xlsx", ".xlsm", ".xls"):
        from ml_project.reading.formats import excel

        return excel.read
    # Labs and registries save every kind of export as .txt or .dat, so those go by how they start.
    start = "" if suffix == ".xml" else "".join(lines(io.BytesIO(head), context.options.encoding)).lstrip()
    if suffix == ".xml" or (suffix not in _TEXT_BY_SUFFIX and re.match(r"<\?xml|<(\w+:)?Naaccr", start)):
        from ml_project.reading.formats import naaccr_xml

        return naaccr_xml.read
    return _text_reader(suffix, start, context.columns)


def _text_reader(suffix: str, start: str, columns: ColumnMap) -> Reader:
    if re.match(r"(MSH|FHS|BHS)[^\w\s]{4}", start):
        return hl7.read
    if suffix in _TEXT_BY_SUFFIX:
        return _TEXT_BY_SUFFIX[suffix]
    if "MSH|^~\\&" in start:
        return hl7.read
    if re.match(r'(\[\s*)?\{\s*"', start):
        return json_lines.read
    if is_table(start, columns):
        return delimited.read
    if is_naaccr_fixed_width(start):
        raise InputError(_NAACCR_FIXED_WIDTH)
    if layout := layout_of_records(start):
        raise InputError(_NO_HEADER.format(layout))
    if suffix in _PLAIN and columns.needs_text:
        return single_report.read_text
    raise InputError(_UNKNOWN)
