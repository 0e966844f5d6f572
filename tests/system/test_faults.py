"""A kill, a full disk and a server that is down: the same command finishes the job, with the same model."""

import errno
import json
import os
import signal
import stat
import sys
from pathlib import Path

import pytest

from ml_project.errors import InputError
from ml_project.storage.store import DataStore, available, fetch
from pipelines.failures import explain
from pipelines.tracking.runs import Run
from tests.support.processes import free_port, in_namespaces, interrupted, serving
from tests.support.workspace import Workspace

# Each is reached only by getting past the one before it.
KILLS = [
    ("ml_project.storage.store._settle", 1),  # prepare, with its files written
    ("pipelines.tracking.runs.Run.supersede", 3),  # the second member, with its weights logged
    ("ml_project.distillation.soft_labels.compress", 2),  # aggregate, with a file half written
    ("pipelines.tracking.runs.Run.weights", 2),  # distill
    ("registry.packages.packaging.seal", 1),  # calibrate
    ("ml_project.storage.store.DataStore.put", 1),  # evaluate, with its metrics logged
    ("registry.history.Ledger.append", 1),  # promote, with the model uploaded
    ("registry.history.Ledger.claim_version", 1),  # promote, with the version registered
]


@pytest.fixture
def undisturbed(promoted):
    return promoted.lineage(promoted.result.run_id).package.model_digest


def run_command(workspace, reports_file):
    return ["run", "--data", reports_file, "--holdout", "R4", "--config", workspace.config()]


@pytest.mark.slow
def test_a_run_that_is_killed_in_every_step_ends_with_the_same_model(workspace, reports_file, undisturbed):
    command = run_command(workspace, reports_file)
    for function, call in KILLS:
        with interrupted(workspace, "kill", function, call, *command) as process:
            assert process.wait(300) == -signal.SIGKILL, function + process.log.read_text()
    assert workspace(*command).code == 0
    (version,) = workspace.client.search_model_versions()
    assert workspace.client.get_model_version_by_alias("pathcoder", "production").version == version.version
    assert version.tags["model_digest"] == undisturbed
    for step in ("prepare", "member", "aggregate", "student", "calibrate", "evaluate"):
        statuses = [run.info.status for run in workspace.runs(step)]
        assert statuses.count("KILLED") == 1 and "RUNNING" not in statuses, step
    assert len(workspace.runs("member")) == 4
    assert not list((workspace.folder / "store").glob("draft-*"))


@pytest.mark.slow
def test_a_disk_that_fills_again_and_again(reports_file, undisturbed, tmp_path):
    out = in_namespaces(["--mount"], sys.executable, "-m", "tests.support.small_disk", tmp_path, reports_file)
    *failures, last = map(json.loads, out.splitlines())
    assert len(failures) >= 3
    assert [failure for failure in failures if failure["code"] != 1 or "disk is full" not in failure["said"]] == []
    assert (last["code"], last["model"]) == (0, undisturbed)


@pytest.mark.slow
def test_a_server_that_goes_down_during_training(reports_file, undisturbed, tmp_path, monkeypatch):
    host, port, weights = Workspace(tmp_path), free_port(), Run.weights
    user = Workspace(tmp_path, f"http://127.0.0.1:{port}", MLFLOW_HTTP_REQUEST_MAX_RETRIES="0")
    command, trained = run_command(user, reports_file), []

    def stop_the_server_at_the_second(run, values):
        if trained:
            server.terminate()
            server.wait()
        trained.append(run)
        return weights(run, values)

    with serving(host, "pathcoder", "server", port=port) as server, monkeypatch.context() as patch:
        assert "in use" in host.shell("pathcoder", "server", "--port", port).err
        patch.setattr(Run, "weights", stop_the_server_at_the_second)
        result = user(*command)
    assert result.code == 1 and "does not answer" in result.err and "same command again" in result.err
    with serving(host, "pathcoder", "server", port=port):
        assert "Passed" in user(*command).out
    assert host.client.get_model_version_by_alias("pathcoder", "production").tags["model_digest"] == undisturbed
    assert [run.info.status for run in host.runs("member")] == ["FINISHED", "KILLED", "FINISHED", "FINISHED"]


@pytest.mark.parametrize("scheme", ["http", "postgresql"])
@pytest.mark.parametrize("debug", ["", "1"])
def test_a_store_that_does_not_answer_is_named_without_its_password(scheme, debug, tmp_path):
    pytest.importorskip("psycopg")
    uri = f"{scheme}://me:a-secret@127.0.0.1:{free_port()}/mlflow"
    result = Workspace(tmp_path, uri, MLFLOW_HTTP_REQUEST_MAX_RETRIES="0", PATHCODER_DEBUG=debug)("history")
    assert result.code == 1 and ("Traceback" if debug else "does not answer") in result.err
    assert "a-secret" not in result.out + result.err


@pytest.mark.parametrize(
    ("uri", "options", "said"),
    [
        ("http://127.0.0.1:5000", (), "names its database"),
        (None, ("--artifacts", "ftp://files"), "a folder or an s3://"),
        (None, ("--auth-config", "absent.ini"), "not a file"),
        (None, ("--auth-config", __file__), "--artifacts"),
        (None, ("--auth-config", __file__, "--artifacts", "kept"), "MLFLOW_FLASK_SERVER_SECRET_KEY"),
    ],
)
def test_a_server_that_cannot_start_says_why(uri, options, said, tmp_path, monkeypatch):
    pytest.importorskip("flask_wtf")
    monkeypatch.setattr(os, "execve", lambda *_: pytest.fail("the server started"))
    result = Workspace(tmp_path, uri)("server", "--port", free_port(), *options)
    assert result.code == 2 and said in result.err


def test_a_failed_write_stores_nothing(tmp_path):
    def write(folder):
        (folder / "half").write_text("1 2")
        raise OSError(errno.ENOSPC, "No space")

    with pytest.raises(OSError) as fault:
        DataStore(str(tmp_path / "store")).put(write)
    assert "disk is full" in explain(fault.value)[0] and not list((tmp_path / "store").iterdir())


def test_damaged_data_is_refused_and_then_replaced(tmp_path):
    store = DataStore(str(tmp_path))
    stored = store.put(lambda folder: (folder / "tokens").write_text("1 2 3"))
    (fetch(stored) / "tokens").write_text("1 2")
    with pytest.raises(InputError, match="has changed"):
        fetch(stored)
    assert store.put(lambda folder: (folder / "tokens").write_text("1 2 3")) == stored and available(stored)


def test_a_draft_in_use_is_not_cleared_away(tmp_path):
    store = DataStore(str(tmp_path))
    with store.scratch() as first, store.scratch() as second:
        assert first.is_dir() and second.is_dir()


def test_stored_data_is_private_unless_the_store_is_a_groups(tmp_path):
    for mode, expected in ((0o755, 0o700), (0o2770, 0o750)):
        (root := tmp_path / oct(mode)).mkdir()
        root.chmod(mode)
        stored = DataStore(str(root)).put(lambda folder: (folder / "tokens").touch())
        assert stat.S_IMODE(Path(stored.location).stat().st_mode) & 0o777 == expected
