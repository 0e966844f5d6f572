"""The sheets of a workbook as records, whatever the workbook's format."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from ml_project.errors import InputError
from ml_project.reading import limits
from ml_project.reading.records.raw import Piece, Reading, find_header, from_cells


class Sheet(NamedTuple):
    name: str
    visible: bool
    rows: Iterator[tuple[int, list[str]]]
    """The number and the cells of each row, read only when asked for."""


def read_sheets(sheets: Iterable[Sheet], file: str, reading: Reading) -> Iterator[Piece]:
    wanted = reading.options.sheet
    any_sheet = any_header = False
    for number, sheet in enumerate(sheets, 1):
        shown = f"{file}, sheet {number}"
        if wanted and sheet.name != wanted:
            continue
        any_sheet = True
        rows = (row for row in sheet.rows if any(map(str.strip, row[1])))
        top = list(islice(rows, limits.HEADER_ROWS))
        found = find_header((cells for _, cells in top), reading.columns)
        if found and reading.columns.is_header(found[1]) and (wanted or sheet.visible):
            any_header = True
            place, header = found
            positions = reading.columns.match(header)
            for row, cells in chain(top[place:], rows):
                if tuple(cells) != header:
                    yield from_cells(shown, row, cells, positions)
        elif top:
            cause = "the sheet is hidden or has no header row that fits, so it is not read"
            reading.log.problem("sheets_skipped", cause, [(shown, 0, "")])
    if wanted and not any_sheet:
        raise InputError(f"it has no sheet named {wanted}. Correct `sheet` in the config")
    if not any_header:
        raise reading.columns.no_header()
