"""Which reader a file needs. A format's library is imported only when that format is met."""

import io
import re
from collections.abc import Callable, Iterator
from typing import IO

from ml_project.errors import InputError
from ml_project.reading import limits
from ml_project.reading.context import ReadContext
from ml_project.reading.formats import delimited, hl7, json_lines, single_report
from ml_project.reading.records.columns import ColumnMap, looks_like_names
from ml_project.reading.records.raw import RawRecords
from ml_project.reading.sources.input_file import InputFile, lines

Reader = Callable[[IO[bytes], InputFile, ReadContext], Iterator[RawRecords]]

# These are zip files, but not archives of other files.
ZIPPED = (".xlsx", ".xls", ".xlsm", ".xlsb", ".ods", ".docx", ".odt")

_TEXT_BY_SUFFIX: dict[str, Reader] = {
    **dict.fromkeys((".csv", ".tsv", ".tab", ".psv"), delimited.read),
    **dict.fromkeys((".jsonl", ".ndjson", ".json"), json_lines.read),
    ".hl7": hl7.read,
}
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
# A record of NAACCR's starts with its type and, 16 columns on, the version. The shortest layout has 1,946 columns.
_NAACCR_RECORD = re.compile(r"[ACIMU].{15}(?:\d{3}| {3})[^\r\n]{1900}")
_RECORD_START = re.compile(r"(\d+[\t|]|[A-Za-z]{0,4}-?\d\d+-\d+[\t|,;: ]|[A-Za-z]{0,4}\d{3,}[\t|,;])")
_QUOTED_RECORD = re.compile(r'(?:^|(?<=[\r\n]))"?([\w-]{1,40})"?[,;\t|](?:[^\r\n"]{0,200}[,;\t|])?"')
_NAME_OF_AN_ID = re.compile(r"(?i)[a-z ]+ (?:id|no|num|number)")
_WIDE_LINE = 200
_LONGEST_NAME = 80


def reader_for(file: InputFile, head: bytes, context: ReadContext) -> Reader:
    suffix = file.suffix
    if not head and suffix not in _PLAIN:
        raise InputError("it is empty. Export it again")
    if head.startswith(b"\xd0\xcf\x11\xe0") and suffix == ".xlsx":
        raise InputError("it has a password, or is an .xls file. Save it as an .xlsx without a password")
    if context.columns.needs_text and (head.startswith(b"%PDF-") or suffix == ".pdf"):
        return single_report.read_pdf
    if context.columns.needs_text and suffix in _MARKED_UP:
        return single_report.read_text
    if head.startswith(b"PAR1\x15") or suffix == ".parquet":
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
    if _is_table(start, columns):
        return delimited.read
    if _NAACCR_RECORD.match(start) and "   " * 10 in start:
        raise InputError(_NAACCR_FIXED_WIDTH)
    if layout := _layout_of_records(start):
        raise InputError(_NO_HEADER.format(layout))
    if suffix in _PLAIN and columns.needs_text:
        return single_report.read_text
    raise InputError(_UNKNOWN)


def _layout_of_records(start: str) -> str:
    """How a text is laid out, if its lines are records and not the lines of one report."""
    top = [line for line in re.split("[\r\n]+", start, maxsplit=limits.HEADER_ROWS) if line.strip()]
    top = top[:-1] if len(top) > 2 else top  # the last may be cut
    if len(top) < 2:
        return ""
    for delimiter, name in ("|", "bars"), ("\t", "tabs"):
        if min(line.strip().count(delimiter) for line in top) > 1:
            return f"separated by {name}"
    if len(set(map(len, top))) == 1 and len(top[0]) >= _WIDE_LINE:
        return "in columns of a fixed width"
    if _QUOTED_RECORD.match(start) and len(set(_QUOTED_RECORD.findall(start))) > 1:
        return "with their texts in quotes"
    numbers = list(map(_RECORD_START.match, top))
    return "one to a line" if all(numbers) and len({number and number[0] for number in numbers}) > 1 else ""


def _is_table(start: str, columns: ColumnMap) -> bool:
    """One of our names alone could be a heading in a report, so a header needs more to show for itself."""
    top = re.split("[\r\n]+", start[:8192], maxsplit=4)[:4]
    if re.fullmatch(r'(?i)"?(text|[a-z]+_\w+)"?', top[0]) and columns.is_header([top[0]]):
        return True
    for delimiter in ",\t|;":
        for number, line in enumerate(top):
            cells = line.replace('"', "").split(delimiter)
            # Prose has commas too, and a word such as "section" between two of them.
            known = sum(map(columns.knows, cells)) if len(cells) > 1 and max(map(len, cells)) <= _LONGEST_NAME else 0
            if known > 1 and (number == 0 or columns.is_header(cells)):
                return True
            if known and number == 0 and all(re.fullmatch(r" ?[A-Za-z_]+", cell) for cell in cells):
                return columns.is_header(cells) or delimiter in "\t|"
            # Names such as CASE_NO are not a report's words. The table's reader says how to map them.
            if number == 0 and len(cells) > 1 and all(re.fullmatch(r"[A-Za-z]\w*", cell) for cell in cells):
                return "_" in line or len(cells) > 2
            if number == 0 and len(cells) > 1 and looks_like_names(cells) and _NAME_OF_AN_ID.fullmatch(cells[0]):
                return True
    return False
