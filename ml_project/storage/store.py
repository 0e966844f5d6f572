"""The data store: prepared data and per-report results, which must stay out of MLflow.

A folder is stored under its digest and appears whole or not at all. Runs hold only its location and digest.
"""

import hashlib
import json
import os
import shutil
import socket
import stat
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs.unix import Unix

from ml_project.errors import InputError
from ml_project.settings import Settings
from ml_project.storage import s3
from ml_project.storage.digests import digest_of, file_digests

_MANIFEST = "manifest.json"
_FOLDER_NAME_DIGITS = 32
_READABLE_BY_THE_GROUP = 0o2750
# Folders whose digest was found right, with their files' sizes and times, so that each is hashed once in a process.
_verified: set[tuple] = set()


class Stored(Settings):
    """Where a folder was stored, and the digest of its files."""

    location: str
    digest: str


def private_folder(folder: Path) -> Path:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def _short_digest(name: str) -> str:
    return hashlib.sha256(name.encode()).hexdigest()[:16]


def home_folder() -> Path:
    """The same place on every system, since the manual names it."""
    home = Unix("pathcoder").user_data_path
    if not home.is_absolute():
        raise InputError("This user has no home folder to keep data in. Set HOME or XDG_DATA_HOME to a private folder.")
    return home


def _intact(folder: Path, digest: str) -> bool:
    if not folder.is_dir():
        return False
    files = ((path.name, path.stat()) for path in sorted(folder.iterdir()))
    state = (folder, *((name, about.st_size, about.st_ctime_ns) for name, about in files))
    if state not in _verified and digest_of(file_digests(folder)) == digest:
        _verified.add(state)
    return state in _verified


def _settle(draft: Path, folder: Path, digest: str) -> None:
    """One rename puts the draft in the folder's place, so that nobody sees half of it."""
    if folder.parent.stat().st_mode & stat.S_ISGID:  # The mark of a folder that a group shares.
        draft.chmod(_READABLE_BY_THE_GROUP)
    if folder.exists() and not _intact(folder, digest):
        shutil.rmtree(folder, ignore_errors=True)
    try:
        draft.rename(folder)
    except OSError:
        if not _intact(folder, digest):  # Otherwise another process has just stored the same.
            raise


@contextmanager
def _owning(draft: Path) -> Iterator[None]:
    """Holds a draft's lock, which ends with the process, and removes the draft afterwards."""
    lock = draft.with_suffix(".lock")
    with FileLock(lock, blocking=False):
        try:
            yield
        finally:
            shutil.rmtree(draft, ignore_errors=True)
            lock.unlink(missing_ok=True)


def _remove_if_abandoned(draft: Path) -> None:
    """Its lock can be had only if its process has ended."""
    with suppress(Timeout, OSError), _owning(draft):
        pass


class DataStore:
    def __init__(self, root: str | None) -> None:
        root = root or os.environ.get("PATHCODER_STORE") or str(home_folder() / "store")
        if root.startswith(s3.SCHEME):
            s3.split(root)  # refuses a malformed address
            self.root = root.rstrip("/")
        elif "://" in root:
            raise InputError("The data store is a folder or an s3:// prefix.")
        else:
            self.root = str(Path(root).expanduser().resolve())

    @property
    def local_root(self) -> Path:
        """For S3, this machine's copy: tokens are memory-mapped, so they must be in a file."""
        if self.root.startswith(s3.SCHEME):
            return private_folder(private_folder(home_folder() / "copies") / _short_digest(self.root))
        return private_folder(Path(self.root))

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        """A private folder on the store's disk, removed afterwards, or by the next process if this one is killed."""
        # Only this machine's drafts: a lock may not reach across a shared disk.
        prefix = f"draft-{_short_digest(socket.gethostname())}-"
        for earlier in filter(Path.is_dir, self.local_root.glob(f"{prefix}*")):
            _remove_if_abandoned(earlier)
        draft = self.local_root / f"{prefix}{uuid.uuid4().hex}"
        with _owning(draft):
            yield private_folder(draft)

    def put(self, write: Callable[[Path], object]) -> Stored:
        """Store the files that `write` puts in the folder that it is given."""
        with self.scratch() as scratch:
            draft = private_folder(scratch / "files")
            write(draft)
            files = file_digests(draft)
            digest = digest_of(files)
            name = digest[:_FOLDER_NAME_DIGITS]
            stored = Stored(location=f"{self.root}/{name}", digest=digest)
            if self.root.startswith(s3.SCHEME):
                _upload(stored, draft, files)
            _settle(draft, self.local_root / name, digest)
        return stored


def _upload(stored: Stored, folder: Path, files: dict[str, str]) -> None:
    client = s3.client()
    bucket, key = s3.split(stored.location)
    for name in files:
        client.upload_file(str(folder / name), bucket, f"{key}/{name}")
    client.put_object(Bucket=bucket, Key=f"{key}/{_MANIFEST}", Body=json.dumps(files).encode())


def _in_bucket(stored: Stored) -> list[str] | None:
    """The names of the files, if the bucket has them all. The manifest is written last."""
    client = s3.client()
    bucket, key = s3.split(stored.location)
    listed = client.list_objects_v2(Bucket=bucket, Prefix=f"{key}/", Delimiter="/").get("Contents", [])
    names = {found["Key"].removeprefix(f"{key}/") for found in listed}
    if _MANIFEST not in names:
        return None
    files = json.load(client.get_object(Bucket=bucket, Key=f"{key}/{_MANIFEST}")["Body"])
    return list(files) if digest_of(files) == stored.digest and names.issuperset(files) else None


def _download(stored: Stored, store: DataStore, folder: Path) -> None:
    if (names := _in_bucket(stored)) is None:
        return
    client = s3.client()
    bucket, key = s3.split(stored.location)
    with store.scratch() as scratch:
        draft = private_folder(scratch / "files")
        for name in names:
            client.download_file(bucket, f"{key}/{name}", str(draft / name))
        _settle(draft, folder, stored.digest)


def fetch(stored: Stored) -> Path:
    """A local folder with exactly what was stored."""
    root, _, name = stored.location.rpartition("/")
    folder = Path(stored.location)
    if root.startswith(s3.SCHEME):
        store = DataStore(root)
        folder = store.local_root / name
        if not _intact(folder, stored.digest):
            _download(stored, store, folder)
    if not _intact(folder, stored.digest):
        raise InputError(
            f"The data at {stored.location} is missing or has changed. Run the pipeline again from `prepare`; "
            "steps on several machines need a shared folder or an S3 prefix as `data.store`."
        )
    return folder


def available(stored: Stored) -> bool:
    """Whether any machine can fetch it, not only one that has a copy."""
    try:
        fetch(stored)
    except InputError:
        return False
    return not stored.location.startswith(s3.SCHEME) or _in_bucket(stored) is not None
