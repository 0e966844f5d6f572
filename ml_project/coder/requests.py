"""Reports as a caller passes them, in Python or over HTTP, made into what a coder reads."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from ml_project.errors import InputError
from ml_project.reading.limits import REPORT_BYTES, TOO_LONG
from ml_project.text.tokeniser import as_arrow

Reports: TypeAlias = pd.DataFrame | pd.Series | Sequence[str] | str
_SURROGATES = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class Request:
    """Arrays with an entry for each report."""

    index: pd.Index
    ids: np.ndarray
    texts: pa.Array
    problems: np.ndarray
    """Why a report cannot be coded, or `""`."""

    @classmethod
    def of(cls, reports: Reports) -> "Request":
        table = _table(reports)
        texts = _strings(table, "text")
        problems = np.full(len(table), "", object)
        if "problem" in table:
            problems = _strings(table, "problem").to_numpy(zero_copy_only=False)
        too_long = pc.binary_length(texts).to_numpy() > REPORT_BYTES
        if too_long.any():
            texts = pc.if_else(too_long, "", texts)
            problems = np.where(too_long, TOO_LONG, problems)
        if "report_id" in table:
            ids = _strings(table, "report_id").to_numpy(zero_copy_only=False)
        else:
            ids = np.array([f"record-{number + 1}" for number in range(len(table))], object)
        return cls(table.index, ids, texts, problems)


def _table(reports: Reports) -> pd.DataFrame:
    if isinstance(reports, str):
        reports = [reports]
    if isinstance(reports, list | tuple | np.ndarray):
        reports = pd.Series(list(reports), dtype=object)
    if isinstance(reports, pd.Series):
        return reports.to_frame("text")
    if not isinstance(reports, pd.DataFrame):
        raise InputError(f"Give a DataFrame, a list of strings or a string, not a {type(reports).__name__}.")
    if "text" not in reports:
        raise InputError(
            "The table has no column `text`. Give the column that holds the reports that name, "
            "or read the file with `pathcoder.read`, which knows the usual names."
        )
    return reports


def _strings(table: pd.DataFrame, name: str) -> pa.Array:
    column = table[name]
    if isinstance(column, pd.DataFrame):
        raise InputError(f"The table has more than one column `{name}`. Remove or rename all but one.")
    if isinstance(column.dtype, pd.StringDtype) and column.dtype.storage == "pyarrow":
        strings = as_arrow(column)
        return strings.fill_null("") if strings.null_count else strings
    return as_arrow([_string(value, name) for value in column.tolist()])


def _string(value: object, column: str) -> str:
    """A signature lets None and numbers through, and JSON lets half a character through."""
    if isinstance(value, str):
        return value if value.isascii() else _SURROGATES.sub("\ufffd", value)
    if isinstance(value, bytes) or not pd.api.types.is_scalar(value):
        raise InputError(f"The column `{column}` holds a value of type {type(value).__name__}. Give strings.")
    if pd.isna(value):
        return ""
    # One missing value makes pandas hold a column of whole numbers as floats.
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)
