"""Whether a text is a table, a list of records or one report, judged by how it starts."""

import re

from ml_project.reading import limits
from ml_project.reading.formats.delimited import DELIMITERS
from ml_project.reading.records.columns import ColumnMap, looks_like_names

# A record of NAACCR's starts with its type and, 16 columns on, the version. The shortest layout has 1,946 columns.
_NAACCR_RECORD = re.compile(r"[ACIMU].{15}(?:\d{3}| {3})[^\r\n]{1900}")
_RECORD_START = re.compile(r"(\d+[\t|]|[A-Za-z]{0,4}-?\d\d+-\d+[\t|,;: ]|[A-Za-z]{0,4}\d{3,}[\t|,;])")
_QUOTED_RECORD = re.compile(r'(?:^|(?<=[\r\n]))"?([\w-]{1,40})"?[,;\t|](?:[^\r\n"]{0,200}[,;\t|])?"')
_NAME_OF_AN_ID = re.compile(r"(?i)[a-z ]+ (?:id|no|num|number)")
_WIDE_LINE = 200
_LONGEST_NAME = 80
_PADDING = " " * 30
_HEADER_LINES = 4
_HEADER_CHARACTERS = 8192


def is_naaccr_fixed_width(start: str) -> bool:
    return bool(_NAACCR_RECORD.match(start)) and _PADDING in start


def layout_of_records(start: str) -> str | None:
    """How a text is laid out, if its lines are records and not the lines of one report."""
    top = [line for line in re.split("[\r\n]+", start, maxsplit=limits.HEADER_ROWS) if line.strip()]
    top = top[:-1] if len(top) > 2 else top  # the last may be cut
    if len(top) < 2:
        return None
    for delimiter, name in ("|", "bars"), ("\t", "tabs"):
        if min(line.strip().count(delimiter) for line in top) > 1:
            return f"separated by {name}"
    if len(set(map(len, top))) == 1 and len(top[0]) >= _WIDE_LINE:
        return "in columns of a fixed width"
    if _QUOTED_RECORD.match(start) and len(set(_QUOTED_RECORD.findall(start))) > 1:
        return "with their texts in quotes"
    ids = [match[0] for match in map(_RECORD_START.match, top) if match]
    if len(ids) == len(top) and len(set(ids)) > 1:
        return "one to a line"
    return None


def is_table(start: str, columns: ColumnMap) -> bool:
    """One of our names alone could be a heading in a report, so a header needs more to show for itself."""
    first, *later = re.split("[\r\n]+", start[:_HEADER_CHARACTERS], maxsplit=_HEADER_LINES)[:_HEADER_LINES]
    if re.fullmatch(r'(?i)"?(text|[a-z]+_\w+)"?', first) and columns.is_header([first]):
        return True
    for delimiter in DELIMITERS:
        if (is_header := _first_line_is_header(first, delimiter, columns)) is not None:
            return is_header
        for line in later:
            cells = _cells(line, delimiter)
            if _known_names(cells, columns) > 1 and columns.is_header(cells):
                return True
    return False


def _first_line_is_header(line: str, delimiter: str, columns: ColumnMap) -> bool | None:
    """None if the line does not settle it."""
    cells = _cells(line, delimiter)
    if len(cells) == 1:
        return None
    known = _known_names(cells, columns)
    if known > 1:
        return True
    if known and all(re.fullmatch(r" ?[A-Za-z_]+", cell) for cell in cells):
        return columns.is_header(cells) or delimiter in "\t|"
    # Names such as CASE_NO are not a report's words. The table's reader says how to map them.
    if all(re.fullmatch(r"[A-Za-z]\w*", cell) for cell in cells):
        return "_" in line or len(cells) > 2
    if looks_like_names(cells) and _NAME_OF_AN_ID.fullmatch(cells[0]):
        return True
    return None


def _cells(line: str, delimiter: str) -> list[str]:
    return line.replace('"', "").split(delimiter)


def _known_names(cells: list[str], columns: ColumnMap) -> int:
    """Prose has commas too, and a word such as "section" between two of them, so a line with a long cell has none."""
    return sum(map(columns.knows, cells)) if max(map(len, cells)) <= _LONGEST_NAME else 0
