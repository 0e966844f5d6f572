"""Fixtures that run real servers on the loopback address."""

import os
import shutil
import socket
import subprocess
import time
import urllib.request

import pytest


@pytest.fixture(scope="session")
def minio(tmp_path_factory):
    """The address of a MinIO server that takes the test keys in the environment."""
    program = shutil.which("minio")
    if not program:
        pytest.skip("minio is not on PATH")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    folder = tmp_path_factory.mktemp("minio")
    environment = {
        "HOME": str(folder),
        "PATH": os.environ["PATH"],
        "MINIO_ROOT_USER": os.environ["AWS_ACCESS_KEY_ID"],
        "MINIO_ROOT_PASSWORD": os.environ["AWS_SECRET_ACCESS_KEY"],
        "MINIO_UPDATE": "off",
        "MINIO_BROWSER": "off",
        "MINIO_CALLHOME_ENABLE": "off",
    }
    command = [program, "server", "--quiet", "--address", address, str(folder / "data")]
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as server:
        try:
            _wait_until_ready(server, f"http://{address}/minio/health/cluster")
            yield f"http://{address}"
        finally:
            server.kill()


@pytest.fixture
def s3_server(minio, monkeypatch):
    """The address of an S3 server, to which boto3 and MLflow are pointed for one test."""
    monkeypatch.setenv("AWS_ENDPOINT_URL", minio)
    monkeypatch.setenv("MLFLOW_S3_ENDPOINT_URL", minio)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    return minio


def _wait_until_ready(server, url):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    deadline = time.monotonic() + 60
    while server.poll() is None and time.monotonic() < deadline:
        try:
            direct.open(url, timeout=5).close()
            return
        except OSError:
            time.sleep(0.05)
    pytest.fail("minio did not start")
