"""Excel workbooks (.xlsx), a row at a time.

A workbook keeps its texts in one table apart from the sheets. openpyxl and calamine both load that table
whole, and here it is every report, so it is spooled to a private file instead.
"""

import re
import tempfile
import zipfile
from array import array
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import IO

from lxml import etree
from openpyxl.styles.numbers import builtin_format_code, is_date_format
from openpyxl.utils import column_index_from_string
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

from ml_project.reading.formats.sheets import Sheet, read_sheets
from ml_project.reading.formats.xml_stream import discard, elements, local_name
from ml_project.reading.records.raw import Piece, Reading, cell_text
from ml_project.reading.sources.input_file import InputFile, seekable

_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")


def read(stream: IO[bytes], file: InputFile, reading: Reading) -> Iterator[Piece]:
    with seekable(stream) as whole, zipfile.ZipFile(whole) as archive, tempfile.TemporaryFile() as spool:
        file.allowance.spend(sum(member.file_size for member in archive.infolist()))
        try:
            yield from read_sheets(_Workbook(archive, spool).sheets(), file.shown, reading)
        except (LookupError, RuntimeError):  # a part or a text that is referred to is missing or locked
            raise zipfile.BadZipFile from None


class _Workbook:
    def __init__(self, archive: zipfile.ZipFile, spool: IO[bytes]) -> None:
        self._archive, self._spool = archive, spool
        self._parts: dict[str, str] = {}
        for link in self._elements("xl/_rels/workbook.xml.rels", "Relationship"):
            path = str(PurePosixPath("/xl", link.attrib["Target"])).lstrip("/")
            self._parts[link.attrib["Id"]] = self._parts[link.attrib["Type"].rpartition("/")[2]] = path
        from_1904 = any(one.get("date1904") in ("1", "true") for one in self._elements("xl/workbook.xml", "workbookPr"))
        self._epoch = MAC_EPOCH if from_1904 else WINDOWS_EPOCH
        self._formats = self._number_formats()
        self._ends = array("q", [0])
        for item in self._elements(self._parts.get("sharedStrings"), "si"):
            self._ends.append(self._ends[-1] + spool.write(_text(item).encode(errors="replace")))
            discard(item)

    def _elements(self, part: str | None, *names: str) -> Iterator[etree._Element]:
        if part:
            with self._archive.open(part) as stream:
                found = elements(stream, *names)
                next(found)
                yield from found

    def _number_formats(self) -> dict[str, str]:
        """For the styles that change what a number means: "date", or the zeros that pad an id."""
        styles = self._parts.get("styles")
        own = {one.get("numFmtId"): one.get("formatCode") for one in self._elements(styles, "numFmt")}
        ids = [style.get("numFmtId", "0") for group in self._elements(styles, "cellXfs") for style in group]
        codes = [own.get(number) or builtin_format_code(int(number)) or "" for number in ids]
        return {
            str(style): "date" if is_date_format(code) else code
            for style, code in enumerate(codes)
            if is_date_format(code) or set(code) == {"0"}
        }

    def sheets(self) -> Iterator[Sheet]:
        for sheet in self._elements("xl/workbook.xml", "sheet"):
            link = [value for name, value in sheet.items() if name.endswith("}id")].pop()
            visible = sheet.get("state", "visible") == "visible"
            yield Sheet(sheet.get("name"), visible, self._rows(self._parts[link]))

    def _rows(self, part: str) -> Iterator[tuple[int, list[str]]]:
        number = 0
        for row in self._elements(part, "row"):
            number = int(row.get("r", number + 1))
            cells: list[str] = []
            column = 0
            for cell in row:
                letters = cell.get("r", "").rstrip("0123456789")
                column = column_index_from_string(letters) if letters else column + 1
                if len(cell):
                    cells += [""] * (column - len(cells))
                    cells[column - 1] = self._value(cell)
            yield number, cells
            discard(row)

    def _value(self, cell: etree._Element) -> str:
        kind, last = cell.get("t", "n"), cell[-1]
        if kind == "inlineStr":
            return _text(last)
        value = (last.text if local_name(last) == "v" else cell.findtext("{*}v")) or ""
        if not value or kind == "e":
            return ""
        if kind == "s":
            self._spool.seek(start := self._ends[int(value)])
            return self._spool.read(self._ends[int(value) + 1] - start).decode()
        return self._number(value, self._formats.get(cell.get("s"), "")) if kind == "n" else _unescape(value)

    def _number(self, value: str, number_format: str) -> str:
        if number_format == "date" and 1 <= float(value) < 2_958_466:  # Excel's dates end with the year 9999
            return cell_text(from_excel(float(value), self._epoch))
        whole = value if value.isdigit() else cell_text(float(value))
        return whole.zfill(number_format.count("0"))


def _text(item: etree._Element) -> str:
    """A text that may be in runs of different fonts. Its phonetic guides are left out."""
    runs = (run.text or "" for run in item.iter("{*}t") if local_name(run.getparent()) != "rPh")
    return _unescape("".join(runs))


def _unescape(text: str) -> str:
    return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text) if "_x" in text else text
