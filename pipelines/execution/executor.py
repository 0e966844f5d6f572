"""Runs independent tasks, in this process or on a Dask cluster."""

import shutil
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor, as_completed
from contextlib import ExitStack, contextmanager, suppress
from itertools import islice
from typing import TYPE_CHECKING, Any

from ml_project import __version__
from ml_project.errors import FaultError, InputError
from pipelines.config.execution import ExecutionSettings
from pipelines.failures import AGAIN, BAD_INPUT, explain
from pipelines.progress import Progress
from pipelines.tracking.stores import tracking_uri

if TYPE_CHECKING:
    from pipelines.execution.slurm_watch import SlurmWatch

_POLL_SECONDS = 2
_RESULTS_A_WORKER = 2
_SUBMITTERS = {"slurm": "sbatch", "lsf": "bsub"}


def _on_worker(version: str, function: Callable[[Any], Any], task: Any) -> Any:
    """A failure is returned, in our own words: Dask logs what a task raises, and a library may quote a report."""
    if version != __version__:
        return InputError(f"A worker has Pathcoder {__version__}, and this is {version}. Install one version.")
    try:
        return function(task)
    except Exception as error:
        message, code = explain(error)
        return InputError(message) if code == BAD_INPUT else FaultError(f"On a worker: {message}")


class Executor:
    """One for a whole command. Tasks must be idempotent, and take small records."""

    def __init__(self, settings: ExecutionSettings) -> None:
        self.settings = settings
        self._stack = ExitStack()
        self._client: Any = None
        self._refusals: list[str] = []
        self._slurm_watch: SlurmWatch | None = None
        # Held by the one thread that is at work in this process. The others of `side_by_side` wait.
        self._turn = threading.Lock()
        self._turn.acquire()
        self._stopping = False

    def map(self, function: Callable[[Any], Any], tasks: Sequence[Any]) -> list[Any]:
        """The results in the order of the tasks, which is also the order that they start in. They must be small."""
        return list(self._results(function, tasks, lambda: len(tasks)))

    def stream(self, function: Callable[[Any], Any], tasks: Sequence[Any]) -> Iterator[Any]:
        """As `map`, for large results: the workers get only a few tasks ahead of whoever takes them."""
        return self._results(function, tasks, lambda: _RESULTS_A_WORKER * self._most_workers())

    def side_by_side(self, function: Callable[[Any], Any], items: Sequence[Any]) -> list[Any]:
        """Call, in this process, a function that hands out tasks. While one call waits for its tasks the next goes on.

        The calls take turns and never run at once, so they need not be safe for threads. If one fails, all stop.
        """
        if self.settings.cluster == "in-process":
            return [function(item) for item in items]
        self._connect_once()

        def in_turn(item: Any) -> Any:
            with self._turn:
                self._stop_if_asked()
                return function(item)

        with self._turn_given_up(), ThreadPoolExecutor(len(items)) as threads:
            try:
                calls = [threads.submit(in_turn, item) for item in items]
                for call in as_completed(calls):
                    call.result()
            except BaseException:
                self._stopping = True
                raise
        return [call.result() for call in calls]

    def close(self) -> None:
        self._client = None
        self._stack.close()

    def _results(self, function: Callable[[Any], Any], tasks: Sequence[Any], ahead: Callable[[], int]) -> Iterator[Any]:
        if self.settings.cluster == "in-process" or not tasks:
            yield from map(function, tasks)
            return
        self._connect_once()
        unsent = (
            self._client.submit(_on_worker, __version__, function, task, pure=False, priority=-number)
            for number, task in enumerate(tasks)
        )
        futures: deque[Any] = deque()
        try:
            for _ in tasks:
                futures.extend(islice(unsent, max(ahead() - len(futures), 0)))
                yield self._result(futures[0])
                futures.popleft()
        finally:
            for future in futures:
                future.release()

    def _most_workers(self) -> int:
        """Batch jobs are submitted only for tasks that are waiting, so those not yet started count too."""
        if self.settings.cluster in _SUBMITTERS:
            return self.settings.most_jobs
        return max(len(self._client.nthreads()), 1)

    @contextmanager
    def _turn_given_up(self) -> Iterator[None]:
        self._turn.release()
        try:
            yield
        finally:
            self._turn.acquire()

    def _stop_if_asked(self) -> None:
        if self._stopping:
            raise KeyboardInterrupt

    def _connect_once(self) -> None:
        if self._client:
            return
        # Dask is slow to import, and most commands never need it.
        from pipelines.execution.clusters import connect
        from pipelines.execution.slurm_watch import SlurmWatch

        settings = self.settings
        if (program := _SUBMITTERS.get(settings.cluster)) and not shutil.which(program):
            raise InputError(f"execution.cluster is {settings.cluster}, but `{program}` is not on PATH.")
        if not settings.one_machine and tracking_uri().startswith("sqlite:"):
            raise InputError("Workers on other machines cannot share SQLite. Point MLFLOW_TRACKING_URI at a server.")
        try:
            self._client = self._stack.enter_context(connect(settings, self._refusals))
        except OSError:
            if not settings.address:
                raise
            raise FaultError(
                f"The Dask scheduler at {settings.address} does not answer, or refused the certificate. {AGAIN}"
            ) from None
        if settings.cluster == "slurm":
            self._slurm_watch = SlurmWatch(self._client.cluster)

    def _result(self, future: Any) -> Any:
        from distributed import KilledWorker

        try:
            self._wait_for(future)
            result = future.result()
        except KilledWorker:
            raise FaultError(f"Several workers died on one task, perhaps for lack of memory. {AGAIN}") from None
        except CancelledError, OSError:
            raise FaultError(f"The connection to the Dask scheduler was lost. {AGAIN}") from None
        future.release()  # Or Dask would run the task again when its worker is lost.
        if isinstance(result, InputError | FaultError):
            raise result
        return result

    def _has_a_job(self) -> bool:
        """A limit on jobs refuses some while others wait in the queue."""
        return any(job.job_id for job in list(self._client.cluster.workers.values()))

    def _wait_for(self, future: Any) -> None:
        with Progress("cluster") as progress, self._turn_given_up():
            self._poll(future, progress)
        self._stop_if_asked()

    def _poll(self, future: Any, progress: Progress) -> None:
        worker_last_seen = time.monotonic()
        while not future.done() and not self._stopping:
            with suppress(TimeoutError):
                future.exception(_POLL_SECONDS)
                return
            if self._client.nthreads():
                worker_last_seen = time.monotonic()
            else:
                self._check_a_worker_may_come(worker_last_seen)
                progress("waiting for a worker")

    def _check_a_worker_may_come(self, worker_last_seen: float) -> None:
        if self._refusals and not self._has_a_job():
            program = _SUBMITTERS[self.settings.cluster]
            raise InputError(f"`{program}` refused the job. Check `execution.job`. It said: {self._refusals[-1]}")
        if self._slurm_watch and (job := self._slurm_watch.failed_job(worker_last_seen)):
            raise FaultError(
                f"Slurm's jobs ended before their workers started. Read the output of job {job}, by default "
                f"slurm-{job}.out, and check `execution.job`. {AGAIN}"
            )
        if time.monotonic() - worker_last_seen > 60 * self.settings.wait_minutes:
            raise FaultError(f"The cluster had no worker for {self.settings.wait_minutes:g} minutes. {AGAIN}")
