"""Reads a small table of codes that a user supplies, as CSV or as an Excel workbook."""

import csv
from collections.abc import Iterator, Sequence
from pathlib import Path

from ml_project.errors import InputError

_WORKBOOKS = (".xlsx", ".xlsm", ".xls")


def read_code_table(path: str, what: str, names: Sequence[str]) -> list[tuple[int, list[str]]]:
    """The number of each row that is not empty, with its cells in the named columns. Titles may stand above them."""
    file = Path(path).expanduser()
    advice = f"It must be a CSV or Excel file with the columns {', '.join(map(repr, names))}."
    wanted = list(map(_key, names))
    try:
        for rows in _sheets(file) if file.suffix.lower() in _WORKBOOKS else _by_each_delimiter(file):
            for place, header in enumerate(list(map(_key, cells)) for cells in rows):
                if set(wanted) <= set(header):
                    return _under_header(rows, place, list(map(header.index, wanted)))
    except (OSError, csv.Error, InputError) as error:
        raise InputError(f"{what} {path} could not be read ({type(error).__name__}). {advice}") from None
    raise InputError(f"{what} {path} could not be read, since it has no header that fits. {advice}")


def _under_header(rows: list[list[str]], header: int, places: list[int]) -> list[tuple[int, list[str]]]:
    picked = ([cells[place].strip() if place < len(cells) else "" for place in places] for cells in rows[header + 1 :])
    first_row = header + 2  # A spreadsheet counts its rows from 1.
    return [(number, cells) for number, cells in enumerate(picked, first_row) if any(cells)]


def _key(name: str) -> str:
    return "".join(name.lower().split())


def _by_each_delimiter(file: Path) -> Iterator[list[list[str]]]:
    # Only the codes are used, so a description in another encoding does no harm.
    lines = file.read_text(encoding="utf-8-sig", errors="replace").splitlines(keepends=True)
    return (list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True)) for delimiter in ",\t;|")


def _sheets(file: Path) -> Iterator[list[list[str]]]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        with CalamineWorkbook.from_path(file) as workbook:
            for name in workbook.sheet_names:
                rows = workbook.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False)
                yield [
                    [str(cell).removesuffix(".0") if isinstance(cell, float) else str(cell) for cell in cells]
                    for cells in rows
                ]
    except CalamineError:
        raise InputError("not a workbook") from None
