"""A stream of bytes as lines of text."""

import io
import re
from collections.abc import Iterator
from itertools import chain
from typing import IO

from ml_project.reading import limits

_BLOCK_CHARACTERS = 262_144
UNDECODED = re.compile("[\ud800-\udfff]")


def line_blocks(stream: IO[bytes], encoding: str) -> Iterator[list[str]]:
    """The lines of a stream with their ends, some at a time. This is the one place where a file becomes text.

    Bytes that do not decode become surrogates, so that they spoil their own record only.
    """
    text = io.TextIOWrapper(stream, encoding, "surrogateescape", newline="")
    try:
        while block := text.read(_BLOCK_CHARACTERS):
            rest_of_line = text.readline(limits.RECORD_CHARACTERS)
            if len(rest_of_line) == limits.RECORD_CHARACTERS:
                raise limits.LimitError(
                    f"a line is longer than the limit of {limits.RECORD_CHARACTERS:,} characters. "
                    "Check that the file has one record to a line"
                )
            # Files that were joined end to end have a byte order mark in the middle too.
            yield _split_lines((block + rest_of_line).replace("\ufeff", ""))
    finally:
        if not stream.closed:
            text.detach()  # the stream is its opener's to close


def _split_lines(text: str) -> list[str]:
    """`splitlines` is the faster, but it also ends a line at characters such as a form feed."""
    if any(mark in text for mark in "\v\f\x1c\x1d\x1e\x85\u2028\u2029"):
        return io.StringIO(text, newline="").readlines()
    return text.splitlines(keepends=True)


def lines(stream: IO[bytes], encoding: str) -> Iterator[str]:
    return chain.from_iterable(line_blocks(stream, encoding))
