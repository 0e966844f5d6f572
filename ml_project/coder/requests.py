"""Reports as a caller passes them, in Python or over HTTP, made into what a coder reads."""

import datetime
import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from ml_project.errors import InputError
from ml_project.reading.limits import REPORT_BYTES, TOO_LONG
from ml_project.reading.linking.identity import IDENTITY_COLUMNS
from ml_project.reading.records.dates import parse_date
from ml_project.reading.records.raw import cell_text
from ml_project.text.tokeniser import as_arrow

type Reports = pd.DataFrame | pd.Series | Sequence[str] | str
DATE_COLUMNS = ("diagnosis_date", "year", "date")
_LARGEST_EXACT_FLOAT = 2**53
_SURROGATES = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class Request:
    """Arrays with an entry for each report."""

    index: pd.Index
    ids: np.ndarray
    texts: pa.Array
    problems: np.ndarray
    """Why a report cannot be coded, or `""`."""
    identity: dict[str, pa.Array]
    """The columns that say whose a report is. One that the table lacks is empty."""
    years: np.ndarray
    """Of the diagnosis, as far as the table says, or NaN."""

    @classmethod
    def of(cls, reports: Reports) -> Request:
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
        identity = {
            name: _strings(table, name) if name in table else pa.repeat("", len(table)) for name in IDENTITY_COLUMNS
        }
        return cls(table.index, ids, texts, problems, identity, _years(table))

    @property
    def labs(self) -> np.ndarray:
        return self.identity["facility"].to_numpy(zero_copy_only=False)

    def take(self, rows: np.ndarray) -> Request:
        identity = {name: column.take(rows) for name, column in self.identity.items()}
        texts = self.texts.take(rows)
        return Request(self.index[rows], self.ids[rows], texts, self.problems[rows], identity, self.years[rows])


def _years(table: pd.DataFrame) -> np.ndarray:
    years = np.full(len(table), np.nan)
    for name in filter(table.columns.__contains__, DATE_COLUMNS):
        distinct = _strings(table, name).dictionary_encode()
        found = [float(parse_date(value, None)[0][:4] or "nan") for value in distinct.dictionary.to_pylist()]
        years = np.where(np.isnan(years), np.array(found)[distinct.indices.to_numpy()], years)
    return years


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
    if isinstance(value, float) and abs(value) >= _LARGEST_EXACT_FLOAT:
        raise InputError(f"The column `{column}` holds a number too large to have kept its digits. Give strings.")
    return cell_text(value.date() if isinstance(value, datetime.datetime) else value)
