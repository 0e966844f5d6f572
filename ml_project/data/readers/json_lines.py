"""JSON Lines: one object to a line."""

import json
from collections.abc import Iterator
from typing import IO

from ml_project.data.readers.input_file import InputFile, as_text, lines
from ml_project.data.readers.raw import Piece, Reading, from_cells, rejected
from ml_project.errors import InputError


def read(stream: IO[bytes], file: InputFile, reading: Reading) -> Iterator[Piece]:
    # Not strict, so that a raw tab in a report is text and not an error.
    decode = json.JSONDecoder(strict=False).decode
    any_object = any_header = False
    for row, line in enumerate(lines(as_text(stream, reading.options.encoding)), 1):
        if line.isspace():
            continue
        try:
            item = decode(line.lstrip("\ufeff"))
        except (ValueError, RecursionError):
            item = None
        if not isinstance(item, dict):
            yield rejected(file.shown, row, "the line is not one JSON object")
            continue
        keys, values = tuple(item), list(item.values())
        any_object, any_header = True, any_header or reading.columns.is_header(keys)
        try:
            positions = reading.columns.match(keys)
            if any(isinstance(values[place], dict) for places in positions.values() for place in places):
                raise InputError("a value is an object, not text. Move its parts to keys of their own")
            yield from_cells(file.shown, row, values, positions)
        except InputError as error:
            yield rejected(file.shown, row, str(error))
    if not any_object:
        raise InputError("no line is a JSON object. Write one object to a line, as `jq -c '.[]'` does")
    if not any_header:
        raise reading.columns.no_header()
