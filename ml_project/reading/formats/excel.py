"""Excel workbooks. openpyxl reads .xlsx, since it tells which numbers are shown with leading zeros."""

import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import chain, islice
from typing import IO, Any, NamedTuple

import openpyxl
from openpyxl.cell.cell import TYPE_ERROR, TYPE_NUMERIC
from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from ml_project.errors import InputError
from ml_project.reading import limits
from ml_project.reading.context import ReadContext
from ml_project.reading.formats.headers import find_header, first_names
from ml_project.reading.log import WHOLE_FILE
from ml_project.reading.records.raw import RawRecords, cell_text, from_cells
from ml_project.reading.sources.input_file import InputFile, open_zip, seekable

# Excel writes a control character as _x000D_, and openpyxl leaves it so.
_ESCAPE = re.compile("_x(00[01][0-9A-F]|005F)_")


class _Sheet(NamedTuple):
    name: str
    visible: bool
    rows: Iterator[list[str]]


def read(stream: IO[bytes], file: InputFile, context: ReadContext) -> Iterator[RawRecords]:
    with seekable(stream) as whole:
        sheets = _xls_sheets(whole) if file.suffix == ".xls" else _xlsx_sheets(whole, file)
        yield from _records(sheets, file.shown, context)


def _records(sheets: Iterable[_Sheet], file: str, context: ReadContext) -> Iterator[RawRecords]:
    wanted = context.options.sheet
    any_sheet = False
    any_header = False
    names: Sequence[str] = ()
    for number, sheet in enumerate(sheets, 1):
        shown = f"{file}, sheet {number}"
        if wanted and sheet.name != wanted:
            continue
        any_sheet = True
        rows = ((row, cells) for row, cells in enumerate(sheet.rows, 1) if any(map(str.strip, cells)))
        top = list(islice(rows, limits.HEADER_ROWS))
        top_cells = [cells for _, cells in top]
        place = find_header(top_cells, context.columns)
        names = names or first_names(top_cells)
        if place is not None and context.columns.is_header(top_cells[place]) and (wanted or sheet.visible):
            any_header = True
            header = tuple(top_cells[place])
            positions = context.columns.match(header)
            for row, cells in chain(top[place + 1 :], rows):
                if tuple(cells) != header:
                    yield from_cells(shown, row, cells, positions)
        elif top:
            cause = "the sheet is hidden or has no header row that fits, so it is not read"
            context.log.problem("sheets_skipped", cause, [(shown, WHOLE_FILE, "")])
    if wanted and not any_sheet:
        raise InputError(f"it has no sheet named {wanted}. Correct `sheet` in the config")
    if not any_header:
        raise context.columns.no_header(names)


def _xls_sheets(whole: IO[bytes]) -> Iterator[_Sheet]:
    try:
        with CalamineWorkbook.from_filelike(whole) as workbook:
            for sheet in workbook.sheets_metadata:
                rows = workbook.get_sheet_by_name(sheet.name, load_merged_cells=False).to_python(skip_empty_area=False)
                visible = sheet.visible == SheetVisibleEnum.Visible
                yield _Sheet(sheet.name, visible, (list(map(cell_text, cells)) for cells in rows))
    except CalamineError:
        raise InputError("it is damaged, has a password or is not a workbook. Save it as a plain .xlsx") from None


def _xlsx_sheets(whole: IO[bytes], file: InputFile) -> Iterator[_Sheet]:
    with open_zip(whole) as archive:
        file.unpack_limit.spend(sum(member.file_size for member in archive.infolist()))
    with _inside_openpyxl():
        workbook = openpyxl.load_workbook(whole, read_only=True, data_only=True, keep_links=False)
    with closing(workbook):
        for sheet in workbook.worksheets:
            yield _Sheet(sheet.title, sheet.sheet_state == "visible", _xlsx_rows(sheet))


def _xlsx_rows(sheet: Any) -> Iterator[list[str]]:
    sheet.reset_dimensions()  # some programs state too small a size, and the rows past it would be lost
    rows = sheet.iter_rows()
    while True:
        with _inside_openpyxl():
            row = next(rows, None)
            cells = [(cell.value, cell.data_type, cell.number_format) for cell in row or ()]
        if row is None:
            return
        yield [_as_shown(*cell) for cell in cells]


def _as_shown(value: object, kind: str, number_format: str | None) -> str:
    text = "" if kind == TYPE_ERROR else cell_text(value)
    if kind == TYPE_NUMERIC and text and number_format and set(number_format) == {"0"}:
        return text.zfill(len(number_format))
    return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text) if "_x" in text else text


@contextmanager
def _inside_openpyxl() -> Iterator[None]:
    """openpyxl has no parse error of its own, so only its calls may stand in here. Its warnings quote cells."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (LookupError, ValueError, TypeError, SyntaxError, RuntimeError, OSError) as error:
        if getattr(error, "errno", None):
            raise
        raise InputError(limits.DAMAGED) from None
