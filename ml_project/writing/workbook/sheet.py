"""The review sheet: a row for each report, with its text, what the model made of it, and cells for the answers."""

import math
import re
from collections.abc import Iterator, Sequence

from xlsxwriter import Workbook
from xlsxwriter.format import Format
from xlsxwriter.utility import xl_range_abs

from ml_project.errors import InputError
from ml_project.reading.limits import REPORT_BYTES
from ml_project.writing.excel import AS_TEXT, SHEET_ROWS, YELLOW, write_text
from ml_project.writing.workbook.rows import CODER, KEY, SHEET, ReviewRow, answer_column, asked_tasks, text_key
from ml_project.writing.workbook.wording import name_of, plain_reasons, valid_codes, with_name

GOES_ON = "\n[The text goes on below.]"
_IDS = ("report_id", "patient_id", "facility", "date")
_TEXT_COLUMN = len(_IDS)
_PROPOSALS_COLUMN = _TEXT_COLUMN + 1
_FIRST_ANSWER_COLUMN = _PROPOSALS_COLUMN + 1
_MOST_OTHER_CODES = 2
_GREY = "#B0B0B0"

# Widths are in Excel's unit for columns.
_ID_WIDTH = 11
_TEXT_WIDTH = 68
_PROPOSALS_WIDTH = 46
_ANSWER_WIDTH = 8
_CHARACTER_WIDTH = 0.78
_EXTRA_WIDTH_OF_A_CAPITAL = 0.35

# A row can be 409 points high, which is 34 lines. A longer text goes on in the rows below.
_LINE_POINTS = 12
_MOST_LINES = 31
_SPARE_LINES = 3  # for GOES_ON, and because the lines are only estimated
_FEWEST_LINES = 4

# A line of the report. One that is too long for a row is cut, at a space if it has one.
_LINE = re.compile(r"\S(?:[^\n]{0,1500}(?=\s|\Z)|[^\n]{0,1500})")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]")
_HOW_TO = (
    "Each row of the sheet Review is one report. A long text goes on in the rows below it.",
    "The words in bold red moved the model most. They are a pointer, not proof: read the whole diagnosis.",
    "Fill in the yellow cells, and put your name under coder. To agree with a proposal, enter its code.",
    "An empty cell is no answer. To overrule a code that was accepted, enter yours in its white cell.",
    "A subsite, such as C504, also answers the site. The sheet Codes lists the codes.",
    "If a report has nothing to code, enter 0 under reportable and leave the rest empty.",
    "A blind audit shows no proposals. Code every field without looking the report up in other output.",
    "Do not change or move the last column, which ties each row to its report.",
    "Save the file as .xlsx, and give it to `pathcoder answer`. It holds patients' reports: keep it private.",
)

Runs = list[tuple[Format, str]]
"""The text of a cell, in stretches that each have one font."""


class ReviewSheet:
    """Adds the sheets Review, Help and Codes to a workbook. `add` the reports, and then `finish`."""

    def __init__(self, book: Workbook, tasks: Sequence[str]) -> None:
        self._book = book
        self._tasks = asked_tasks(tasks)
        self._sheet = book.add_worksheet(SHEET)
        self._row = 1
        font = {"font_name": "Arial", "font_size": 9}
        cell = font | AS_TEXT | {"text_wrap": True, "valign": "top"}
        boxed = cell | {"border": 1, "border_color": _GREY}
        self._first = book.add_format(cell | {"top": 1, "left": 1, "left_color": _GREY})
        self._continued = book.add_format(cell)
        self._needed = book.add_format(boxed | {"bg_color": YELLOW, "top_color": "#000000"})
        self._optional = book.add_format(boxed | {"top_color": "#000000"})
        self._header = book.add_format(cell | {"bold": True, "bg_color": "#DDE4EC", "left": 1, "left_color": _GREY})
        self._plain = book.add_format(font)
        self._bold = book.add_format(font | {"bold": True})
        self._quiet = book.add_format(font | {"font_color": "#595959"})
        self._marked = book.add_format(font | {"bold": True, "font_color": "#C00000"})
        self._write_header()

    def _write_header(self) -> None:
        widths = dict.fromkeys(_IDS, _ID_WIDTH) | {"report text": _TEXT_WIDTH, "proposals": _PROPOSALS_WIDTH}
        widths |= dict.fromkeys(map(answer_column, self._tasks), _ANSWER_WIDTH)
        widths |= {CODER: _ID_WIDTH, KEY: 2 * _ID_WIDTH}
        self._sheet.set_row(0, 2.5 * _LINE_POINTS)
        for column, (name, width) in enumerate(widths.items()):
            self._sheet.set_column(column, column, width)
            self._sheet.write_string(0, column, name, self._header)
        self._sheet.freeze_panes(1, 1)
        self._sheet.set_landscape()
        self._sheet.fit_to_pages(1, 0)
        self._sheet.repeat_rows(0)

    @property
    def has_room(self) -> bool:
        """For one more report, however long."""
        return self._row + REPORT_BYTES // _MOST_LINES < SHEET_ROWS

    def add(self, report: ReviewRow) -> None:
        if not self.has_room:
            raise InputError("The reports do not fit on one sheet. Take fewer at a time, with --limit.")
        pages = self._pages(report)
        first = next(pages, [])
        proposals = self._proposals(report)
        ids = [report.ids[name] for name in _IDS]
        lines = [_lines(first, _TEXT_WIDTH), _lines(proposals, _PROPOSALS_WIDTH), _FEWEST_LINES]
        self._set_height(max(lines))
        for column, value in enumerate(ids):
            write_text(self._sheet, self._row, column, value, self._first)
        self._write_runs(_TEXT_COLUMN, first, self._first)
        self._write_runs(_PROPOSALS_COLUMN, proposals, self._first)
        for column, task in enumerate(self._tasks, _FIRST_ANSWER_COLUMN):
            self._sheet.write_blank(self._row, column, None, self._needed if task in report.needed else self._optional)
        coder_column = _FIRST_ANSWER_COLUMN + len(self._tasks)
        self._sheet.write_blank(self._row, coder_column, None, self._needed)
        self._sheet.write_string(self._row, coder_column + 1, text_key(report.ids, report.text), self._first)
        self._row += 1
        for page in pages:
            self._set_height(_lines(page, _TEXT_WIDTH))
            self._write_runs(_TEXT_COLUMN, page, self._continued)
            self._row += 1

    def _set_height(self, lines: int) -> None:
        self._sheet.set_row(self._row, (min(lines, _MOST_LINES) + _SPARE_LINES) * _LINE_POINTS)

    def _write_runs(self, column: int, runs: Runs, style: Format) -> None:
        runs = [(font, _CONTROL.sub(" ", text)) for font, text in runs if text]
        if len(runs) > 1:
            self._sheet.write_rich_string(self._row, column, *(part for run in runs for part in run), style)
        else:
            write_text(self._sheet, self._row, column, runs[0][1] if runs else "", style)

    def _pages(self, report: ReviewRow) -> Iterator[Runs]:
        """The text without its empty lines, in parts that each fit a row, and with the evidence marked."""
        page: Runs = []
        used = 0
        for line in _LINE.finditer(report.text):
            lines = _lines([(self._plain, line[0])], _TEXT_WIDTH)
            if page and used + lines > _MOST_LINES:
                yield [*page, (self._bold, GOES_ON)]
                page = []
                used = 0
            if page:
                page.append((self._plain, "\n"))
            done = line.start()
            for start, end in report.evidence.marks:
                start = max(start, done)
                end = min(end, line.end())
                if start < end:
                    page += [(self._plain, report.text[done:start]), (self._marked, report.text[start:end])]
                    done = end
            page.append((self._plain, report.text[done : line.end()]))
            page = _joined(page)
            used += lines
        if page:
            yield page

    def _proposals(self, report: ReviewRow) -> Runs:
        why = [report.why, *plain_reasons(report.reasons, len(report.codes))]
        runs = [(self._plain, "\n".join(filter(None, why)))]
        for task, code in report.codes.items():
            if code and task in report.reasons:
                others = [with_name(task, other) for other in report.evidence.likely.get(task, ()) if other != code]
                runs += [(self._bold, f"\n{task}? "), (self._plain, with_name(task, code))]
                runs += [(self._plain, f"\n      or {other}") for other in others[:_MOST_OTHER_CODES]]
            elif code:
                runs.append((self._quiet, f"\n{task} (accepted): {with_name(task, code)}"))
        return _joined(runs)

    def finish(self) -> None:
        self._add_help()
        self._add_codes()

    def _add_help(self) -> None:
        help_sheet = self._book.add_worksheet("Help")
        help_sheet.set_column(0, 0, 110)
        help_sheet.write_column(0, 0, _HOW_TO)

    def _add_codes(self) -> None:
        """The sheet Codes, which is also the list that each answer cell is checked against."""
        codes = self._book.add_worksheet("Codes")
        codes.set_column(0, 2, 22)
        codes.write_row(0, 0, ("field", "code", "meaning"), self._header)
        row = 1
        for column, task in enumerate(self._tasks, _FIRST_ANSWER_COLUMN):
            first = row
            for code in valid_codes(task):
                codes.write_string(row, 0, task)
                codes.write_string(row, 1, code)
                codes.write_string(row, 2, name_of(task, code))
                row += 1
            if row > first:
                rule = {
                    "validate": "list",
                    "source": f"=Codes!{xl_range_abs(first, 1, row - 1, 1)}",
                    "error_title": "Not a valid code",
                    "error_message": f"Enter a code for {task} as the sheet Codes writes it.",
                }
                self._sheet.data_validation(1, column, max(self._row - 1, 1), column, rule)


def _joined(runs: Runs) -> Runs:
    """With neighbours of one style made one."""
    joined: Runs = []
    for style, text in runs:
        if joined and joined[-1][0] is style:
            joined[-1] = (style, joined[-1][1] + text)
        elif text:
            joined.append((style, text))
    return joined


def _lines(runs: Runs, width: int) -> int:
    """About how many lines the text takes."""
    lines = "".join(text for _, text in runs).split("\n")
    return sum(math.ceil(_width(line) / width) for line in lines)


def _width(line: str) -> float:
    return _CHARACTER_WIDTH * len(line) + _EXTRA_WIDTH_OF_A_CAPITAL * sum(map(str.isupper, line))
