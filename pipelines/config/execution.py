"""Where members, folds and trials run."""

from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from pydantic import Field, PositiveFloat, PositiveInt, model_validator

from ml_project.settings import Settings

_JOBS = 8
# Dask would also take the key itself, and settings are logged.
AbsolutePath = Annotated[str, Field(pattern=r"^/[^\n]+$")]


class TlsSettings(Settings):
    ca: AbsolutePath
    """The file with the certificate of the authority that signed every party's own."""
    cert: AbsolutePath
    """The file with this party's certificate."""
    key: AbsolutePath
    """The file with its private key."""


class JobSettings(Settings):
    cores: PositiveInt = 4
    """Cores of one job, which runs one worker."""
    memory: Annotated[str, Field(pattern=r"^\d+(\.\d+)? ?[MGT]i?B$")] = "8GiB"
    """Memory of one job."""
    hours: PositiveInt = 12
    """The longest that a job may run."""
    gpu: bool = False
    """Ask for one GPU for each job."""
    queue: str | None = None
    """The Slurm partition or LSF queue."""
    account: str | None = None
    """The Slurm account or LSF project that is charged."""
    interface: str | None = None
    """The network interface that the scheduler and the workers listen on, such as `ib0`."""
    directives: tuple[str, ...] = ()
    """More options for `sbatch` or `bsub`."""
    prologue: tuple[str, ...] = ()
    """Shell lines to run before the worker, such as `module load`. They are logged, so they must hold no secret."""


class ExecutionSettings(Settings):
    cluster: Literal["in-process", "local", "scheduler", "slurm", "lsf"] = "in-process"
    """One task after another, worker processes on this machine, a running Dask scheduler, or batch jobs."""
    workers: PositiveInt | None = None
    """Local workers, by default one for each GPU or else for every two cores; or batch jobs, by default 8."""
    address: Annotated[str, Field(pattern=r"^(tls|tcp)://[^@/\s]+:\d+$")] | None = None
    """The running scheduler, as `tls://HOST:PORT`; `tcp://` is allowed on loopback only."""
    tls: TlsSettings | None = None
    """Certificates. A cluster that Pathcoder starts makes temporary ones if these are left out."""
    job: JobSettings = JobSettings()
    """What each Slurm or LSF job asks for."""
    wait_minutes: PositiveFloat = 60
    """Give up after this long with no worker."""

    @property
    def most_jobs(self) -> int:
        return self.workers or _JOBS

    @property
    def one_machine(self) -> bool:
        if self.address:
            return urlsplit(self.address).hostname in ("127.0.0.1", "::1", "localhost")
        return self.cluster in ("in-process", "local")

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if (self.cluster == "scheduler") != bool(self.address):
            raise ValueError("`cluster: scheduler` and `address` go together")
        if self.workers and self.cluster in ("in-process", "scheduler"):
            raise ValueError("`workers` needs `cluster: local`, `slurm` or `lsf`")
        if self.address and self.address.startswith("tls://") != bool(self.tls):
            raise ValueError("a tls:// address and `tls` go together")
        if self.address and not self.tls and not self.one_machine:
            raise ValueError("whoever reaches a scheduler without TLS can run code on its workers; use tls://")
        return self
