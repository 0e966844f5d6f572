"""Workers as Slurm or LSF jobs."""

import shlex
import socket
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from distributed import Security, Status

from pipelines.config.execution import ExecutionSettings, TlsSettings
from pipelines.execution import tls_errors
from pipelines.execution.local_cluster import BLAS_THREADS
from pipelines.execution.network import HTTP_ADDRESS, NO_DASHBOARD, security_of, temporary_tls
from pipelines.tracking.stores import require_extra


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
        kind = SLURMCluster
        gpu = "--gres=gpu:1"
        own_options = {"account": job.account, "walltime": f"{job.hours}:00:00"}
    else:
        kind = LSFCluster
        gpu = '-gpu "num=1"'
        own_options = {"project": job.account, "walltime": f"{job.hours}:00"}
    threads = " ".join(f"{name}={job.cores}" for name in ("NUMBA_NUM_THREADS", *BLAS_THREADS))
    one_task = ["--nthreads", "1", "--memory-limit", "0"]  # These follow, and so replace, dask-jobqueue's own.
    preloaded = ["--preload", tls_errors.__name__, "--preload-nanny", tls_errors.__name__]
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
        worker_extra_args=[*one_task, *preloaded, "--no-dashboard", "--dashboard-address", HTTP_ADDRESS],
        scheduler_options=NO_DASHBOARD | ({} if job.interface else {"host": socket.gethostname()}),
        security=security_of(tls),
        **own_options,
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
