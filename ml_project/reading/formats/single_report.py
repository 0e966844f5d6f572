"""A text, RTF, HTML or PDF file that is one report. Its name, less the suffix, is the report's id."""

import re
from collections.abc import Iterator
from typing import IO

from ml_project.errors import InputError
from ml_project.reading import limits
from ml_project.reading.context import ReadContext
from ml_project.reading.documents.errors import DamagedDocumentError, DocumentError
from ml_project.reading.documents.extraction import text_of_pdf
from ml_project.reading.log import WHOLE_FILE
from ml_project.reading.records.raw import RawRecords, Record
from ml_project.reading.sources.input_file import InputFile
from ml_project.reading.sources.text_lines import line_blocks

# A label starts a line or a column. Within a sentence it is more often of an earlier specimen.
_LABELLED_IDS = [
    re.compile(rf"(?:^|[\f\t]|  ) ?({label})[ \t]*[:#][ \t:]*({value})", re.IGNORECASE | re.MULTILINE)
    for label, value in (
        (r"(?:accession|case|report|path(?:ology)?) ?(?:number|no\.?|id|#)|accession", r"[A-Z]*[\d-]*\d[\d-]*"),
        (r"specimen ?(?:number|no\.?|id|#)", r"[A-Z]*-?\d+-\d+"),
        (r"mrn|medical record (?:number|no\.?|#)|patient id", r"[A-Z]*[\d-]*\d[\d-]*"),
        (r"patient name|patient", r"[A-Z]+, ?[A-Z]+"),
    )
]
_SEVERAL = "it holds several reports, with different numbers or patients. Save each in a file of its own"


def read_text(stream: IO[bytes], file: InputFile, context: ReadContext) -> Iterator[RawRecords]:
    text = ""
    for block in line_blocks(stream, context.options.encoding):
        text += "".join(block)
        if len(text) > limits.MARKUP_CHARACTERS:
            yield _record(file, "") | {"problem": limits.TOO_LONG}
            return
    yield _record(file, text)


def read_pdf(stream: IO[bytes], file: InputFile, context: ReadContext) -> Iterator[RawRecords]:
    try:
        yield _record(file, text_of_pdf(stream.read(limits.PDF_BYTES + 1)))
    except DamagedDocumentError as error:
        raise InputError(f"{error}. Export it again") from None
    except DocumentError as error:
        yield _record(file, "") | {"problem": str(error)}


def _record(file: InputFile, text: str) -> Record:
    found = {(label.lower(), value.lower()) for pattern in _LABELLED_IDS for label, value in pattern.findall(text)}
    # One label with two values, such as two accession numbers, means two reports.
    if len(found) > len({label for label, _ in found}):
        raise InputError(_SEVERAL)
    return {
        # A shell pattern names such files one by one, and their names can be patients' ids.
        "file": "a text file" if file.name in file.shown else file.shown,
        "row": WHOLE_FILE,
        "report_id": file.name[: len(file.name) - len(file.suffix)],
        "text": text,
    }
