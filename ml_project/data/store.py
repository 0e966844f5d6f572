"""The data store: prepared data and per-report results, which must stay out of MLflow.

A folder is stored under its digest and appears whole or not at all. Runs hold only its location and digest.
"""

import hashlib
import json
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from ml_project.data import s3
from ml_project.digests import digest_of, file_digests
from ml_project.errors import InputError
from ml_project.settings import Settings

_MANIFEST = "manifest.json"
_verified: set[tuple] = set()


class Stored(Settings):
    location: str
    digest: str


def _private(folder: Path) -> Path:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def _home() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "pathcoder"


def _local_root(root: str) -> Path:
    """For S3, this machine's copy: tokens are memory-mapped, so they must be in a file."""
    if root.startswith(s3.SCHEME):
        return _private(_private(_home() / "copies") / hashlib.sha256(root.encode()).hexdigest()[:16])
    return _private(Path(root))


def _intact(folder: Path, digest: str) -> bool:
    if not folder.is_dir():
        return False
    files = ((path.name, path.stat()) for path in sorted(folder.iterdir()))
    state = (folder, *((name, stat.st_size, stat.st_ctime_ns) for name, stat in files))
    if state not in _verified and digest_of(file_digests(folder)) == digest:
        _verified.add(state)
    return state in _verified


def _settle(draft: Path, folder: Path, digest: str) -> None:
    if folder.exists() and not _intact(folder, digest):
        shutil.rmtree(folder)
    try:
        draft.rename(folder)
    except OSError:
        if not _intact(folder, digest):  # Otherwise another process has just stored the same.
            raise


class DataStore:
    def __init__(self, root: str | None) -> None:
        root = root or os.environ.get("PATHCODER_STORE") or str(_home() / "store")
        self.root = root.rstrip("/") if root.startswith(s3.SCHEME) else str(Path(root).expanduser().resolve())

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        """A private folder on the store's disk, removed afterwards."""
        with tempfile.TemporaryDirectory(prefix="draft-", dir=_local_root(self.root)) as folder:
            yield Path(folder)

    def put(self, write: Callable[[Path], object]) -> Stored:
        """Store the files that `write` puts in the folder that it is given."""
        with self.scratch() as scratch:
            draft = _private(scratch / "files")
            write(draft)
            files = file_digests(draft)
            digest = digest_of(files)
            stored = Stored(location=f"{self.root}/{digest[:32]}", digest=digest)
            if self.root.startswith(s3.SCHEME):
                client, (bucket, key) = s3.client(), s3.split(stored.location)
                for name in files:
                    client.upload_file(str(draft / name), bucket, f"{key}/{name}")
                client.put_object(Bucket=bucket, Key=f"{key}/{_MANIFEST}", Body=json.dumps(files).encode())
            _settle(draft, _local_root(self.root) / digest[:32], digest)
        return stored


def _download(stored: Stored, root: str, folder: Path) -> None:
    client, (bucket, key) = s3.client(), s3.split(stored.location)
    try:
        files = json.load(client.get_object(Bucket=bucket, Key=f"{key}/{_MANIFEST}")["Body"])
    except client.exceptions.NoSuchKey:
        return
    if digest_of(files) == stored.digest and not _intact(folder, stored.digest):
        with DataStore(root).scratch() as scratch:
            draft = _private(scratch / "files")
            for name in files:
                client.download_file(bucket, f"{key}/{name}", str(draft / name))
            _settle(draft, folder, stored.digest)


def fetch(stored: Stored) -> Path:
    """A local folder with exactly what was stored."""
    root, _, name = stored.location.rpartition("/")
    folder = Path(stored.location)
    if root.startswith(s3.SCHEME):
        folder = _local_root(root) / name
        if not _intact(folder, stored.digest):
            _download(stored, root, folder)
    if not _intact(folder, stored.digest):
        raise InputError(
            f"The data at {stored.location} is missing or has changed. Run the pipeline again from `prepare`; "
            "steps on several machines need a shared folder or an S3 prefix as `data.store`."
        )
    return folder


def available(stored: Stored) -> bool:
    try:
        fetch(stored)
    except InputError:
        return False
    return True
