"""A fault must stop the command with exit code 1 and no output. It is never a bad record."""

import hashlib
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlparse

import pandas as pd
import pytest

from ml_project.errors import FaultError
from ml_project.reading.formats import delimited
from ml_project.reading.sources import s3_objects
from pipelines.cli import main

ROWS = 50_000
EXPORT = ("report_id,text\n" + "".join(f"{number},report {number}\n" for number in range(ROWS))).encode()


class UnreliableS3(BaseHTTPRequestHandler):
    """One bucket. The server's `fault` is asked before each download for an error's name, or a number of bytes."""

    def do_HEAD(self):
        content = self.server.objects.get(self.key)
        self.start(404 if content is None else 200, content or b"", self.etag(content or b""))

    def do_GET(self):
        if not self.key:
            entries = (
                f"<Contents><Key>{key}</Key><Size>{len(content)}</Size><ETag>{self.etag(content)}</ETag></Contents>"
                for key, content in self.server.objects.items()
            )
            return self.answer(200, f"<ListBucketResult>{''.join(entries)}</ListBucketResult>".encode())
        self.server.downloads += 1
        fault = self.server.fault(self.server.downloads)
        content = self.server.objects[self.key]
        if self.headers["If-Match"] != self.etag(content):
            return self.answer(412, b"<Error><Code>PreconditionFailed</Code></Error>")
        if isinstance(fault, str):
            return self.answer(400, f"<Error><Code>{fault}</Code></Error>".encode())
        start = int(self.headers.get("Range", "bytes=0-")[len("bytes=") : -1])
        return self.answer(206 if start else 200, content[start:], fault)

    @property
    def key(self):
        return urlparse(self.path).path.removeprefix("/bucket").lstrip("/")

    def etag(self, content):
        return f'"{hashlib.sha256(content).hexdigest()}"'

    def start(self, status, body, etag=""):
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("ETag", etag)
        self.end_headers()

    def answer(self, status, body, sent=None):
        self.start(status, body)
        self.wfile.write(body[:sent])

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr(s3_objects, "RETRY_SECONDS", (0, 0))
    with ThreadingHTTPServer(("127.0.0.1", 0), UnreliableS3) as server:
        server.objects = {"in/a.csv": EXPORT}
        server.downloads = 0
        monkeypatch.setenv("AWS_ENDPOINT_URL", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.fixture
def inspect(tmp_path, capsys):
    """The rows that the command wrote or, if it exited with 1 and wrote nothing, its message."""

    def inspect(source):
        code = main(["inspect", source, "--out", str(tmp_path / "out.parquet")])
        if code == 0:
            return pd.read_parquet(tmp_path / "out.parquet")
        assert code == 1 and not list(tmp_path.iterdir())
        return capsys.readouterr().err

    return inspect


@pytest.mark.parametrize("source", ["s3://bucket/in/", "s3://bucket/in/a.csv"])
def test_a_download_that_breaks_off_is_taken_up_again(server, inspect, source):
    server.fault = lambda number: "ExpiredToken" if number == 2 else 400_001
    assert list(inspect(source).text) == [f"report {number}" for number in range(ROWS)]
    assert server.downloads == 4


def test_a_download_that_cannot_be_finished(server, inspect):
    server.objects["in/b.txt"] = b"report"
    server.fault = lambda number: 200_000 if number == 1 else 0
    assert "could not be read from S3" in inspect("s3://bucket/in/")


def test_a_token_that_expires(server, inspect):
    server.objects = {f"in/{number}.txt": b"report" for number in range(100)}
    server.fault = lambda number: "ExpiredToken" if number > 10 else None
    assert "ExpiredToken" in inspect("s3://bucket/in/")


def test_an_object_that_is_replaced_meanwhile(server, inspect):
    def replace(number):
        server.objects["in/a.csv"] = EXPORT + b"more" * (number - 1)
        return 200_000

    server.fault = replace
    assert "changed" in inspect("s3://bucket/in/")


@pytest.mark.parametrize(
    "change",
    [
        lambda folder: (folder / "a.csv").write_bytes(EXPORT[:100]),
        lambda folder: (folder / "a.csv").write_bytes(EXPORT + b"more,rows\n"),
        lambda folder: (folder / "b.txt").unlink(),
    ],
    ids=["cut", "grown", "removed"],
)
def test_a_file_that_changes_while_it_is_read(read, save, tmp_path, monkeypatch, change):
    find_layout = delimited._find_layout
    monkeypatch.setattr(delimited, "_find_layout", lambda *given: (change(tmp_path), find_layout(*given))[1])
    save("a.csv", EXPORT)
    save("b.txt", "report")
    with pytest.raises(FaultError, match="changed"):
        read(tmp_path)


CAPPED = """import resource, sys, psutil
import pipelines.jobs.inspect, ml_project.reading.formats.parquet
from pipelines.cli import main
cap = psutil.Process().memory_info().vms + 150_000_000
resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
sys.exit(main(sys.argv[1:]))"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not enforce the cap")
def test_running_out_of_memory(save, tmp_path):
    save("in/a.json", "[" + "[]," * 9_000_000 + "[]]")
    save("in/b.txt", "report")
    command = [sys.executable, "-c", CAPPED, "inspect", tmp_path / "in", "--out", tmp_path / "out.csv"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[4])
    assert done.returncode == 1 and "not enough memory" in done.stderr
    assert not (tmp_path / "out.csv").exists()
