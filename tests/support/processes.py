"""Commands that run in the background of a test."""

import os
import shutil
import signal
import socket
import subprocess
import time
import uuid
from contextlib import contextmanager, suppress

import pytest

from tests.support.workspace import ROOT


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_until(condition, process):
    """The condition's first true value. The deadline only keeps a broken test from hanging."""
    deadline = time.monotonic() + 600
    while not (value := condition()):
        assert process.poll() is None and time.monotonic() < deadline, process.log.read_text()
        time.sleep(0.05)
    return value


@contextmanager
def background(workspace, *command):
    """A process whose output is in the file `log`. It is killed afterwards, with all that it started."""
    log = workspace.folder / f"{uuid.uuid4().hex}.log"
    with log.open("w") as out:
        process = subprocess.Popen(
            list(map(str, command)),
            cwd=workspace.folder,
            env=os.environ | workspace.env | {"PYTHONPATH": str(ROOT)},
            stdout=out,
            stderr=out,
            start_new_session=True,
        )
    process.log = log
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


@contextmanager
def serving(workspace, *command, port=None):
    """A server, at `url`, once it listens."""
    port = port or free_port()
    with background(workspace, *command, "--port", port) as process:
        process.port, process.url = port, f"http://127.0.0.1:{port}"
        wait_until(lambda: listening(port), process)
        yield process


def interrupted(workspace, *arguments):
    return background(workspace, "python", "-m", "tests.support.interrupted", *arguments)


def race(workspace, name, run_ids):
    """The exit codes of promotions that have all judged the same history before any of them writes to it."""
    meeting = workspace.folder / uuid.uuid4().hex
    meeting.mkdir()
    command = ("meet", "registry.history.Ledger.append", meeting, "promote", "--model-name", name)
    with interrupted(workspace, *command, run_ids[0]) as first, interrupted(workspace, *command, run_ids[1]) as second:
        codes = [process.wait(300) for process in (first, second)]
        assert set(codes) <= {0, 3}, first.log.read_text() + second.log.read_text()
    return codes


def in_namespaces(flags, *command, **options):
    """Run a command as root of namespaces of its own, or skip the test where there are none."""
    unshare = ["unshare", "--map-root-user", *flags]
    if not shutil.which("unshare") or subprocess.run([*unshare, "true"], capture_output=True).returncode:
        pytest.skip("this user may not make namespaces")
    done = subprocess.run([*unshare, *map(str, command)], capture_output=True, text=True, cwd=ROOT, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
