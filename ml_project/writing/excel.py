"""An Excel workbook. Every text is written as text, so none becomes a formula, a number or a link."""

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import IO

import pandas as pd
from xlsxwriter import Workbook
from xlsxwriter.format import Format
from xlsxwriter.worksheet import Worksheet

from ml_project.errors import InputError

# Excel's own limits. The rows are those below the header.
SHEET_ROWS = 1_048_575
CELL_CHARACTERS = 32_767

AS_TEXT = {"num_format": "@"}
YELLOW = "#FFF2CC"
_LEAST_WIDTH = 14
_FILTER_BUTTON_WIDTH = 4


@contextmanager
def new_workbook(stream: IO[bytes]) -> Iterator[Workbook]:
    """At constant memory the rows wait in temporary files, which must not outlive a failure."""
    with (
        tempfile.TemporaryDirectory() as folder,
        Workbook(stream, {"constant_memory": True, "tmpdir": folder, "use_zip64": True}) as book,
    ):
        yield book


def write(batches: Iterable[pd.DataFrame], stream: IO[bytes]) -> None:
    with new_workbook(stream) as book:
        write_rows(batches, book)


def write_rows(batches: Iterable[pd.DataFrame], book: Workbook) -> None:
    """A code whose `<name>_accepted` is false is shaded. Rows that overflow a sheet go on to another."""
    text = book.add_format(AS_TEXT)
    bold = book.add_format({"bold": True})
    shaded = book.add_format(AS_TEXT | {"bg_color": YELLOW})
    written = 0
    for batch in batches:
        names = list(batch.columns)
        accepted_columns = [names.index(f"{name}_accepted") if f"{name}_accepted" in names else None for name in names]
        if not book.worksheets():
            sheet = _add_sheet(book, names, bold)
        for values in batch.astype(object).where(batch.notna(), "").to_numpy().tolist():
            if written and not written % SHEET_ROWS:
                sheet = _add_sheet(book, names, bold)
            row = written % SHEET_ROWS + 1
            written += 1
            for column, (value, accepted_column) in enumerate(zip(values, accepted_columns, strict=True)):
                if not isinstance(value, str):
                    sheet.write(row, column, value)
                elif len(value) <= CELL_CHARACTERS:
                    is_open = accepted_column is not None and not values[accepted_column]
                    write_text(sheet, row, column, value, shaded if is_open else text)
                else:
                    raise InputError(
                        f"Row {written}, column {names[column]} is longer than the {CELL_CHARACTERS:,} "
                        "characters of an Excel cell. Write .csv or .parquet instead."
                    )


def _add_sheet(book: Workbook, names: list[str], bold: Format) -> Worksheet:
    sheet = book.add_worksheet()
    sheet.freeze_panes(1, 1)
    sheet.autofilter(0, 0, SHEET_ROWS, len(names) - 1)
    for column, name in enumerate(names):
        sheet.set_column(column, column, max(len(name) + _FILTER_BUTTON_WIDTH, _LEAST_WIDTH))
        sheet.write_string(0, column, name, bold)
    return sheet


def write_text(sheet: Worksheet, row: int, column: int, value: str, style: Format) -> None:
    if not value:
        sheet.write_blank(row, column, None, style)
    elif value.startswith("<r>") and value.endswith("</r>"):  # XlsxWriter would take it for its own markup
        sheet.write_rich_string(row, column, value[:1], value[1:2], value[2:], style)
    else:
        sheet.write_string(row, column, value, style)
