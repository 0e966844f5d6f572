"""Connects to a Dask cluster, and starts it unless it is running already."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

import dask
from distributed import Client, Security

from pipelines.config.execution import ExecutionSettings
from pipelines.execution import tls_errors
from pipelines.execution.batch_cluster import job_cluster
from pipelines.execution.local_cluster import local_cluster
from pipelines.execution.network import security_of

_DASK_CONFIG = {
    "distributed.scheduler.http.routes": [],
    "distributed.worker.http.routes": [],
    "distributed.worker.profile.enabled": False,
}


@contextmanager
def connect(settings: ExecutionSettings, refusals: list[str]) -> Iterator[Client]:
    """A client of the cluster that the settings describe. Leaving stops whatever this started.

    What a batch system says when it refuses a job is added to `refusals`.
    """
    tls_errors.dask_setup()
    with ExitStack() as stack:
        stack.enter_context(dask.config.set(_DASK_CONFIG))
        if settings.address:
            security = security_of(settings.tls) if settings.tls else Security()
            client = Client(settings.address, security=security, set_as_default=False)
        elif settings.cluster == "local":
            client = Client(stack.enter_context(local_cluster(settings)), set_as_default=False)
        else:
            cluster = stack.enter_context(job_cluster(settings, refusals))
            # Unlike a fixed size, this replaces the jobs that reach their time limit, and ends idle ones.
            # Dask guesses that a new task takes half a second, so only a tiny target asks for a job for each.
            # A job is ended when it has been idle at 150 looks in a row, which is five minutes.
            cluster.adapt(maximum=settings.most_jobs, target_duration="1ms", interval="2s", wait_count=150)
            client = Client(cluster, set_as_default=False)
        stack.callback(client.close)
        yield client
