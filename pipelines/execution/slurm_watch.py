"""Notices when every Slurm job has ended without starting its worker.

Dask replaces a job only when it loses that job's worker. So it would wait for ever for a job whose script failed.
"""

import subprocess
import time
from typing import Any

import dask
from dask.utils import parse_timedelta

_ENDED_STATES = "BOOT_FAIL,CANCELLED,COMPLETED,DEADLINE,FAILED,NODE_FAIL,OUT_OF_MEMORY,PREEMPTED,TIMEOUT"
_ANSWER_SECONDS = 60


def _ended(jobs: set[str]) -> set[str]:
    """Those of the jobs that Slurm says have ended, which is none if it does not answer."""
    command = ["squeue", "--noheader", "--format=%i", f"--states={_ENDED_STATES}", f"--jobs={','.join(jobs)}"]
    try:
        answer = subprocess.run(command, capture_output=True, text=True, timeout=_ANSWER_SECONDS, check=True)
    except OSError, subprocess.SubprocessError:
        return set()
    return set(answer.stdout.split())


class SlurmWatch:
    def __init__(self, cluster: Any) -> None:
        self._cluster = cluster
        # Dask drops a lost worker's job after this timeout. Until then, that job would look as if it had never started.
        self._pause_seconds = 2 * parse_timedelta(dask.config.get("distributed.deploy.lost-worker-timeout"))
        self._last_asked = time.monotonic()
        self._ended: set[str] = set()  # Slurm forgets them after a few minutes.

    def failed_job(self, worker_last_seen: float) -> str | None:
        """The id of one of the jobs, if all have ended without a worker. The time is by `time.monotonic`."""
        if time.monotonic() - max(worker_last_seen, self._last_asked) < self._pause_seconds:
            return None
        self._last_asked = time.monotonic()
        submitted = list(self._cluster.workers.values())
        jobs = {job.job_id for job in submitted if job.job_id}
        more_to_submit = len(submitted) < len(self._cluster.worker_spec)
        if not jobs or more_to_submit:
            return None
        self._ended |= _ended(jobs)
        return min(jobs) if jobs <= self._ended else None
