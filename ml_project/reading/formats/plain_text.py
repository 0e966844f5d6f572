"""A text file that is one report. Its name, less the suffix, is the report's id."""

from collections.abc import Iterator
from typing import IO

from ml_project.reading import limits
from ml_project.reading.records.raw import Piece, Reading
from ml_project.reading.sources.input_file import InputFile, as_text


def read(stream: IO[bytes], file: InputFile, reading: Reading) -> Iterator[Piece]:
    with as_text(stream, reading.options.encoding) as decoded:
        text = decoded.read(limits.REPORT_BYTES + 1)
    yield {
        # A shell pattern names such files one by one, and their names can be patients' ids.
        "file": "a text file" if file.name in file.shown else file.shown,
        "row": 0,
        "report_id": file.name[: -len(file.suffix)],
        "text": text,
        "problem": limits.TOO_LONG if len(text) > limits.REPORT_BYTES else "",
    }
