"""Batch jobs on a real Slurm of one node."""

import os
from contextlib import closing
from unittest import mock

import dask
import psutil
import pytest

from ml_project.errors import FaultError, InputError
from pipelines.config.execution import ExecutionSettings
from pipelines.execution.executor import Executor
from pipelines.execution.scope import command_scope
from pipelines.jobs.pipeline import UP_TO_EVALUATION
from tests.support.processes import serving
from tests.support.workspace import ROOT, Workspace

pytest_plugins = ["tests.support.slurm"]
pytestmark = pytest.mark.slow
LOOPBACK = next(name for name in psutil.net_if_addrs() if name.startswith("lo"))
THREADS = ["NUMBA_NUM_THREADS", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"]


@pytest.fixture(autouse=True)
def working_folder(monkeypatch, tmp_path):
    """Jobs read their certificate from here, and must do so in spite of the space."""
    pytest.importorskip("dask_jobqueue")
    folder = tmp_path / "my work"
    folder.mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    return folder


@pytest.fixture
def no_tracking(monkeypatch):
    """For tasks that log nothing, and so need no server."""
    monkeypatch.setattr("pipelines.execution.executor.tracking_uri", lambda: "http://127.0.0.1")


@pytest.fixture
def impatient():
    """Lost workers and ended jobs are noticed at once."""
    with dask.config.set({"distributed.deploy.lost-worker-timeout": "0.1s"}):
        yield


def on_slurm(workers=1, wait_minutes=3, **job):
    return {"cluster": "slurm", "workers": workers, "job": {"interface": LOOPBACK, **job}, "wait_minutes": wait_minutes}


def executor(**settings):
    return closing(Executor(ExecutionSettings(**on_slurm(**settings))))


def test_jobs_get_their_cores_are_replaced_when_cancelled_and_end_with_the_command(slurm, no_tracking, impatient):
    of_the_daemons = slurm.addresses()
    with executor(workers=2, cores=3, memory="1GiB", hours=2, queue="batch") as jobs:
        assert jobs.map(os.getenv, THREADS) == ["3"] * 4
        first = slurm.jobs()
        granted = slurm("squeue", "--noheader", "--format=%j %c %m %l").splitlines()
        assert granted == ["pathcoder 3 1G 2:00:00"] * 2
        slurm.wait_until(lambda: len(jobs._client.nthreads()) == 2)
        assert {address.ip for address in slurm.addresses() - of_the_daemons} == {"127.0.0.1"}
        assert jobs._client.scheduler.address.startswith("tls://127.0.0.1:")

        slurm("scancel", *first)
        slurm.wait_until(lambda: not slurm.jobs() & first)
        [replacement] = jobs.map(os.getenv, ["SLURM_JOB_ID"])
        assert replacement in slurm.jobs() - first
    assert not slurm.jobs("--states=PENDING,RUNNING")


def test_a_job_that_slurm_refuses_is_reported_with_the_reason(slurm, no_tracking):
    with executor(queue="absent") as jobs, pytest.raises(InputError) as refusal:
        jobs.map(abs, [1])
    assert str(refusal.value).startswith("`sbatch` refused the job. Check `execution.job`. It said: ")
    assert "invalid partition specified: absent" in str(refusal.value)


def test_a_job_that_ends_before_its_worker_starts_is_named(slurm, no_tracking, impatient, working_folder):
    with executor(prologue=["echo no such module", "exit 1"]) as jobs, pytest.raises(FaultError) as fault:
        jobs.map(abs, [1])
    [job] = slurm.jobs("--states=FAILED")
    assert "ended before their workers started" in str(fault.value)
    assert f"slurm-{job}.out" in str(fault.value)
    assert "no such module" in (working_folder / f"slurm-{job}.out").read_text()


def test_a_job_in_the_queue_is_waited_for_and_then_cancelled(slurm, no_tracking, impatient):
    with executor(directives=["--hold"], wait_minutes=0.05) as jobs:
        with pytest.raises(FaultError, match="had no worker"):
            jobs.map(abs, [1])
        waiting = slurm.wait_until(lambda: slurm.jobs("--states=PENDING"))
    assert slurm.jobs("--states=CANCELLED") == waiting


def students_of(workspace, data, **changes):
    """The digests of their weights. The steps share one cluster, as they do in `pathcoder run`."""
    config = workspace.config(data={"folds": 2}, training={"epochs": 1}, ensemble={"members": 2}, **changes)
    prepared = workspace("prepare", "--data", data, "--holdout", "R4", "--config", config)
    lineage = workspace.lineage(prepared.run_id, "prepare")
    with mock.patch.dict(os.environ, workspace.env), command_scope("test", "test", lineage.config) as scope:
        for step in ("train", "aggregate", "distill"):
            lineage = UP_TO_EVALUATION[step](scope, lineage)
    return {fold: student.digest for fold, student in lineage.students.items()}


def test_jobs_train_the_same_students_as_one_process(slurm, workspace, working_folder, reports, tmp_path):
    data = tmp_path / "few.parquet"
    reports.head(400).to_parquet(data)
    (tmp_path / "server").mkdir()
    with serving(Workspace(tmp_path / "server", MLFLOW_WORKERS="1"), "pathcoder", "server") as server:
        found = students_of(Workspace(working_folder, server.url), data, execution=on_slurm(cores=1))
    assert len(slurm.jobs("--states=all")) == 1
    assert len(set(found.values())) > 1
    assert found == students_of(workspace, data)
