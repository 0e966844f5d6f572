"""A real tracking server and a real PostgreSQL, on loopback."""

import os
import shutil
import subprocess
import tempfile
import uuid
from pathlib import Path

import pytest

from ml_project.storage import s3
from tests.support.processes import free_port


@pytest.fixture(scope="session")
def postgres():
    """The address of an empty PostgreSQL server, with its password and without a database name."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if not found:
        pytest.skip("PostgreSQL is not installed")
    programs, port, password = Path(found).resolve().parent, free_port(), f"database-{uuid.uuid4().hex}"
    user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "password").write_text(password)
        if user:
            shutil.chown(folder, user)

        def run(program, *options):
            subprocess.run(
                [programs / program, "-D", "data", *options],
                cwd=folder,
                user=user,
                check=True,
                stdout=subprocess.DEVNULL,
            )

        run("initdb", "--no-sync", "-U", "mlflow", "-A", "scram-sha-256", "--pwfile", "password", "-E", "UTF8")
        run("pg_ctl", "start", "-w", "-l", "log", "-o", f"-h 127.0.0.1 -p {port} -k '' -F")
        try:
            yield f"postgresql://mlflow:{password}@127.0.0.1:{port}"
        finally:
            run("pg_ctl", "stop", "-m", "immediate")


@pytest.fixture
def database(postgres):
    """The address of a new PostgreSQL database."""
    psycopg, name = pytest.importorskip("psycopg"), f"test_{uuid.uuid4().hex}"
    with psycopg.connect(f"{postgres}/postgres", autocommit=True) as connection:
        connection.execute(f"create database {name}")
    return f"{postgres}/{name}"


@pytest.fixture
def bucket(s3_server):
    name = f"test-{uuid.uuid4().hex}"
    s3.client().create_bucket(Bucket=name)
    return name


@pytest.fixture(autouse=True)
def own_copies(tmp_path, monkeypatch):
    """Keeps copies of S3 data out of the user's home."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "copies"))
