"""A text file that is one report. Its name, less the suffix, is the report's id."""

from collections.abc import Iterator
from typing import IO

from ml_project.reading import limits
from ml_project.reading.context import ReadContext
from ml_project.reading.records.raw import RawRecords
from ml_project.reading.sources.input_file import InputFile, line_blocks


def read(stream: IO[bytes], file: InputFile, context: ReadContext) -> Iterator[RawRecords]:
    text = ""
    for block in line_blocks(stream, context.options.encoding):
        text += "".join(block)
        if len(text) > limits.REPORT_BYTES:
            break
    yield {
        # A shell pattern names such files one by one, and their names can be patients' ids.
        "file": "a text file" if file.name in file.shown else file.shown,
        "row": 0,
        "report_id": file.name[: -len(file.suffix)],
        "text": text,
        "problem": limits.TOO_LONG if len(text) > limits.REPORT_BYTES else "",
    }
