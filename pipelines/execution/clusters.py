"""Starts Dask clusters: encrypted, without dashboards, one task at a time on each worker."""

import logging
import os
import shlex
import socket
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import dask
from dask.system import CPU_COUNT
from distributed import Client, Nanny, Scheduler, Security, SpecCluster, Status

from ml_project.errors import InputError
from pipelines.config.execution import ExecutionSettings, TlsSettings
from pipelines.tracking.stores import require_extra

_LOOPBACK = "127.0.0.1"
# Dask opens an HTTP port even without a dashboard, by default on every interface.
_NO_DASHBOARD = {"dashboard": False, "dashboard_address": f"{_LOOPBACK}:0"}
_BLAS_THREADS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")
_DASK_CONFIG = {
    "distributed.scheduler.http.routes": [],
    "distributed.worker.http.routes": [],
    "distributed.worker.profile.enabled": False,
}


def temporary_tls(folder: Path) -> TlsSettings:
    """A new certificate, which is its own authority, as files in a private folder."""
    made = Security.temporary()
    for name, content in {"cert": made.tls_client_cert, "key": made.tls_client_key}.items():
        (folder / name).write_text(content)
    return TlsSettings(ca=str(folder / "cert"), cert=str(folder / "cert"), key=str(folder / "key"))


def _security(tls: TlsSettings) -> Security:
    files = {"cert": tls.cert, "key": tls.key}
    if missing := [path for path in (tls.ca, *files.values()) if not Path(path).is_file()]:
        raise InputError(f"execution.tls names {missing[0]}, which is not a file.")
    roles = {f"tls_{role}_{kind}": path for role in ("client", "scheduler", "worker") for kind, path in files.items()}
    return Security(require_encryption=True, tls_ca_file=tls.ca, **roles)


def _gpus() -> list[str]:
    """Found without CUDA, which would take hold of them in this process."""
    if (visible := os.environ.get("CUDA_VISIBLE_DEVICES")) is not None:
        return [name for name in visible.split(",") if name not in ("", "-1")]
    return [str(number) for number, _ in enumerate(Path("/dev").glob("nvidia[0-9]*"))]


def _shares(workers: int | None) -> list[dict[str, str]]:
    """Each local worker's part of this machine, as environment variables."""
    gpus, cores = _gpus(), int(os.environ.get("NUMBA_NUM_THREADS") or CPU_COUNT)
    workers = workers or len(gpus) or max(cores // 2, 1)
    shares = [{"NUMBA_NUM_THREADS": str(max(cores // workers, 1))} for _ in range(workers)]
    for number, share in enumerate(shares if gpus else ()):
        share.update(CUDA_VISIBLE_DEVICES=gpus[number % len(gpus)], TF_FORCE_GPU_ALLOW_GROWTH="true")
    return shares


@contextmanager
def _local_cluster(settings: ExecutionSettings) -> Iterator[SpecCluster]:
    security = _security(settings.tls) if settings.tls else Security.temporary()
    shares, known = _shares(settings.workers), set(os.environ)
    listening = {"host": _LOOPBACK, "protocol": "tls", "security": security, **_NO_DASHBOARD}
    before_start = dict.fromkeys(_BLAS_THREADS, shares[0]["NUMBA_NUM_THREADS"])
    with (
        tempfile.TemporaryDirectory() as scratch,
        dask.config.set({"distributed.nanny.pre-spawn-environ": before_start}),
    ):
        # No memory limit: Dask would count the memory-mapped tokens, which all workers share.
        options = listening | {"nthreads": 1, "memory_limit": 0, "local_directory": scratch}
        options["silence_logs"] = logging.ERROR
        workers = {n: {"cls": Nanny, "options": options | {"env": share}} for n, share in enumerate(shares)}
        scheduler = {"cls": Scheduler, "options": listening | {"port": 0}}
        try:
            with SpecCluster(workers, scheduler, security=security, silence_logs=logging.CRITICAL) as cluster:
                yield cluster
        finally:
            for name in {*_BLAS_THREADS, "PYTHONHASHSEED"} - known:  # A nanny sets these in this process.
                os.environ.pop(name, None)


def _careful(job: Any, refusals: list[str]) -> Any:
    """dask-jobqueue quotes no path in a job's script, and only logs a submission that was refused."""

    class CarefulJob(job):
        def __init__(self, *arguments: Any, security: Security, **options: Any) -> None:
            files = security.get_tls_config_for_role("worker")
            quoted = {f"tls_worker_{name}": shlex.quote(files[name]) for name in ("cert", "key")}
            security = Security(require_encryption=True, tls_ca_file=shlex.quote(files["ca_file"]), **quoted)
            super().__init__(*arguments, **options | {"security": security, "python": shlex.quote(sys.executable)})

        async def _submit_job(self, script: str) -> str:
            try:
                return str(await super()._submit_job(script))
            except RuntimeError as error:
                refusals.append(str(error).rpartition("stderr:")[2].strip())
                self.status = Status.failed  # Or the cluster would not close.
                raise

    return CarefulJob


def _job_cluster(settings: ExecutionSettings, tls: TlsSettings, refusals: list[str]) -> Any:
    from dask_jobqueue import LSFCluster, SLURMCluster

    job = settings.job
    kind: Any
    if settings.cluster == "slurm":
        kind, gpu, own = SLURMCluster, "--gres=gpu:1", {"account": job.account, "walltime": f"{job.hours}:00:00"}
    else:
        kind, gpu, own = LSFCluster, '-gpu "num=1"', {"project": job.account, "walltime": f"{job.hours}:00"}
    threads = " ".join(f"{name}={job.cores}" for name in ("NUMBA_NUM_THREADS", *_BLAS_THREADS))
    one_task = ["--nthreads", "1", "--memory-limit", "0"]  # These follow, and so replace, dask-jobqueue's own.
    return kind(
        job_cls=_careful(kind.job_cls, refusals),
        job_name="pathcoder",
        cores=job.cores,
        processes=1,
        memory=job.memory,
        queue=job.queue,
        interface=job.interface,
        job_extra_directives=[*job.directives, gpu] if job.gpu else list(job.directives),
        job_script_prologue=[f"export {threads}", *job.prologue],
        worker_extra_args=[*one_task, "--no-dashboard", "--dashboard-address", f"{_LOOPBACK}:0"],
        scheduler_options=_NO_DASHBOARD | ({} if job.interface else {"host": socket.gethostname()}),
        security=_security(tls),
        **own,
    )


@contextmanager
def job_cluster(settings: ExecutionSettings, refusals: list[str]) -> Iterator[Any]:
    """A scheduler in this process that has submitted no job yet. Jobs inherit this process's environment."""
    require_extra("dask_jobqueue", "cluster")
    # In the working folder, because the jobs read the certificate from there.
    with (
        tempfile.TemporaryDirectory(prefix=".pathcoder-tls-", dir=Path.cwd()) as folder,
        _job_cluster(settings, settings.tls or temporary_tls(Path(folder)), refusals) as cluster,
    ):
        yield cluster


@contextmanager
def connect(settings: ExecutionSettings, refusals: list[str]) -> Iterator[Client]:
    """A client of the cluster that the settings describe. Leaving stops whatever this started.

    What a batch system says when it refuses a job is added to `refusals`.
    """
    with ExitStack() as stack:
        stack.enter_context(dask.config.set(_DASK_CONFIG))
        if settings.address:
            security = _security(settings.tls) if settings.tls else Security()
            client = Client(settings.address, security=security, set_as_default=False)
        elif settings.cluster == "local":
            client = Client(stack.enter_context(_local_cluster(settings)), set_as_default=False)
        else:
            cluster = stack.enter_context(job_cluster(settings, refusals))
            # Unlike a fixed size, this replaces the jobs that reach their time limit, and ends idle ones.
            # Dask guesses that a new task takes half a second, so only a tiny target asks for a job for each.
            cluster.adapt(maximum=settings.most_jobs, target_duration="1ms", interval="2s", wait_count=150)
            client = Client(cluster, set_as_default=False)
        stack.callback(client.close)
        yield client
