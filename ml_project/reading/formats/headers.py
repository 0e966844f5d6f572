"""Finds the header row of a table."""

from collections.abc import Iterable, Sequence
from itertools import islice

from ml_project.reading import limits
from ml_project.reading.records.columns import ColumnMap


def find_header(rows: Iterable[Sequence[str]], columns: ColumnMap) -> tuple[int, tuple[str, ...]] | None:
    """The row number and the cells of the header, which may lie under a title.

    A title can be one of our names, such as "Pathology report", so the row with the most of them wins, even if it
    lacks what is wanted: otherwise a heading inside a report would pass for the header. Check it with `is_header`.
    """
    found = [
        (-known, not columns.is_header(cells), number, tuple(cells))
        for number, cells in enumerate(islice(rows, limits.HEADER_ROWS), 1)
        if (known := len({cell for cell in cells if columns.knows(cell)}))
    ]
    return min(found)[2:] if found else None
