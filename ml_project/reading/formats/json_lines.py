"""JSON Lines, with one object to a line, or a small file that is one array or one object. An object may be FHIR."""

import json
from collections.abc import Iterator
from itertools import chain
from typing import IO

from ml_project.errors import InputError
from ml_project.reading import limits
from ml_project.reading.context import ReadContext
from ml_project.reading.formats import fhir
from ml_project.reading.records.raw import RawRecords, Record, from_cells, rejected
from ml_project.reading.sources.input_file import InputFile
from ml_project.reading.sources.text_lines import lines

# Not strict, so that a raw tab in a report is text and not an error.
_DECODER = json.JSONDecoder(strict=False)


def read(stream: IO[bytes], file: InputFile, context: ReadContext) -> Iterator[RawRecords]:
    first_keys = None
    any_header = False
    for row, item in _items(lines(stream, context.options.encoding)):
        if not isinstance(item, dict):
            yield rejected(file.shown, row, "the record is not one JSON object")
            continue
        first_keys = first_keys or tuple(item)
        if "resourceType" in item:
            any_header = True
            yield from fhir.records(item, file.shown, row, context)
        else:
            any_header = any_header or context.columns.is_header(tuple(item))
            yield _record(item, file.shown, row, context)
    if first_keys is None:
        raise InputError(
            f"it is not JSON Lines, or sound JSON of at most {limits.RECORD_CHARACTERS:,} characters. "
            "Write one object to a line, and check its `encoding`"
        )
    if not any_header:
        raise context.columns.no_header(first_keys)


def _record(item: dict[str, object], file: str, row: int, context: ReadContext) -> Record:
    values = list(item.values())
    try:
        positions = context.columns.match(tuple(item))
    except InputError as error:
        return rejected(file, row, str(error))
    if not all(_is_flat(values[place]) for places in positions.values() for place in places):
        return rejected(file, row, "a value is nested, not text. Move its parts to keys of their own")
    return from_cells(file, row, values, positions)


def _items(source: Iterator[str]) -> Iterator[tuple[int, object]]:
    top = []
    for line in source:
        top.append(line)
        if not line.isspace():
            break
    start = "".join(top).lstrip()
    if not isinstance(_parsed(start), dict):
        size = len(start)
        while size <= limits.RECORD_CHARACTERS and (line := next(source, "")):
            top.append(line)
            size += len(line)
        whole = _parsed("".join(top))
        if isinstance(whole, dict | list):
            yield from enumerate(whole if isinstance(whole, list) else [whole], 1)
            return
        # The lines of a document that is damaged are not records, even where one is an object on its own.
        if start.startswith("[") or start.strip() == "{":
            return
    yield from ((row, _parsed(line)) for row, line in enumerate(chain(top, source), 1) if not line.isspace())


def _parsed(text: str) -> object:
    try:
        return _DECODER.decode(text)
    except ValueError, RecursionError:  # json raises a plain ValueError for an endless number
        return None


def _is_flat(value: object) -> bool:
    """A list is taken as lines of text."""
    return not any(isinstance(part, dict | list) for part in (value if isinstance(value, list) else [value]))
