"""The set-up of docs/deployment.md: a server with accounts on PostgreSQL and S3, and two Dask workers."""

import os
import re
import shutil
import textwrap
import uuid
from contextlib import contextmanager
from unittest import mock
from urllib.parse import urlsplit

import mlflow
import pandas as pd
import psutil
import pytest
import requests
import sqlalchemy
from mlflow.exceptions import MlflowException

from ml_project.storage import s3
from ml_project.storage.store import DataStore, available, fetch
from registry.history import Ledger
from tests.support.leaks import holds
from tests.support.processes import background, race, serving, wait_until
from tests.support.students import Students
from tests.support.workspace import ROOT, Workspace

pytestmark = pytest.mark.slow
PASSWORDS = {name: f"{name}-{uuid.uuid4().hex}" for name in ("admin", "gate", "scientist")}


def documented(language, marker):
    blocks = re.findall(rf"```{language}\n(.*?)```", (ROOT / "docs/deployment.md").read_text(), re.DOTALL)
    return textwrap.dedent(next(block for block in blocks if marker in block))


@contextmanager
def signed_in(workspace):
    with mock.patch.dict(os.environ, workspace.env):
        mlflow.set_tracking_uri(workspace.uri)
        yield workspace.client


def account(name, url, folder, bucket):
    """Each has a machine of its own, as far as copies of the data go."""
    (folder / name).mkdir()
    return Workspace(
        folder / name,
        url,
        MLFLOW_TRACKING_USERNAME=name,
        MLFLOW_TRACKING_PASSWORD=PASSWORDS[name],
        PATHCODER_STORE=f"s3://{bucket}/data",
        XDG_DATA_HOME=str(folder / name),
    )


def run_and_kill_a_worker(scientist, reports_file):
    config = scientist.config(execution={"cluster": "local", "workers": 2})
    command = ("pathcoder", "run", "--data", reports_file, "--holdout", "R4", "--config", config)
    with background(scientist, *command) as run, signed_in(scientist):
        wait_until(lambda: "train: " in run.log.read_text(), run)
        wait_until(lambda: sum(member.info.status == "RUNNING" for member in scientist.runs("member")) == 2, run)
        workers = [child for child in psutil.Process(run.pid).children() if "spawn_main" in " ".join(child.cmdline())]
        assert len(workers) == 2
        workers[0].kill()
        assert run.wait(600) == 0, run.log.read_text()
        return run.log.read_text()


def everything_stored(database, bucket):
    with sqlalchemy.create_engine(database, poolclass=sqlalchemy.NullPool).connect() as connection:
        for table in sqlalchemy.inspect(connection).get_table_names():
            yield table, str(connection.execute(sqlalchemy.text(f'select * from "{table}"')).all())
    client = s3.client()
    for page in client.get_paginator("list_objects_v2").paginate(Bucket=bucket):
        for found in page["Contents"]:
            yield found["Key"], client.get_object(Bucket=bucket, Key=found["Key"])["Body"].read()


def only_the_gate_may_write(scientist):
    assert "Only the gate's account" in scientist("rollback").err
    (scientist.folder / "lax.yaml").write_text("accuracy: 0.5")
    assert "Only the gate's account" in scientist("policy", "--set", "lax.yaml", "--reason", "none").err
    with signed_in(scientist) as client:
        ledger = Ledger(client, "pathcoder")
        history = client.get_run(ledger.run_id()).info
        production = ledger.read().production
        for attempt in (
            lambda: client.set_registered_model_alias("pathcoder", "production", "1"),
            lambda: client.delete_registered_model_alias("pathcoder", "production"),
            lambda: client.create_model_version("pathcoder", production.source, history.run_id),
            lambda: client.log_param(history.run_id, "entry.000002", "{}"),
            lambda: client.delete_run(history.run_id),
            lambda: client.rename_experiment(history.experiment_id, "other"),
            lambda: client.log_text(history.run_id, "", f"models/{production.source.rpartition('/')[2]}/MLmodel"),
        ):
            with pytest.raises((MlflowException, requests.HTTPError), match=r"403|PERMISSION_DENIED"):
                attempt()


def test_from_reports_to_production(promoted, reports_file, database, bucket, tmp_path):
    pytest.importorskip("flask_wtf")
    (tmp_path / "auth.ini").write_text(documented("ini", "[mlflow]"))
    key = uuid.uuid4().hex
    host = Workspace(
        tmp_path,
        database,
        MLFLOW_FLASK_SERVER_SECRET_KEY=key,
        MLFLOW_AUTH_ADMIN_PASSWORD=PASSWORDS["admin"],
        MLFLOW_WORKERS="1",
    )
    secrets = [*PASSWORDS.values(), key, urlsplit(database).password, os.environ["AWS_SECRET_ACCESS_KEY"]]
    options = ("--artifacts", f"s3://{bucket}/artifacts", "--auth-config", "auth.ini")
    with serving(host, "pathcoder", "server", *options) as server:
        admin, gate, scientist = (account(name, server.url, tmp_path, bucket) for name in PASSWORDS)
        with signed_in(admin), mock.patch("getpass.getpass", side_effect=[PASSWORDS["gate"], PASSWORDS["scientist"]]):
            exec(documented("python", "create_user"), {})
        (gate.folder / "policy.yaml").write_text("accuracy: 0.97")
        assert gate("policy", "--set", "policy.yaml", "--reason", "first").code == 0

        output = run_and_kill_a_worker(scientist, reports_file)
        run_id = re.search(r"Run id: (\w+)", output)[1]
        assert f"the gate's account runs: pathcoder promote {run_id}" in output
        with signed_in(scientist) as client:
            assert sorted(member.info.status for member in scientist.runs("member")) == [*["FINISHED"] * 3, "KILLED"]
            assert not client.search_model_versions()
        assert scientist("promote", run_id).code == 3

        promotion = gate("promote", run_id)
        assert promotion.code == 0, promotion
        assert "gate  promoted  version 1" in scientist("history").out
        assert scientist("predict", reports_file, "--out", "codes.parquet").code == 0
        undisturbed = promoted.lineage(promoted.result.run_id).package.model_digest
        assert set(pd.read_parquet(scientist.folder / "codes.parquet").model_digest) == {undisturbed}
        only_the_gate_may_write(scientist)

        with signed_in(gate) as client:
            students = Students(gate, run_id)
            race(gate, "raced", [run_id, students.evaluated(students.timid)])
            assert len(Ledger(client, "raced").read().entries) == 2
            assert client.get_model_version_by_alias("raced", "production").tags["model_digest"] == undisturbed

        gate.env["MLFLOW_TRACKING_PASSWORD"] = secrets[2]
        refusal = gate("history")
        assert refusal.code == 1 and "MLFLOW_TRACKING_PASSWORD" in refusal.err
        processes = [(parent := psutil.Process(server.pid)), *parent.children(recursive=True)]
        listening = {port.laddr.ip for one in processes for port in one.net_connections() if port.status == "LISTEN"}
        assert listening == {"127.0.0.1"}
        shown = [output, promotion, refusal, server.log.read_text(), [process.cmdline() for process in processes]]
    assert not holds(str(shown), secrets)
    stored = dict(everything_stored(database, bucket))
    assert run_id in stored["runs"] and any(name.endswith("weights.npz") for name in stored)
    assert not [name for name, content in stored.items() if holds(content, secrets)]


def test_the_s3_data_store_serves_other_machines_and_notices_loss(bucket):
    store = DataStore(f"s3://{bucket}/data/")
    stored = store.put(lambda folder: (folder / "tokens").write_text("1 2 3"))
    shutil.rmtree(store.local_root)
    assert (fetch(stored) / "tokens").read_text() == "1 2 3"
    client, key = s3.client(), f"{s3.split(stored.location)[1]}/tokens"
    client.delete_object(Bucket=bucket, Key=key)
    assert not available(stored)
    client.put_object(Bucket=bucket, Key=key, Body=b"3 2 1")
    shutil.rmtree(store.local_root)
    assert not available(stored)
    assert store.put(lambda folder: (folder / "tokens").write_text("1 2 3")) == stored and available(stored)
