"""Starts MLflow's server and UI on loopback, with every call to the outside turned off."""

import os
import socket
import sys
from pathlib import Path
from typing import NoReturn

from ml_project.errors import InputError
from ml_project.storage import s3
from pipelines.tracking.stores import check_database, open_client, require_extra, runs_page, tracking_uri

_HOST = "127.0.0.1"
_NO_OUTSIDE_CALLS = {
    "MLFLOW_DISABLE_TELEMETRY": "true",
    "MLFLOW_MODEL_CATALOG_URI": "",
    "MLFLOW_ENABLE_AI_GATEWAY": "false",
    "MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false",
}


def _check_port(port: int) -> None:
    try:
        socket.create_server((_HOST, port)).close()
    except OSError, OverflowError:
        raise InputError(f"Port {port} is in use or not allowed. Choose another with --port.") from None


def _artifact_options(artifacts: str | None) -> list[str]:
    if not artifacts:
        # Plain folders, so that commands work alike through the server and on the database itself.
        open_client()
        return ["--no-serve-artifacts", "--default-artifact-root", str(Path("mlruns").absolute())]
    if artifacts.startswith(s3.SCHEME):
        s3.client().head_bucket(Bucket=s3.split(artifacts)[0])
    elif "://" in artifacts:
        raise InputError("--artifacts is a folder or an s3:// prefix.")
    else:
        artifacts = str(Path(artifacts).absolute())
    return ["--serve-artifacts", "--artifacts-destination", artifacts]


def _accounts(auth_config: str, artifacts: str | None) -> dict[str, str]:
    require_extra("flask_wtf", "server")
    if not Path(auth_config).is_file():
        raise InputError(f"{auth_config} is not a file. docs/deployment.md shows what it holds.")
    if not artifacts:
        raise InputError("Accounts protect only artifacts that the server keeps. Add --artifacts LOCATION.")
    if not os.environ.get("MLFLOW_FLASK_SERVER_SECRET_KEY"):
        raise InputError("Accounts need a long random value in MLFLOW_FLASK_SERVER_SECRET_KEY.")
    return {"MLFLOW_AUTH_CONFIG_PATH": str(Path(auth_config).absolute())}


def server(port: int, artifacts: str | None, auth_config: str | None) -> NoReturn:
    """This process becomes the server, so that signals and service managers reach it."""
    uri = tracking_uri()
    if not uri.startswith(("sqlite:", "postgresql")):
        raise InputError(
            "For the server, MLFLOW_TRACKING_URI names its database: sqlite:///FILE or "
            "postgresql://USER@HOST/DATABASE. Unset it for SQLite in this folder."
        )
    # The address may hold a password, and any user of the machine can read a process's arguments.
    environment = {"MLFLOW_BACKEND_STORE_URI": uri, "MLFLOW_REGISTRY_STORE_URI": uri, **_NO_OUTSIDE_CALLS}
    options = ["--host", _HOST, "--port", str(port), "--uvicorn-opts", "--log-level warning"]
    if auth_config:
        environment |= _accounts(auth_config, artifacts)
        options += ["--app-name", "basic-auth"]
    _check_port(port)
    check_database(uri)
    options += _artifact_options(artifacts)
    defaults = {"MLFLOW_WORKERS": "1" if uri.startswith("sqlite:") else "4", "PYTHONWARNINGS": "ignore"}
    print(f"Starting the UI; stop it with Ctrl-C.\n{runs_page(f'http://{_HOST}:{port}')}", flush=True)
    command = [sys.executable, "-m", "mlflow", "server", *options]
    os.execve(sys.executable, command, defaults | dict(os.environ) | environment)
