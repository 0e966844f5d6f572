"""Reads a file, a folder or an archive: unpacks it, and hands each file to the reader of its format."""

import gzip
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from functools import partial
from typing import IO

from ml_project.errors import InputError
from ml_project.reading import limits
from ml_project.reading.context import ReadContext
from ml_project.reading.formats import detection
from ml_project.reading.log import WHOLE_FILE
from ml_project.reading.records.raw import RawRecords, rejected
from ml_project.reading.sources.input_file import InputFile, Opener, forward, open_zip, resumed, seekable
from ml_project.reading.sources.locations import is_clutter, locate, member_shown

_HEAD_BYTES = 65_536
_GZIP_SIGNATURE = b"\x1f\x8b"
_ZIP_SIGNATURES = (b"PK\3\4", b"PK\5\6")  # The second is an empty archive's.
_ENCRYPTED = 1  # among the flags of a zip's member
_WRONG_ENCODING = "it is not text in the expected encoding. Save it as UTF-8, or set `encoding`"


class _FileError(InputError):
    """A file that cannot be read, or not to its end."""

    def __init__(self, file: str, cause: str, stops_the_run: bool = False) -> None:
        super().__init__(f"{file}: {cause}.")
        self.file = file
        self.cause = cause
        self.stops_the_run = stops_the_run


def read_location(source: str, context: ReadContext) -> Iterator[RawRecords]:
    found = locate(source)
    return _read_file(found, context) if isinstance(found, InputFile) else _read_all(found, source, context)


def _read_all(files: Iterable[InputFile], shown: str, context: ReadContext) -> Iterator[RawRecords]:
    """One bad file among others becomes a rejected record. If all are bad, that is an error."""
    first_error = None
    any_good = False
    for file in files:
        try:
            yield from _read_file(file, context)
            any_good = True
        except _FileError as error:
            if error.stops_the_run:
                raise
            first_error = first_error or error
            yield rejected(error.file, WHOLE_FILE, error.cause) | {"report_id": file.name}
    if not any_good:
        raise first_error or _FileError(shown, "there are no files in it. Check the path")


def _read_file(file: InputFile, context: ReadContext) -> Iterator[RawRecords]:
    with _explained(file), file.open() as opened:
        head, stream = _peek(opened)
        if head.startswith(_GZIP_SIGNATURE):
            name = file.name[: -len(".gz")] if file.suffix == ".gz" else file.name
            unpacked = forward(gzip.GzipFile(fileobj=stream), file.unpack_limit)
            yield from _read_file(_inside(file, name, file.shown, lambda: nullcontext(unpacked)), context)
        elif head.startswith(_ZIP_SIGNATURES) and file.suffix not in detection.ZIPPED:
            with seekable(stream) as whole, open_zip(whole) as archive:
                yield from _read_all(_members(file, archive), file.shown, context)
        else:
            context.log.count("files")
            yield from detection.reader_for(file, head, context)(stream, file, context)


def _peek(stream: IO[bytes]) -> tuple[bytes, IO[bytes]]:
    """The first bytes, and a stream that still starts with them."""
    head = stream.read(_HEAD_BYTES)
    if not stream.seekable():
        return head, resumed(head, stream)
    stream.seek(0)
    return head, stream


def _inside(outer: InputFile, name: str, shown: str, opener: Opener) -> InputFile:
    if outer.depth == limits.ARCHIVE_DEPTH:
        raise limits.LimitError(f"it is packed more than {limits.ARCHIVE_DEPTH} layers deep. Unpack it first")
    return replace(outer, name=name, shown=shown, open=opener, depth=outer.depth + 1)


def _members(file: InputFile, archive: zipfile.ZipFile) -> Iterator[InputFile]:
    members = [
        member for member in archive.infolist() if not (member.filename.endswith("/") or is_clutter(member.filename))
    ]
    # zipfile never gives more of a member than its stated size, so this refuses before any is unpacked.
    file.unpack_limit.spend(sum(member.file_size for member in members))
    for number, member in enumerate(sorted(members, key=lambda member: member.filename), 1):
        yield _inside(file, member.filename, member_shown(file.shown, number), partial(_unzip, archive, member))


@contextmanager
def _unzip(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Iterator[IO[bytes]]:
    if member.flag_bits & _ENCRYPTED or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError("it is encrypted, or packed by a method other than deflate. Unpack it first")
    try:
        stream = archive.open(member)
    except NotImplementedError:  # the member's flags ask for a feature that no zip program uses
        raise zipfile.BadZipFile from None
    with stream:
        yield forward(stream)


@contextmanager
def _explained(file: InputFile) -> Iterator[None]:
    """Name the file in an error, and drop what a library said, since that can quote a record."""
    try:
        yield
    except _FileError:
        raise
    except InputError as error:
        raise _FileError(file.shown, str(error), isinstance(error, limits.LimitError)) from None
    except UnicodeError:  # UTF-16 and its like cannot go on past bytes that do not decode
        raise _FileError(file.shown, _WRONG_ENCODING) from None
    except EOFError, zlib.error, gzip.BadGzipFile, zipfile.BadZipFile:
        raise _FileError(file.shown, limits.DAMAGED) from None
    except (PermissionError, FileNotFoundError) as error:
        cause = f"it cannot be read ({error.strerror}). Check the file and its permissions"
        raise _FileError(file.shown, cause) from None
