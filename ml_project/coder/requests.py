"""A table passed to the pyfunc, as the reports that a coder takes."""

import re

import pandas as pd

from ml_project.reading.limits import REPORT_BYTES, TOO_LONG

_SURROGATES = re.compile("[\ud800-\udfff]")


def _string(value: object) -> str:
    """A signature lets None and numbers through, and JSON lets half a character through."""
    text = value if isinstance(value, str) else "" if pd.isna(value) else str(value)  # type: ignore[call-overload]
    return text if text.isascii() else _SURROGATES.sub("\ufffd", text)


def as_reports(table: pd.DataFrame) -> pd.DataFrame:
    texts = [_string(text) for text in table["text"].tolist()]
    too_long = [len(text.encode()) > REPORT_BYTES for text in texts]
    ids = table["report_id"].tolist() if "report_id" in table else [f"record-{n + 1}" for n in range(len(table))]
    columns = {
        "report_id": [_string(name) for name in ids],
        "text": ["" if over else text for text, over in zip(texts, too_long, strict=True)],
        "problem": [TOO_LONG if over else "" for over in too_long],
    }
    return pd.DataFrame(columns, dtype=object)
