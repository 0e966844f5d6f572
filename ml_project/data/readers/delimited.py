"""CSV and its kin, separated by commas, tabs, bars or semicolons.

Arrow parses quickly but forgives a stray quote, which then swallows the next record without a word. So it
gets only blocks whose quotes are all in place; from the first other block, the strict `csv` module reads on.
"""

import csv
import io
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from typing import IO

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from ml_project.data.readers import limits
from ml_project.data.readers.columns import ColumnMap
from ml_project.data.readers.input_file import InputFile, as_text, lines
from ml_project.data.readers.raw import Piece, Reading, find_header, from_cells, from_columns, rejected

BLOCK_CHARACTERS = 8_000_000
_DELIMITERS = ",\t|;"
_HEAD_CHARACTERS = 65_536
_RAGGED = "the row has more or fewer values than the header. Quote those with a separator or a line break"
_BAD_QUOTE = 'a quote is not closed, or not doubled inside a quoted value. Write it as ""'


@dataclass(frozen=True)
class _Layout:
    file: str
    delimiter: str
    header: tuple[str, ...]
    positions: dict[str, list[int]]


def starts_with_header(start: str, columns: ColumnMap) -> bool:
    """Whether a text is a table. One of our names alone could be the heading of a report."""
    for delimiter in _DELIMITERS:
        found = find_header(
            (line.replace('"', "").split(delimiter) for line in start.split("\n", 5)[:5]), columns
        )
        if found and (sum(map(columns.knows, found[1])) > 1 or (len(found[1]) > 1 and "text" in found[1])):
            return True
    return False


def read(stream: IO[bytes], file: InputFile, reading: Reading) -> Iterator[Piece]:
    csv.field_size_limit(limits.RECORD_CHARACTERS)
    text = as_text(stream, reading.options.encoding, newline="")
    head = io.StringIO(_read_lines(text, _HEAD_CHARACTERS), newline="").readlines()
    delimiter, row, header = _find_layout(head, reading.columns)
    layout = _Layout(file.shown, delimiter, header, reading.columns.match(header))
    block = "".join(head[row:])
    while block := block + _read_lines(text, BLOCK_CHARACTERS):
        parsed = _parse_regular(block, layout)
        if parsed is None:
            yield from _parse_strictly(chain(io.StringIO(block, newline=""), lines(text)), row, layout)
            return
        table, block = parsed
        yield _records(table, row, layout)
        row += len(table)


def _read_lines(text: IO[str], characters: int) -> str:
    return text.read(characters) + next(lines(text), "")


def _find_layout(head: list[str], columns: ColumnMap) -> tuple[str, int, tuple[str, ...]]:
    """The delimiter that finds the most of our names, the header's line number, and the header."""
    layouts = []
    for delimiter in _DELIMITERS:
        rows = (next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)) for line in head)
        if found := find_header(rows, columns):
            layouts.append((sum(map(columns.knows, found[1])), -found[0], len(found[1]), delimiter, found))
    if not layouts:
        raise columns.no_header()
    *_, delimiter, (row, header) = max(layouts, key=lambda layout: layout[:3])
    return delimiter, row, header


def _parse_regular(block: str, layout: _Layout) -> tuple[pa.Table, str] | None:
    """The whole records of a block and what is left of it, or None if anything in it is irregular."""
    try:
        data = block.encode()
    except UnicodeEncodeError:
        return None
    octets = np.frombuffer(data, np.uint8)
    quotes = np.flatnonzero(octets == ord('"'))
    edges = list(f'{layout.delimiter}\r\n"'.encode())
    opening, closing = quotes[0::2], quotes[1::2]
    neighbours = np.concatenate([opening[opening > 0] - 1, closing[closing < len(data) - 1] + 1])
    if not np.isin(octets[neighbours], edges).all():
        return None
    end = len(data)
    while (
        before := np.searchsorted(quotes, end)
    ) % 2:  # inside a quoted value: go back to an earlier line end
        end = data.rfind(b"\n", 0, quotes[before - 1]) + 1
    if not end:
        return None
    names = [str(place) for place in range(len(layout.header))]
    try:
        table = pyarrow.csv.read_csv(
            pa.py_buffer(data).slice(0, end),
            pyarrow.csv.ReadOptions(column_names=names, use_threads=False, block_size=end + 1),
            pyarrow.csv.ParseOptions(
                delimiter=layout.delimiter, newlines_in_values=True, ignore_empty_lines=False
            ),
            pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string()), check_utf8=False),
        )
    except pa.ArrowInvalid:
        return None
    if pc.any(pc.equal(table[0], layout.header[0])).as_py() and _repeats_header(table, layout):
        return None
    return table, data[end:].decode()


def _repeats_header(table: pa.Table, layout: _Layout) -> bool:
    return all(pc.any(pc.equal(table[place], name)).as_py() for place, name in enumerate(layout.header))


def _records(table: pa.Table, row: int, layout: _Layout) -> pa.RecordBatch:
    arrays = [
        column.chunk(0) if column.num_chunks == 1 else column.combine_chunks() for column in table.columns
    ]
    columns = {ours: [arrays[place] for place in places] for ours, places in layout.positions.items()}
    records = from_columns(layout.file, np.arange(row + 1, row + 1 + len(table)), columns)
    used = np.any(
        [pc.match_substring_regex(array, r"^\s*\S").to_numpy(zero_copy_only=False) for array in arrays],
        axis=0,
    )
    return records if used.all() else records.filter(used)


def _parse_strictly(source: Iterable[str], row: int, layout: _Layout) -> Iterator[Piece]:
    width = len(layout.header)
    named = max(place for place, name in enumerate(layout.header) if name.strip()) + 1
    for number, cells in enumerate(_strict_rows(iter(source), layout.delimiter), row + 1):
        if cells is None:
            yield rejected(layout.file, number, _BAD_QUOTE)
        elif (
            not any(map(str.strip, cells)) or tuple(cell.lstrip("\ufeff") for cell in cells) == layout.header
        ):
            continue  # an empty row, or the header again where exports were joined
        elif len(cells) < named or any(map(str.strip, cells[width:])):
            # The values may have shifted, so none of them is trusted, not even as an id.
            yield rejected(layout.file, number, _RAGGED)
        else:
            yield from_cells(layout.file, number, cells, layout.positions)


def _strict_rows(source: Iterator[str], delimiter: str) -> Iterator[list[str] | None]:
    """Rows, with None for a badly quoted one. The lines that it swallowed are read again, once."""
    again: deque[str] = deque()
    taken: list[str] = []

    def feed() -> Iterator[str]:
        while line := again.popleft() if again else next(source, ""):
            taken.append(line)
            yield line

    reader = csv.reader(feed(), delimiter=delimiter, strict=True, skipinitialspace=True)
    while True:
        taken.clear()
        second_reading = len(again) > 1
        try:
            yield next(reader)
        except StopIteration:
            return
        except csv.Error:
            yield None
            if not second_reading:
                again.extend(taken[1:])
            reader = csv.reader(feed(), delimiter=delimiter, strict=True, skipinitialspace=True)
