"""The files that a path or an S3 address stands for, in a fixed order."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import IO, Any

from ml_project.errors import InputError
from ml_project.reading.sources.input_file import InputFile, UnpackLimit, forward
from ml_project.storage import s3


def is_clutter(name: str) -> bool:
    """Whether a path within a folder is something that a system or a tool left there."""
    parts = name.lower().split("/")
    return parts[-1] in ("thumbs.db", "desktop.ini", "_success", "_metadata", "_common_metadata") or any(
        part.startswith((".", "~$", "__macosx")) and part not in (".", "..") for part in parts
    )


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


def _on_disk(path: Path, name: str, shown: str) -> InputFile:
    size = path.stat().st_size if os.path.exists(path) else 0  # noqa: PTH110
    return InputFile(name, shown, lambda: path.open("rb"), UnpackLimit(size))


def _names_under(folder: Path, prefix: str, source: str, seen: set[Path]) -> Iterator[str]:
    """Linked folders are followed, once each."""
    if folder.resolve() in seen:
        return
    seen.add(folder.resolve())
    try:
        with os.scandir(folder) as entries:
            names = sorted(entry.name + "/" * entry.is_dir() for entry in entries if not is_clutter(entry.name))
    except OSError as error:
        raise InputError(f"A folder of {source} cannot be listed: {error.strerror}. Check its permissions.") from None
    for name in names:
        if name.endswith("/"):
            yield from _names_under(folder / name, prefix + name, source, seen)
        else:
            yield prefix + name


def _on_s3(uri: str) -> InputFile | Iterator[InputFile]:
    bucket, key = s3.split(uri)
    with _s3_errors(uri):
        client = s3.client()
        if key and not key.endswith("/"):
            try:
                size = client.head_object(Bucket=bucket, Key=key)["ContentLength"]
                return InputFile(
                    key.rpartition("/")[2], uri, partial(_download, client, bucket, key), UnpackLimit(size)
                )
            except client.exceptions.ClientError as error:
                if error.response["Error"]["Code"] not in ("404", "403"):
                    raise
            key += "/"
    return _under_prefix(client, bucket, key, uri)


def _under_prefix(client: Any, bucket: str, prefix: str, uri: str) -> Iterator[InputFile]:
    number = 0
    with _s3_errors(uri):
        for page in client.get_paginator("list_objects_v2").paginate(Bucket=bucket, Prefix=prefix):
            for item in page.get("Contents", ()):
                name = item["Key"].removeprefix(prefix)
                if not item["Key"].endswith("/") and not is_clutter(name):
                    number += 1
                    opener = partial(_download, client, bucket, item["Key"])
                    yield InputFile(name, member_shown(uri, number), opener, UnpackLimit(item["Size"]))


@contextmanager
def _download(client: Any, bucket: str, key: str) -> Iterator[IO[bytes]]:
    with _s3_errors("the object"), closing(client.get_object(Bucket=bucket, Key=key)["Body"]) as body:
        yield forward(body)


@contextmanager
def _s3_errors(what: str) -> Iterator[None]:
    from botocore.exceptions import BotoCoreError, ClientError

    try:
        yield
    except (BotoCoreError, ClientError) as error:
        cause = error.response["Error"]["Code"] if isinstance(error, ClientError) else type(error).__name__
        raise InputError(
            f"{what} cannot be read from S3 ({cause}). Check the address, AWS_ACCESS_KEY_ID, "
            "AWS_SECRET_ACCESS_KEY and AWS_ENDPOINT_URL; "
            "to use an instance role, set AWS_EC2_METADATA_DISABLED=false"
        ) from None
