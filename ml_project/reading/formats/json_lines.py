"""JSON Lines, with one object to a line, or a small file that is one array of objects."""

import io
import json
from collections.abc import Iterator
from itertools import chain
from typing import IO

from ml_project.errors import InputError
from ml_project.reading import limits
from ml_project.reading.context import ReadContext
from ml_project.reading.records.raw import RawRecords, from_cells, rejected
from ml_project.reading.sources.input_file import InputFile, lines

# Not strict, so that a raw tab in a report is text and not an error.
_DECODER = json.JSONDecoder(strict=False)


def read(stream: IO[bytes], file: InputFile, context: ReadContext) -> Iterator[RawRecords]:
    any_object = any_header = False
    for row, item in _items(lines(stream, context.options.encoding)):
        if not isinstance(item, dict):
            yield rejected(file.shown, row, "the record is not one JSON object")
            continue
        keys, values = tuple(item), list(item.values())
        any_object, any_header = True, any_header or context.columns.is_header(keys)
        try:
            positions = context.columns.match(keys)
            if not all(_is_flat(values[place]) for places in positions.values() for place in places):
                raise InputError("a value is nested, not text. Move its parts to keys of their own")
            yield from_cells(file.shown, row, values, positions)
        except InputError as error:
            yield rejected(file.shown, row, str(error))
    if not any_object:
        raise InputError(
            f"it is not JSON Lines, or a sound array of at most {limits.RECORD_CHARACTERS:,} characters. "
            "Write one object to a line, as `jq -c '.[]'` does, and check its `encoding`"
        )
    if not any_header:
        raise context.columns.no_header()


def _items(source: Iterator[str]) -> Iterator[tuple[int, object]]:
    rows = ((row, line) for row, line in enumerate(source, 1) if not line.isspace())
    for first in rows:
        if first[1].lstrip().startswith("["):
            items = _parsed(_joined(chain([first[1]], source)))
            yield from enumerate(items if isinstance(items, list) else (), 1)
        else:
            yield from ((row, _parsed(line)) for row, line in chain([first], rows))
        return


def _joined(source: Iterator[str]) -> str:
    text = io.StringIO()
    for line in source:
        text.write(line)
        if text.tell() > limits.RECORD_CHARACTERS:
            break
    return text.getvalue()


def _parsed(text: str) -> object:
    try:
        return _DECODER.decode(text)
    except (ValueError, RecursionError):  # json raises a plain ValueError for an endless number
        return None


def _is_flat(value: object) -> bool:
    """A list is taken as lines of text."""
    return not any(isinstance(part, dict | list) for part in (value if isinstance(value, list) else [value]))
