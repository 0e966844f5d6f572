"""One file to read, wherever it lies."""

import io
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import IO, Any

from ml_project.reading import limits


class Allowance:
    """How many bytes may still be unpacked from one stored file, over all its layers."""

    def __init__(self, stored_bytes: int) -> None:
        self.left = max(limits.EXPANSION_FLOOR, limits.EXPANSION_RATIO * stored_bytes)

    def spend(self, size: int) -> None:
        self.left -= size
        if self.left < 0:
            raise limits.LimitError(
                f"it expands to more than {limits.EXPANSION_RATIO} times its size. "
                "If it is sound, unpack it and give the files"
            )


Opener = Callable[[], AbstractContextManager[IO[bytes]]]


@dataclass(frozen=True)
class InputFile:
    name: str
    """The path within its source. It can be a patient's id, so it never goes into a message."""

    shown: str
    """What messages call the file."""

    open: Opener
    allowance: Allowance
    depth: int = 0
    """How many layers of packing are around it."""

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix.lower()


class _Forward(io.RawIOBase):
    """Anything with `read`, as a stream that only goes forward and can be charged to an allowance."""

    def __init__(self, source: Any, allowance: Allowance | None = None, start: bytes = b"") -> None:
        self._start = io.BytesIO(start)
        self._source = source
        self._allowance = allowance

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._start.read(len(buffer)) or self._source.read(len(buffer))
        if self._allowance:
            self._allowance.spend(len(data))
        buffer[: len(data)] = data
        return len(data)


def forward(source: Any, allowance: Allowance | None = None) -> IO[bytes]:
    """For a download or an unpacking, where going back would mean starting again."""
    return io.BufferedReader(_Forward(source, allowance), 65_536)


def resumed(start: bytes, rest: Any) -> IO[bytes]:
    """A stream with the bytes that were taken from it put back."""
    return io.BufferedReader(_Forward(rest, start=start), 65_536)


@contextmanager
def seekable(stream: IO[bytes]) -> Iterator[IO[bytes]]:
    """The stream, or its copy in a private temporary file that has no name."""
    if stream.seekable():
        yield stream
        return
    with tempfile.TemporaryFile() as copy:
        shutil.copyfileobj(stream, copy)
        copy.seek(0)
        yield copy


def as_text(stream: IO[bytes], encoding: str, newline: str | None = None) -> io.TextIOWrapper:
    """Bytes that do not decode become surrogates, so that they spoil their own record only."""
    return io.TextIOWrapper(stream, "utf-8-sig" if encoding == "utf-8" else encoding, "surrogateescape", newline)


def lines(stream: IO[bytes], encoding: str, newline: str | None = None) -> Iterator[str]:
    """The lines of a stream, without ever holding an endless one."""
    with as_text(stream, encoding, newline) as text:
        while line := text.readline(limits.RECORD_CHARACTERS):
            if len(line) == limits.RECORD_CHARACTERS:
                raise limits.LimitError(
                    f"a line is longer than the limit of {limits.RECORD_CHARACTERS:,} characters. "
                    "Check that the file has one record to a line"
                )
            yield line
