"""The files that a path or an S3 address stands for, in a fixed order."""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO

from ml_project.errors import FaultError, InputError
from ml_project.reading.sources import s3_objects
from ml_project.reading.sources.input_file import InputFile, UnpackLimit
from ml_project.storage import s3

_CLUTTER = ("thumbs.db", "desktop.ini", "_success", "_metadata", "_common_metadata")
_HIDDEN_PREFIXES = (".", "~$", "__macosx")


def is_clutter(name: str) -> bool:
    """Whether a path within a folder is something that a system or a tool left there."""
    parts = name.lower().split("/")
    is_hidden = any(part.startswith(_HIDDEN_PREFIXES) and part not in (".", "..") for part in parts)
    return is_hidden or parts[-1] in _CLUTTER


def member_shown(container: str, number: int) -> str:
    """A file's name can be a patient's id, so messages give its place in name order instead."""
    return f"{container}, file {number}"


def locate(source: str) -> InputFile | Iterator[InputFile]:
    """The one file that is named, or those of the folder or prefix."""
    if source.startswith(s3.SCHEME):
        return _on_s3(source)
    if "://" in source:
        raise InputError(
            "Only paths and s3:// addresses can be given as input. "
            "Name a database in the config, with its URL in an environment variable."
        )
    path = Path(source).expanduser()
    if not source or not os.path.exists(path):  # noqa: PTH110 - Path.exists raises where access is denied
        raise InputError(f"{source} does not exist, or may not be read. Check the path.")
    if not path.is_dir():
        return _on_disk(path, path.name, source)
    return (
        _on_disk(path / name, name, member_shown(source, number))
        for number, name in enumerate(_names_under(path, "", source, set()), 1)
    )


def local_files(source: str) -> Iterator[Path]:
    """The files on this machine that reading a source would open."""
    path = Path(source).expanduser()
    if os.path.isdir(path):  # noqa: PTH112
        yield from (path / name for name in _names_under(path, "", source, set()))
    elif "://" not in source:
        yield path


def _on_disk(path: Path, name: str, shown: str) -> InputFile:
    size = path.stat().st_size if os.path.exists(path) else 0  # noqa: PTH110
    return InputFile(name, shown, partial(_unchanging, path, shown), UnpackLimit(size))


@contextmanager
def _unchanging(path: Path, shown: str) -> Iterator[IO[bytes]]:
    """A file that changes while it is read would look damaged, or worse, whole."""
    changed = FaultError(f"{shown} changed while it was being read. Run the same command again when it is complete.")
    if not os.path.lexists(path) and os.access(path.parent, os.X_OK):
        raise changed
    with path.open("rb") as stream:
        before = _size_and_time(stream)
        try:
            yield stream
        except Exception:
            if _size_and_time(stream) == before:
                raise
        if _size_and_time(stream) != before:
            raise changed from None


def _size_and_time(stream: IO[bytes]) -> tuple[int, int] | None:
    found = os.fstat(stream.fileno())
    return (found.st_size, found.st_mtime_ns) if stat.S_ISREG(found.st_mode) else None


def _names_under(folder: Path, prefix: str, source: str, seen: set[Path]) -> Iterator[str]:
    """Linked folders are followed, once each."""
    if folder.resolve() in seen:
        return
    seen.add(folder.resolve())
    try:
        with os.scandir(folder) as entries:
            wanted = (entry for entry in entries if not is_clutter(entry.name))
            names = sorted(f"{entry.name}/" if entry.is_dir() else entry.name for entry in wanted)
    except OSError as error:
        raise InputError(f"A folder of {source} cannot be listed: {error.strerror}. Check its permissions.") from None
    for name in names:
        if name.endswith("/"):
            yield from _names_under(folder / name, prefix + name, source, seen)
        else:
            yield prefix + name


def _on_s3(uri: str) -> InputFile | Iterator[InputFile]:
    found = s3_objects.find(uri)
    if isinstance(found, s3_objects.S3Object):
        return InputFile(found.name, uri, found.open, UnpackLimit(found.size))
    wanted = (one for one in found if not is_clutter(one.name))
    return (
        InputFile(one.name, member_shown(uri, number), one.open, UnpackLimit(one.size))
        for number, one in enumerate(wanted, 1)
    )
