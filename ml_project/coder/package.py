"""Opens a packaged coder, after checking that it is what was packaged and what was tested.

`manifest.json` lists every file's digest. `certificate.json` is the one file added after the test: it names the
manifest that passed the gates. Without it a coder accepts nothing.
"""

import json
from pathlib import Path

from ml_project.coder.coder import Coder
from ml_project.errors import InputError
from ml_project.storage import format_versions
from ml_project.storage.digests import digest_of, file_digests

MANIFEST, CERTIFICATE, CODER = "manifest.json", "certificate.json", "artifacts/coder"
# MLflow adds the last to a model that it downloads from the registry.
_UNLISTED = (MANIFEST, CERTIFICATE, "registered_model_meta")


class ChangedModelError(InputError):
    def __init__(self) -> None:
        super().__init__(
            "The model's files have changed since it was packaged, so it does not load. "
            "Download it again, or return to an earlier version with `pathcoder rollback`."
        )


def _contents(folder: Path) -> dict[str, str]:
    files = file_digests(folder).items()
    return {name: digest for name, digest in files if name not in _UNLISTED and "__pycache__/" not in name}


def seal(folder: Path) -> str:
    """Write the manifest, and return the package's digest."""
    contents = _contents(folder)
    (folder / MANIFEST).write_text(json.dumps(contents, indent=1), "utf-8")
    return digest_of(contents)


def certify(folder: Path, package_digest: str) -> None:
    format_versions.write("certificate", folder / CERTIFICATE, {"package_digest": package_digest})


def verify(folder: Path, expected: str | None = None) -> str:
    """The package's digest, if its files are those of its manifest and of `expected`."""
    if not (folder / MANIFEST).is_file():
        raise InputError("This is not a Pathcoder model: it has no manifest. Use models:/NAME@production.")
    contents = _contents(folder)
    try:
        listed = json.loads((folder / MANIFEST).read_bytes())
    except ValueError:
        listed = None
    if contents != listed or expected not in (None, digest_of(contents)):
        raise ChangedModelError
    return digest_of(contents)


def open_package(folder: Path, expected: str | None = None) -> Coder:
    digest = verify(folder, expected)
    certified = (folder / CERTIFICATE).is_file()
    if certified and format_versions.read("certificate", folder / CERTIFICATE)["package_digest"] != digest:
        raise ChangedModelError
    return Coder.load(folder / CODER, passed=certified)
