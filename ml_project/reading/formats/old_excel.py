"""Excel 97-2003 workbooks (.xls). They have at most 65,536 rows to a sheet, and are loaded whole."""

from collections.abc import Iterator
from typing import IO

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from ml_project.errors import InputError
from ml_project.reading.formats.sheets import Sheet, read_sheets
from ml_project.reading.records.raw import Piece, Reading, cell_text
from ml_project.reading.sources.input_file import InputFile, seekable


def read(stream: IO[bytes], file: InputFile, reading: Reading) -> Iterator[Piece]:
    try:
        with seekable(stream) as whole, CalamineWorkbook.from_filelike(whole) as workbook:
            sheets = (
                Sheet(sheet.name, sheet.visible == SheetVisibleEnum.Visible, _rows(workbook, sheet.name))
                for sheet in workbook.sheets_metadata
            )
            yield from read_sheets(sheets, file.shown, reading)
    except CalamineError:
        raise InputError("it is damaged, has a password or is not a workbook. Save it as a plain .xlsx") from None


def _rows(workbook: CalamineWorkbook, name: str) -> Iterator[tuple[int, list[str]]]:
    for number, cells in enumerate(
        workbook.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False), 1
    ):
        yield number, list(map(cell_text, cells))
