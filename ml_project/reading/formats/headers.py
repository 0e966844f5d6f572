"""Finds the header row of a table. Where that is in doubt it finds none, since a wrong one misreads every row."""

import re
from collections.abc import Sequence

from ml_project.reading.records.columns import ColumnMap, looks_like_names

Rows = Sequence[Sequence[str]]

_VALUE = re.compile(r"[\d\s./:-]+|[A-Za-z]{0,3}\d\d+-\d+|.{61,}", re.DOTALL)
_NAMES_IN_ONE_CELL = re.compile(r'"?[A-Za-z_]\w*(?:"?[,\t|;] ?"?[A-Za-z_]\w*)+"?')


def find_header(rows: Rows, columns: ColumnMap) -> int | None:
    """The place of the header among the first rows. Check it with `is_header`.

    A title can be one of our names, such as "Pathology report", so the row with the most of them wins, even if it
    lacks what is wanted: otherwise a heading inside a report would pass for the header.
    """
    found = [
        (-len(known), not columns.is_header(cells), place)
        for place, cells in enumerate(rows)
        if (known := set(filter(columns.knows, cells))) and _can_be_header(rows, place, columns)
    ]
    return min(found)[2] if found else None


def first_names(rows: Rows) -> Sequence[str]:
    """What seems to be the header of a table in which none of our names was found."""
    widest = max(rows, key=lambda cells: len(_filled(cells)), default=())
    return _filled(widest) if looks_like_names(_filled(widest)) else ()


def _filled(cells: Sequence[str]) -> list[str]:
    return [cell.strip() for cell in cells if cell.strip()]


def _can_be_header(rows: Rows, place: int, columns: ColumnMap) -> bool:
    """A value can be one of our names too, such as the "Final Diagnosis" that says which part a row holds."""
    cells = _filled(rows[place])
    known = set(filter(columns.knows, cells))
    others = [cell for cell in cells if cell not in known]
    has_values = any(map(_VALUE.fullmatch, others))
    under_titles_only = all(len(_filled(above)) < len(cells) for above in rows[:place])
    if len(known) > 1:
        return place == 0 or not has_values
    below = [row for row in rows[place + 1 :] if _filled(row)]
    if len(cells) == 1:  # or else it is the title of a table whose names are not ours
        return under_titles_only and not (below and _NAMES_IN_ONE_CELL.fullmatch(",".join(_filled(below[0]))))
    recurs = any(known & set(_filled(row)) and _filled(row) != cells for row in below)
    return under_titles_only and (known == {"text"} or not (has_values or recurs))
