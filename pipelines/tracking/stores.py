"""Opens the tracking store."""

import importlib.util
import os
import shlex
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

import mlflow
import sqlalchemy
from mlflow import MlflowClient

from ml_project.errors import InputError
from pipelines.failures import without_credentials
from registry.mlflow_calls import unless_missing

_SQLITE = "sqlite:///"


def tracking_uri() -> str:
    """MLflow's own choice, made absolute and passed on to the libraries and processes that we call."""
    uri = os.environ.get("MLFLOW_TRACKING_URI") or f"{_SQLITE}mlflow.db"
    if uri.startswith(_SQLITE):
        uri = f"{_SQLITE}{Path(uri.removeprefix(_SQLITE)).resolve()}"
    mlflow.set_tracking_uri(uri)
    return uri


def is_new(uri: str) -> bool:
    return uri.startswith(_SQLITE) and not Path(uri.removeprefix(_SQLITE)).exists()


def require_extra(module: str, extra: str) -> None:
    if not importlib.util.find_spec(module):
        raise InputError(f"This needs the extra `{extra}`: pip install 'pathcoder[{extra}]'")


@cache
def check_database(uri: str) -> None:
    """Fails at once where PostgreSQL does not answer. MLflow would retry for minutes."""
    if uri.startswith("postgresql"):
        require_extra("psycopg", "postgres")
        sqlalchemy.create_engine(uri, poolclass=sqlalchemy.NullPool).connect().close()


def _check_not_moved(client: MlflowClient) -> None:
    """MLflow keeps the full path of every run's files, so a working folder that was renamed has lost them all."""
    if not client.tracking_uri.startswith(_SQLITE):
        return
    folder = Path(client.tracking_uri.removeprefix(_SQLITE)).parent
    here = next(folder.glob("mlruns/*/*/artifacts"), None)
    if not here:
        return
    run = unless_missing(client.get_run, here.parent.name)
    if not run:
        return
    recorded = Path(run.info.artifact_uri.removeprefix("file://"))
    if recorded.is_absolute() and not recorded.exists():
        before, now = (shlex.quote(str(path.parents[3])) for path in (recorded, here))
        raise InputError(
            f"This store was made in {before}, and MLflow still looks there for its models. Move the folder back, or "
            f"link the old place to the new: ln -s {now} {before}"
        )


def open_client() -> MlflowClient:
    uri = tracking_uri()
    check_database(uri)
    if is_new(uri):
        # A schema that two processes build at once, or that is killed half built, stays broken. So it is built
        # aside and linked into place.
        path = Path(uri.removeprefix(_SQLITE))
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch, suppress(FileExistsError):
            MlflowClient(f"{_SQLITE}{scratch}/mlflow.db").search_experiments(max_results=1)
            os.link(f"{scratch}/mlflow.db", path)
    client = MlflowClient(uri)
    _check_not_moved(client)
    return client


def runs_page(server: str, experiment_id: str = "0") -> str:
    """The UI would otherwise open in a mode that does not list training runs."""
    return f"{without_credentials(server).rstrip('/')}/#/experiments/{experiment_id}/runs?workflowType=machine_learning"


def ui_hint(experiment_id: str = "0") -> str:
    uri = tracking_uri()
    if uri.startswith("http"):
        return f"Open the UI at {runs_page(uri, experiment_id)}"
    prefix = f"MLFLOW_TRACKING_URI={shlex.quote(uri)} " if uri.startswith(_SQLITE) else ""
    return f"Open the UI with: {prefix}pathcoder server"


def require_store(what: str) -> None:
    """For commands that only read, which should not leave an empty store behind."""
    if is_new(uri := tracking_uri()):
        raise InputError(
            f"{what} {uri} does not exist. Promote a model with `pathcoder run --data FILE --holdout REGISTRY`, or "
            "point MLFLOW_TRACKING_URI at the store that has one."
        )
    open_client()
