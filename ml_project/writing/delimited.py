"""CSV and TSV, in UTF-8."""

from collections.abc import Iterable
from functools import partial
from typing import IO

import pandas as pd


def _guard(column: pd.Series) -> pd.Series:
    """Put an apostrophe before text that a spreadsheet would run as a formula."""
    formula = column.str.match(r"\s*[=+@-]", na=False)
    return column.mask(formula, "'" + column[formula]) if formula.any() else column


def _write(batches: Iterable[pd.DataFrame], stream: IO[bytes], delimiter: str) -> None:
    for number, batch in enumerate(batches):
        texts = {name: _guard(column) for name, column in batch.items() if pd.api.types.is_string_dtype(column)}
        # The csv module quotes a bare carriage return only if the line end has one.
        rows = batch.assign(**texts).to_csv(sep=delimiter, header=not number, index=False, lineterminator="\r\n")
        stream.write(rows.encode())


write_csv = partial(_write, delimiter=",")
write_tsv = partial(_write, delimiter="\t")
