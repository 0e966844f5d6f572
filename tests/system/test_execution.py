"""Dask: in process, on a local cluster, at a scheduler's address, and as batch jobs."""

import os
import signal
import sys
import time
from contextlib import closing
from pathlib import Path

import dask
import psutil
import pytest

from ml_project.errors import FaultError, InputError
from pipelines.config.execution import ExecutionSettings
from pipelines.config.settings import build
from pipelines.execution.batch_cluster import job_cluster
from pipelines.execution.executor import Executor, _on_worker
from pipelines.execution.local_cluster import worker_shares
from pipelines.execution.network import temporary_tls
from tests.support import worker_tasks
from tests.support.processes import background, free_port, serving
from tests.support.workspace import ROOT

LOOPBACK = next(name for name in psutil.net_if_addrs() if name.startswith("lo"))


def executor(**settings):
    return closing(Executor(ExecutionSettings(**settings)))


def test_tasks_run_in_this_process_in_their_order_by_default():
    seen = []
    with executor() as default:
        assert default.map(lambda task: seen.append(task) or -task, [3, 1, 2]) == [-3, -1, -2]
    assert seen == [3, 1, 2]


def test_growing_an_ensemble_from_8_to_16_trains_only_8(workspace, reports, tmp_path):
    reports.head(400).to_parquet(tmp_path / "few.parquet")
    config = workspace.config(training={"epochs": 1})
    prepared = workspace("prepare", "--data", "few.parquet", "--holdout", "R4", "--config", config).run_id
    small, large = (
        workspace.lineage(workspace("train", prepared, "--members", size).run_id, "train").members for size in (8, 16)
    )
    assert len(workspace.runs("member")) == len(large) == 16
    assert small == {index: large[index] for index in range(8)}


@pytest.mark.parametrize(
    "settings",
    [
        {"cluster": "scheduler"},
        {"workers": 2},
        {"cluster": "scheduler", "address": "tcp://scheduler.example:8786"},
        {"cluster": "scheduler", "address": "tls://scheduler.example:8786"},
        {"cluster": "scheduler", "address": "tcp://me:a-secret@127.0.0.1:8786"},
        {"cluster": "local", "tls": {"ca": "/ca", "cert": "/cert", "key": "-----BEGIN\na-secret"}},
    ],
)
def test_unsafe_or_idle_settings_are_refused(settings):
    with pytest.raises(InputError, match="execution") as refusal:
        build({"execution": settings})
    assert "a-secret" not in str(refusal.value)


def test_local_workers_share_the_cores_and_take_a_gpu_each(monkeypatch):
    monkeypatch.setenv("NUMBA_NUM_THREADS", "12")
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    assert worker_shares(5) == [{"NUMBA_NUM_THREADS": "2"}] * 5
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "4,7")
    found = [(share["CUDA_VISIBLE_DEVICES"], share["NUMBA_NUM_THREADS"]) for share in worker_shares(None)]
    assert found == [("4", "6"), ("7", "6")]


def test_batch_jobs_need_their_submitter_and_a_shared_store(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("MLFLOW_TRACKING_URI", f"sqlite:///{tmp_path}/mlflow.db")
    with executor(cluster="slurm") as slurm:
        with pytest.raises(InputError, match="sbatch"):
            slurm.map(abs, [1])
        (tmp_path / "sbatch").touch(0o700)
        with pytest.raises(InputError, match="SQLite"):
            slurm.map(abs, [1])


def test_a_worker_of_another_version_does_no_work():
    assert isinstance(_on_worker("0.0", pytest.fail, "it ran"), InputError)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("cluster", "lines"),
    [
        ("slurm", ["#SBATCH -p long", "#SBATCH -A lab", "--cpus-per-task=6", "-t 3:00:00", "#SBATCH --gres=gpu:1"]),
        ("lsf", ["#BSUB -q long", '#BSUB -P "lab"', "#BSUB -n 6", "#BSUB -W 3:00", '#BSUB -gpu "num=1"']),
    ],
)
def test_job_scripts(cluster, lines, monkeypatch, tmp_path):
    pytest.importorskip("dask_jobqueue")
    from distributed.cli.dask_worker import main as worker

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MLFLOW_TRACKING_PASSWORD", "a-secret")
    job = {"cores": 6, "hours": 3, "gpu": True, "queue": "long", "account": "lab", "prologue": ["module load cuda"]}
    with job_cluster(ExecutionSettings(cluster=cluster, job=job | {"interface": LOOPBACK}), []) as jobs:
        script = jobs.job_script()
    for line in (*lines, "NUMBA_NUM_THREADS=6", "module load cuda"):
        assert line in script
    assert "a-secret" not in script and "BEGIN" not in script and not list(tmp_path.iterdir())
    command = script.splitlines()[-1].split()
    options = worker.make_context("worker", command[3:], resilient_parsing=True).params
    assert command[0] == sys.executable and options["scheduler"].startswith("tls://127.0.0.1")
    assert (options["nthreads"], options["memory_limit"], options["dashboard"]) == (1, "0", False)


def results_are_made_only_a_little_ahead(two_workers, folder):
    paths = [folder / f"{number}.made" for number in range(12)]
    results = two_workers.stream(Path.touch, paths)
    next(results)
    two_workers.map(time.sleep, [0.2, 0.2])
    assert sorted(folder.glob("*.made")) == paths[:4]
    assert len(list(results)) == 11


def calls_side_by_side_share_the_workers(two_workers, folder):
    """Each call's task ends only once the other's has begun."""
    meetings = [(folder / "a", folder / "b"), (folder / "b", folder / "a")]
    assert two_workers.side_by_side(lambda paths: two_workers.map(worker_tasks.meet, [paths]), meetings) == [
        ["b"],
        ["a"],
    ]


def one_failing_call_stops_the_others(two_workers):
    stopped = []

    def call(fails):
        if fails:
            two_workers.map(worker_tasks.fail, [InputError("Add patients.")])
        try:
            two_workers.map(time.sleep, [0.1] * 300)
        except KeyboardInterrupt:
            stopped.append(True)
            raise

    with pytest.raises(InputError, match="Add patients"):
        two_workers.side_by_side(call, [True, False])
    assert stopped


@pytest.mark.slow
def test_a_local_cluster(monkeypatch, capfd, tmp_path):
    monkeypatch.setenv("NUMBA_NUM_THREADS", "2")
    monkeypatch.setenv("MLFLOW_TRACKING_PASSWORD", "a-secret")
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.delenv("OMP_NUM_THREADS", raising=False)
    this = psutil.Process()
    ours = {(this.pid, connection.laddr) for connection in this.net_connections()}
    with executor(cluster="local", workers=2) as local:
        assert local.map(abs, []) == [] and local._client is None
        assert local.map(abs, range(0, -50, -1)) == list(range(50))
        pids = set(local._client.run(os.getpid).values())
        assert len(pids) == 2 and set(local.map(worker_tasks.process, range(8))) <= pids
        assert local.map(worker_tasks.threads, [0]) == [1]
        assert local.map(os.getenv, ["MLFLOW_TRACKING_PASSWORD"]) == ["a-secret"]
        results_are_made_only_a_little_ahead(local, tmp_path)
        calls_side_by_side_share_the_workers(local, tmp_path)
        ports = {
            (process.pid, connection.laddr)
            for process in (this, *map(psutil.Process, pids))
            for connection in process.net_connections()
            if connection.status == "LISTEN"
        }
        assert {address.ip for _, address in ports - ours} == {"127.0.0.1"}
        assert local._client.scheduler.address.startswith("tls://")
        with pytest.raises(InputError, match=r"^Add patients\.$"):
            local.map(worker_tasks.fail, [InputError("Add patients.")])
        with pytest.raises(FaultError, match="Unexpected ValueError") as fault:
            local.map(worker_tasks.fail, [ValueError("a quoted report")])
        one_failing_call_stops_the_others(local)
    assert "quoted report" not in str(fault.value) + "".join(capfd.readouterr())
    assert not any(map(psutil.pid_exists, pids)) and "OMP_NUM_THREADS" not in os.environ


def certificates(folder):
    folder.mkdir()
    return temporary_tls(folder).model_dump()


@pytest.mark.slow
def test_a_scheduler_with_tls(workspace):
    tls, port = certificates(workspace.folder / "ours"), free_port()
    files = ("--tls-ca-file", tls["ca"], "--tls-cert", tls["cert"], "--tls-key", tls["key"])
    common = (*files, "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
    settings = {"cluster": "scheduler", "address": f"tls://127.0.0.1:{port}", "tls": tls}
    with serving(workspace, "dask", "scheduler", *common, port=port) as scheduler:
        stranger = tls | {"cert": (other := certificates(workspace.folder / "other"))["cert"], "key": other["key"]}
        with (
            dask.config.set({"distributed.comm.timeouts.connect": "2s"}),
            executor(**settings | {"tls": stranger}) as refused,
            pytest.raises(FaultError, match="refused the certificate"),
        ):
            refused.map(abs, [1])
        with executor(**settings, wait_minutes=0.001) as idle, pytest.raises(FaultError, match="no worker"):
            idle.map(abs, [1])
        with (
            background(workspace, "dask", "worker", settings["address"], "--no-nanny", *common) as worker,
            executor(**settings) as remote,
        ):
            assert remote.map(worker_tasks.process, [0, 1]) == [worker.pid] * 2
            with dask.config.set({"distributed.comm.timeouts.connect": "2s"}), pytest.raises(FaultError, match="lost"):
                remote.map(worker_tasks.stop, [(scheduler.pid, signal.SIGKILL)])
