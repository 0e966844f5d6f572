"""Worker processes on this machine, each with its share of the cores and GPUs."""

import logging
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import dask
from dask.system import CPU_COUNT
from distributed import Nanny, Scheduler, Security, SpecCluster

from pipelines.config.execution import ExecutionSettings
from pipelines.execution import tls_errors
from pipelines.execution.network import LOOPBACK, NO_DASHBOARD, security_of

BLAS_THREADS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")


def _gpus() -> list[str]:
    """Found without CUDA, which would take hold of them in this process."""
    if (visible := os.environ.get("CUDA_VISIBLE_DEVICES")) is not None:
        return [name for name in visible.split(",") if name not in ("", "-1")]
    return [str(number) for number, _ in enumerate(Path("/dev").glob("nvidia[0-9]*"))]


def worker_shares(workers: int | None) -> list[dict[str, str]]:
    """Each worker's part of this machine, as environment variables."""
    gpus = _gpus()
    cores = int(os.environ.get("NUMBA_NUM_THREADS") or CPU_COUNT)
    workers = workers or len(gpus) or max(cores // 2, 1)
    shares = [{"NUMBA_NUM_THREADS": str(max(cores // workers, 1))} for _ in range(workers)]
    if gpus:
        for number, share in enumerate(shares):
            share.update(CUDA_VISIBLE_DEVICES=gpus[number % len(gpus)], TF_FORCE_GPU_ALLOW_GROWTH="true")
    return shares


@contextmanager
def local_cluster(settings: ExecutionSettings) -> Iterator[SpecCluster]:
    security = security_of(settings.tls) if settings.tls else Security.temporary()
    shares = worker_shares(settings.workers)
    set_before = set(os.environ)
    listening = {"host": LOOPBACK, "protocol": "tls", "security": security, **NO_DASHBOARD}
    before_start = dict.fromkeys(BLAS_THREADS, shares[0]["NUMBA_NUM_THREADS"])
    with (
        tempfile.TemporaryDirectory() as scratch,
        dask.config.set({"distributed.nanny.pre-spawn-environ": before_start}),
    ):
        # No memory limit: Dask would count the memory-mapped tokens, which all workers share.
        options = listening | {"nthreads": 1, "memory_limit": 0, "local_directory": scratch}
        options |= {"silence_logs": logging.ERROR, "preload": [tls_errors.__name__]}
        workers = {n: {"cls": Nanny, "options": options | {"env": share}} for n, share in enumerate(shares)}
        scheduler = {"cls": Scheduler, "options": listening | {"port": 0}}
        try:
            with SpecCluster(workers, scheduler, security=security, silence_logs=logging.CRITICAL) as cluster:
                yield cluster
        finally:
            for name in {*BLAS_THREADS, "PYTHONHASHSEED"} - set_before:  # A nanny sets these in this process.
                os.environ.pop(name, None)
