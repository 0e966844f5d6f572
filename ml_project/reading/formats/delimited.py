"""CSV and its kin, separated by commas, tabs, bars or semicolons.

The `csv` module reads them strictly. Arrow and pandas are faster, but they forgive a stray quote, which then
swallows the next record without a word.
"""

import csv
import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import IO, NamedTuple

from ml_project.reading import limits
from ml_project.reading.context import ReadContext
from ml_project.reading.formats.headers import find_header, first_names
from ml_project.reading.records.columns import ColumnMap
from ml_project.reading.records.raw import RawRecords, Record, from_cells, rejected
from ml_project.reading.records.sections import SECTIONS
from ml_project.reading.sources.input_file import InputFile
from ml_project.reading.sources.text_lines import line_blocks

DELIMITERS = ",\t|;"
_RAGGED = "the row has more or fewer values than the header. Quote those with a separator or a line break"
_BROKEN = "its text seems to go on in the next row. Quote a value that has a line break"
_ID = re.compile(r"\S*\d\S*(?: \S*\d\S*)?")
_BAD_QUOTE = 'a quote is not closed, or not doubled inside a quoted value. Write it as ""'


class _Layout(NamedTuple):
    delimiter: str
    header: tuple[str, ...]
    header_row: int
    lines_before_data: int


def read(stream: IO[bytes], file: InputFile, context: ReadContext) -> Iterator[RawRecords]:
    csv.field_size_limit(limits.RECORD_CHARACTERS)
    blocks = line_blocks(stream, context.options.encoding)
    top = next(blocks, [])
    layout = _find_layout(top, context.columns)
    header = list(layout.header)
    positions = context.columns.of_table(layout.header)
    named_width = max(place for place, name in enumerate(header) if name.strip()) + 1
    rows = _rows(chain([top[layout.lines_before_data :]], blocks), layout.delimiter)
    ends_in_text = any(named_width - 1 in positions.get(section, ()) for section in SECTIONS)
    latest: Record | None = None  # held back until it is known that the next row is not the rest of its text
    for row, cells in enumerate(rows, layout.header_row + 1):
        if cells is None:
            record = rejected(file.shown, row, _BAD_QUOTE)
        elif not any(map(str.strip, cells)) or cells == header:
            continue  # an empty row, or the header again where exports were joined
        elif len(cells) < named_width or any(map(str.strip, cells[len(header) :])):
            # The values may have shifted, so none of them is trusted, not even as an id.
            record = rejected(file.shown, row, _RAGGED)
            if latest and ends_in_text and not _ID.fullmatch(cells[0].strip()):
                latest.setdefault("problem", _BROKEN)
        else:
            record = from_cells(file.shown, row, cells, positions)
        if latest:
            yield latest
        latest = record
    if latest:
        yield latest


def _find_layout(top: list[str], columns: ColumnMap) -> _Layout:
    """The layout whose delimiter finds the most of our names."""
    candidates = []
    other_names = []
    for delimiter in DELIMITERS:
        reader = csv.reader(top, delimiter=delimiter, skipinitialspace=True)
        rows = []
        last_lines = []
        for cells in islice(reader, limits.HEADER_ROWS):
            rows.append(cells)
            last_lines.append(reader.line_num)
        other_names.append(first_names(rows))
        place = find_header(rows, columns)
        if place is None:
            continue
        # Under the wrong delimiter, a line inside a quoted report is a row of its own.
        is_inside_quotes = "".join(top[: last_lines[place]]).count('"') % 2
        if not is_inside_quotes:
            header = tuple(rows[place])
            merit = (sum(map(columns.knows, header)), columns.is_header(header), -place, len(header))
            candidates.append((merit, _Layout(delimiter, header, place + 1, last_lines[place])))
    if not candidates:
        raise columns.no_header(max(other_names, key=len))
    return max(candidates, key=lambda candidate: candidate[0])[1]


def _rows(blocks: Iterator[list[str]], delimiter: str) -> Iterator[list[str] | None]:
    """Rows, with None for a badly quoted one. The lines that it swallowed are read again, once."""
    waiting: list[str] = []
    swallowed = 0  # how many of the waiting lines the last bad row ran over
    for block in chain(filter(None, blocks), [[]]):  # The empty block is the end of the file.
        waiting += block
        while waiting:
            reader = csv.reader(waiting, delimiter=delimiter, strict=True, skipinitialspace=True)
            done = 0
            try:
                for cells in reader:
                    yield cells
                    done = reader.line_num
            except csv.Error:
                may_go_on = block and reader.line_num == len(waiting)
                if may_go_on and sum(map(len, waiting[done:])) < limits.RECORD_CHARACTERS:
                    del waiting[:done]
                    swallowed -= done
                    break
                yield None
                done = reader.line_num if done + 1 < swallowed else done + 1
                swallowed = reader.line_num
            del waiting[:done]
            swallowed -= done
