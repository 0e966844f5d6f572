"""A file that appears whole or not at all, and that only its owner can read."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from ml_project.errors import InputError


@contextmanager
def whole_file(destination: str) -> Iterator[IO[bytes]]:
    """A stream that takes the destination's place when the block ends without an error."""
    path = Path(os.path.realpath(Path(destination).expanduser()))
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{destination} is not a file. Give the name of a file to write.")
        descriptor, partial = tempfile.mkstemp(prefix=".pathcoder-", suffix=".partial", dir=path.parent)
    except OSError as error:
        raise InputError(
            f"{destination} cannot be written: {error.strerror}. Choose a writable folder that exists."
        ) from None
    try:
        with os.fdopen(descriptor, "wb") as stream:
            yield stream
            stream.flush()
            os.fsync(descriptor)
        Path(partial).replace(path)
    finally:
        Path(partial).unlink(missing_ok=True)
