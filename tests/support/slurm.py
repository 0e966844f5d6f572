"""A fixture that runs a real Slurm of one node on the loopback address."""

import ipaddress
import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import psutil
import pytest

from tests.support.processes import free_port

PROGRAMS = ("munged", "slurmctld", "slurmd", "sbatch", "scancel", "sinfo", "squeue")
# The node claims more cores and memory than it may have, and nothing holds a job to its share.
CONFIG = """\
ClusterName=test
SlurmctldHost={host}({address})
SlurmctldPort={controller_port}
SlurmdPort={node_port}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthInfo=socket={folder}/munge.socket
SlurmUser=root
StateSaveLocation={folder}/state
SlurmdSpoolDir={folder}/spool
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdPidFile={folder}/slurmd.pid
MailProg=/bin/true
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU_Memory
SchedulerParameters=batch_sched_delay=0,sched_interval=1,sched_min_interval=0
SlurmdParameters=config_overrides
KillWait=2
NodeName=node NodeHostname={host} NodeAddr={address} CPUs=8 RealMemory=32768
PartitionName=batch Nodes=node Default=YES
"""


class Slurm:
    def __init__(self, folder):
        self.folder = folder
        self.daemons = []
        self.environment = {"PATH": os.environ["PATH"], "SLURM_CONF": str(folder / "slurm.conf")}

    def __call__(self, *command):
        """What one of Slurm's commands prints."""
        done = subprocess.run(command, env=self.environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr + self.log()
        return done.stdout

    def jobs(self, *options):
        """The ids of the jobs that wait, run or are still being stopped, unless options of `squeue` choose others."""
        return set(self("squeue", "--noheader", "--format=%i", *options).split())

    def processes(self):
        """The daemons and all that they started. A job leaves its daemon's family, so it is found by its settings."""
        found = set()
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                settings = process.environ()
                if "SLURM_JOB_ID" in settings and settings.get("SLURM_CONF") == self.environment["SLURM_CONF"]:
                    found.add(process)
                    found.update(parent for parent in process.parents() if parent.name() == "slurmstepd")
        for daemon in self.daemons:
            with suppress(psutil.Error):
                found.update([daemon, *daemon.children(recursive=True)])
        return found

    def addresses(self):
        """Each address, with its port, at which a daemon or a job listens."""
        found = set()
        for process in self.processes():
            with suppress(psutil.NoSuchProcess):
                found.update(port.laddr for port in process.net_connections() if port.status == "LISTEN")
        return found

    def log(self):
        return (self.folder / "log").read_text()

    def wait_until(self, condition):
        """The condition's first true value. The deadline only keeps a broken test from hanging."""
        deadline = time.monotonic() + 180
        while not (value := condition()):
            assert all(daemon.poll() is None for daemon in self.daemons), self.log()
            assert time.monotonic() < deadline, self.log()
            time.sleep(0.2)
        return value

    @contextmanager
    def daemon(self, *command):
        with (self.folder / "log").open("a") as log:
            process = psutil.Popen(command, cwd=self.folder, env=self.environment, stdout=log, stderr=log)
        self.daemons.append(process)
        try:
            yield
        finally:
            _kill([process])

    def stop(self):
        """Cancel every job, and kill whatever is left."""
        try:
            self("scancel", "--partition=batch")
            self.wait_until(lambda: not self.jobs())
        finally:
            _kill(self.processes())


@pytest.fixture
def slurm(monkeypatch):
    """A Slurm with no jobs and the partition `batch`, to which `sbatch` and `scancel` are pointed for one test."""
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        pytest.skip(f"{missing[0]} is not on PATH")
    if os.geteuid():
        pytest.skip("Slurm's daemons need root")
    address = _loopback_address_of_this_host()
    controller_port = free_port()
    node_port = next(port for port in iter(free_port, None) if port != controller_port)
    # Not pytest's folder, whose name can be too long for a socket.
    with tempfile.TemporaryDirectory() as name, ExitStack() as stack:
        folder = Path(name)
        host = socket.gethostname().partition(".")[0]
        (folder / "slurm.conf").write_text(
            CONFIG.format(
                host=host, address=address, controller_port=controller_port, node_port=node_port, folder=folder
            )
        )
        cluster = Slurm(folder)
        stack.enter_context(cluster.daemon(*_munge_command(folder)))
        cluster.wait_until((folder / "munge.socket").exists)
        stack.enter_context(cluster.daemon("slurmctld", "-D"))
        cluster.wait_until(cluster.addresses)
        stack.enter_context(cluster.daemon("slurmd", "-D", "-N", "node"))
        stack.callback(cluster.stop)
        cluster.wait_until(lambda: cluster("sinfo", "--noheader", "--format=%T").strip() == "idle")
        assert cluster.addresses() == {(address, controller_port), (address, node_port)}
        # Inside a job or at a site, these would override what a test asks for.
        for variable in [key for key in os.environ if key.startswith(("SLURM_", "SBATCH_", "SCANCEL_"))]:
            monkeypatch.delenv(variable)
        monkeypatch.setenv("SLURM_CONF", str(folder / "slurm.conf"))
        yield cluster


def _loopback_address_of_this_host():
    """Slurm listens either everywhere or at the address of the host's name."""
    with suppress(socket.gaierror):
        address = socket.gethostbyname(socket.gethostname())
        if ipaddress.ip_address(address).is_loopback:
            return address
    pytest.skip("this host's name does not resolve to loopback, so Slurm would listen on the network")


def _munge_command(folder):
    """`--force` lets the socket lie in a folder that other users cannot enter."""
    (folder / "munge.key").touch(0o600)
    (folder / "munge.key").write_bytes(os.urandom(128))
    files = [f"--{kind}-file={folder}/munge.{kind}" for kind in ("key", "pid", "seed")]
    return ["munged", "--foreground", "--force", f"--socket={folder}/munge.socket", *files]


def _kill(processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    psutil.wait_procs(processes, timeout=10)
