"""CSV and its kin, separated by commas, tabs, bars or semicolons.

Arrow parses quickly but forgives a stray quote, which then swallows the next record without a word. So it
gets only blocks whose quotes are all in place; from the first other block, the strict `csv` module reads on.
"""

import csv
import io
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import IO

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from ml_project.reading import limits
from ml_project.reading.records.columns import ColumnMap
from ml_project.reading.records.raw import Piece, Reading, find_header, from_cells, from_columns, rejected
from ml_project.reading.sources.input_file import InputFile, lines, resumed

BLOCK_BYTES = 8_000_000
HEAD_BYTES = 262_144
_DELIMITERS = ",\t|;"
_RAGGED = "the row has more or fewer values than the header. Quote those with a separator or a line break"
_BAD_QUOTE = 'a quote is not closed, or not doubled inside a quoted value. Write it as ""'


@dataclass(frozen=True)
class _Layout:
    file: str
    delimiter: str
    header: tuple[str, ...]
    positions: dict[str, list[int]]


def read(stream: IO[bytes], file: InputFile, reading: Reading) -> Iterator[Piece]:
    csv.field_size_limit(limits.RECORD_CHARACTERS)
    if reading.options.encoding != "utf-8":
        stream = pa.transcoding_input_stream(pa.PythonFile(stream, "r"), reading.options.encoding, "utf-8")
    block = stream.read(HEAD_BYTES)
    layout, row, start = _find_layout(block, file.shown, reading.columns)
    block = block[start:]
    while (more := stream.read(BLOCK_BYTES)) or block:
        block += more
        parsed = _parse_regular(block, _after_line_end(block, len(block)) if more else len(block), layout)
        if parsed is None:
            yield from _parse_strictly(lines(resumed(block, stream), "utf-8", newline=""), row, layout)
            return
        table, block = parsed
        yield _records(table, row, layout)
        row += len(table)


def _find_layout(head: bytes, file: str, columns: ColumnMap) -> tuple[_Layout, int, int]:
    """The layout whose delimiter finds the most of our names, its header's row, and where its data starts."""
    top = io.StringIO(head.decode(errors="surrogateescape"), newline="").readlines()
    candidates = []
    for delimiter in _DELIMITERS:
        reader = csv.reader((line.lstrip("\ufeff") for line in top), delimiter=delimiter, skipinitialspace=True)
        rows = [(cells, reader.line_num) for cells in islice(reader, limits.HEADER_ROWS)]
        if found := find_header((cells for cells, _ in rows), columns):
            row, header = found
            merit = (sum(map(columns.knows, header)), columns.is_header(header), -row, len(header))
            candidates.append((merit, delimiter, header, row, rows[row - 1][1]))
    if not candidates:
        raise columns.no_header()
    _, delimiter, header, row, line = max(candidates, key=lambda candidate: candidate[0])
    start = len("".join(top[:line]).encode(errors="surrogateescape"))
    return _Layout(file, delimiter, header, columns.of_table(header)), row, start


def _after_line_end(block: bytes, limit: int) -> int:
    """A carriage return just before the limit may be half of a line end, so it is not one."""
    return max(block.rfind(b"\n", 0, limit), block.rfind(b"\r", 0, max(limit - 1, 0))) + 1


def _parse_regular(block: bytes, end: int, layout: _Layout) -> tuple[pa.Table, bytes] | None:
    """The whole records before `end` and the rest of the block, or None if anything is irregular."""
    octets = np.frombuffer(block, np.uint8, end)
    quotes = np.flatnonzero(octets == ord('"'))
    opening, closing = quotes[0::2], quotes[1::2]
    neighbours = np.concatenate([opening[opening > 0] - 1, closing[closing < end - 1] + 1])
    if not np.isin(octets[neighbours], list(f'{layout.delimiter}\r\n"'.encode())).all():
        return None
    while (before := np.searchsorted(quotes, end)) % 2:  # inside a quoted value: go back to an earlier line
        end = _after_line_end(block, quotes[before - 1])
    names = [str(place) for place in range(len(layout.header))]
    try:
        table = pyarrow.csv.read_csv(
            pa.py_buffer(block).slice(0, end),
            pyarrow.csv.ReadOptions(column_names=names, use_threads=False, block_size=end + 1),
            pyarrow.csv.ParseOptions(delimiter=layout.delimiter, newlines_in_values=True, ignore_empty_lines=False),
            pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string())),
        )
    except pa.ArrowInvalid:  # no whole record, a ragged row, or bytes that are not UTF-8
        return None
    header_again = all(pc.any(pc.ends_with(table[place], name)).as_py() for place, name in enumerate(layout.header))
    return None if header_again else (table, block[end:])


def _records(table: pa.Table, row: int, layout: _Layout) -> pa.RecordBatch:
    arrays = [column.chunk(0) if column.num_chunks == 1 else column.combine_chunks() for column in table.columns]
    columns = {ours: [arrays[place] for place in places] for ours, places in layout.positions.items()}
    records = from_columns(layout.file, np.arange(row + 1, row + 1 + len(table)), columns)
    used = np.any([np.asarray(pc.match_substring_regex(array, r"^\s*\S")) for array in arrays], axis=0)
    return records if used.all() else records.filter(used)


def _parse_strictly(source: Iterator[str], row: int, layout: _Layout) -> Iterator[Piece]:
    width = len(layout.header)
    named = max(place for place, name in enumerate(layout.header) if name.strip()) + 1
    for number, cells in enumerate(_strict_rows(source, layout.delimiter), row + 1):
        if cells is None:
            yield rejected(layout.file, number, _BAD_QUOTE)
        elif not any(map(str.strip, cells)) or (cells[0].lstrip("\ufeff"), *cells[1:]) == layout.header:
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

    while True:
        second_reading = len(again) > 1
        try:
            for cells in csv.reader(feed(), delimiter=delimiter, strict=True, skipinitialspace=True):
                yield cells
                taken.clear()
                second_reading = len(again) > 1
            return
        except csv.Error:
            yield None
            if not second_reading:
                again.extend(taken[1:])
            taken.clear()
