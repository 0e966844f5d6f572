"""Finds a packaged model by its address."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from ml_project.coder.coder import Coder
from ml_project.coder.package import open_package
from ml_project.errors import InputError

NOT_FOUND = ("RESOURCE_DOES_NOT_EXIST", "INVALID_PARAMETER_VALUE")


@contextmanager
def downloaded(uri: str) -> Iterator[Path]:
    """A private copy, which nobody can change between its check and its use."""
    import mlflow.artifacts
    from mlflow.exceptions import MlflowException

    with tempfile.TemporaryDirectory() as scratch:
        try:
            folder = mlflow.artifacts.download_artifacts(uri, dst_path=scratch)
        except MlflowException as error:
            if error.error_code not in NOT_FOUND and mlflow.artifacts.list_artifacts(uri):
                raise
            raise InputError(
                f"There are no model files at {uri}. Check the address; if they were removed, restore them or "
                "return to an earlier version with `pathcoder rollback`."
            ) from None
        yield Path(folder)


@dataclass(frozen=True)
class CheckedCopy:
    """A private copy of a package whose files have the digest `package_digest`, and the coder that they hold."""

    folder: Path
    package_digest: str
    coder: Coder


@contextmanager
def checked_copy(uri: str, package_digest: str) -> Iterator[CheckedCopy]:
    with downloaded(uri) as folder:
        yield CheckedCopy(folder, package_digest, open_package(folder, package_digest))


def resolve(uri: str) -> tuple[str, str | None]:
    """Where the model's files are, and for a registered model the digest that they must have."""
    if not uri.startswith("models:/"):
        return uri, None
    from mlflow import MlflowClient
    from mlflow.exceptions import MlflowException

    from registry.history import PREVIOUS, PRODUCTION, Ledger

    address = uri.removeprefix("models:/").strip("/")
    name, by_alias, which = address.rpartition("@")
    if not by_alias:
        name, _, which = address.rpartition("/")
    client = MlflowClient()
    history = Ledger(client, name).read()
    # The history, not an alias that anyone may have moved, says which model this is.
    if by_alias and history.line() and which in (PRODUCTION, PREVIOUS):
        if which not in history.aliases():
            raise InputError(f"There is no model at {uri} yet: only one version has been promoted.")
        entry = history.entries[history.aliases()[which]]
        return entry.source, entry.package_digest
    try:
        version = (client.get_model_version_by_alias if by_alias else client.get_model_version)(name, which)
    except MlflowException as error:
        if error.error_code not in NOT_FOUND:
            raise
        raise InputError(
            f"There is no model at {uri} yet. Promote one with `pathcoder run --data FILE --holdout REGISTRY`, or "
            "point MLFLOW_TRACKING_URI at the store that has it."
        ) from None
    # The history's digest first: a version's tags can be edited.
    recorded = (entry.package_digest for entry in history.entries if entry.source == version.source)
    return str(version.source), next(recorded, version.tags.get("package_digest"))


def load(uri: str, expected: str | None = None) -> Coder:
    """From `models:/`, `runs:/` or a folder. The installed code runs it, not the copy in the package."""
    if Path(uri).is_dir():
        return open_package(Path(uri), expected)
    if ":/" not in uri and not Path(uri).is_absolute():
        raise InputError(f"'{uri}' is neither a model's folder nor an address such as models:/pathcoder@production.")
    source, registered = resolve(uri)
    with downloaded(source) as folder:
        return open_package(folder, expected or registered)
