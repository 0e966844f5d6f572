"""One file to read, wherever it lies."""

import io
import shutil
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import IO, Any

from ml_project.reading import limits

_BUFFER_BYTES = 65_536


class UnpackLimit:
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
    unpack_limit: UnpackLimit
    depth: int = 0
    """How many layers of packing are around it."""

    @property
    def suffix(self) -> str:
        return PurePosixPath(self.name).suffix.lower()


class _Forward(io.RawIOBase):
    """Anything with `read`, as a stream that only goes forward and can be charged to a limit."""

    def __init__(self, source: Any, unpack_limit: UnpackLimit | None = None, start: bytes = b"") -> None:
        self._start = io.BytesIO(start)
        self._source = source
        self._unpack_limit = unpack_limit

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._start.read(len(buffer)) or self._source.read(len(buffer))
        if self._unpack_limit:
            self._unpack_limit.spend(len(data))
        buffer[: len(data)] = data
        return len(data)


def forward(source: Any, unpack_limit: UnpackLimit | None = None) -> IO[bytes]:
    """For a download or an unpacking, where going back would mean starting again."""
    return io.BufferedReader(_Forward(source, unpack_limit), _BUFFER_BYTES)


def resumed(start: bytes, rest: Any) -> IO[bytes]:
    """A stream with the bytes that were taken from it put back."""
    return io.BufferedReader(_Forward(rest, start=start), _BUFFER_BYTES)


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


def open_zip(stream: IO[bytes]) -> zipfile.ZipFile:
    try:
        archive = zipfile.ZipFile(stream)
    except NotImplementedError, UnicodeDecodeError:  # a version or a name that the directory has garbled
        raise zipfile.BadZipFile from None
    if any(not 0 <= member.header_offset < archive.start_dir for member in archive.infolist()):
        raise zipfile.BadZipFile
    return archive
