"""Objects on S3. A download that breaks off is taken up again; one that cannot be finished is a fault."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import IO, Any

from ml_project.errors import FaultError, InputError
from ml_project.reading.sources.input_file import forward
from ml_project.storage import s3

# The waits before each new try, counted from the last byte that came.
RETRY_SECONDS = (0.2, 1.0, 4.0)
_TEMPORARY = ("ExpiredToken", "TokenRefreshRequired", "RequestTimeout", "SlowDown")
_CHANGED = ("PreconditionFailed", "NoSuchKey")


class _Bucket:
    def __init__(self, uri: str) -> None:
        self.uri = uri
        self.name, self.key = s3.split(uri)
        self.client = s3.client()


@dataclass(frozen=True)
class S3Object:
    bucket: _Bucket
    key: str
    name: str
    size: int
    etag: str

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        with closing(_Download(self)) as download:
            yield forward(download)


def find(uri: str) -> S3Object | Iterator[S3Object]:
    """The one object that is named, or those under the prefix."""
    with _while_finding(uri):
        bucket = _Bucket(uri)
        key = bucket.key
        if key and not key.endswith("/"):
            try:
                head = bucket.client.head_object(Bucket=bucket.name, Key=key)
                return S3Object(bucket, key, key.rpartition("/")[2], head["ContentLength"], head["ETag"])
            except bucket.client.exceptions.ClientError as error:
                # An answer to HEAD has no body, so only the listing can say what was wrong.
                if _cause(error) not in ("400", "403", "404"):
                    raise
            key += "/"
        # All pages are listed now, while a refusal can still only mean a wrong address or key.
        pages = bucket.client.get_paginator("list_objects_v2").paginate(Bucket=bucket.name, Prefix=key)
        objects = [
            S3Object(bucket, item["Key"], item["Key"].removeprefix(key), item["Size"], item["ETag"])
            for page in pages
            for item in page.get("Contents", ())
            if not item["Key"].endswith("/")
        ]
    return iter(objects)


class _Download:
    """botocore does not retry a body that breaks off, so this asks for the rest of the same version."""

    def __init__(self, wanted: S3Object) -> None:
        self._wanted = wanted
        self._done = 0
        self._body: Any = None

    def read(self, size: int) -> bytes:
        from botocore.exceptions import BotoCoreError, ClientError

        waits = iter(RETRY_SECONDS)
        while self._done < self._wanted.size:
            try:
                self._body = self._body or self._ask()
                if data := self._body.read(size):
                    self._done += len(data)
                    return data
                cause = "it ended early"
            except (BotoCoreError, ClientError) as error:
                cause = _cause(error)
            self.close()
            self._wait_or_give_up(cause, next(waits, None))
        return b""

    def close(self) -> None:
        if self._body:
            self._body.close()
        self._body = None

    def _ask(self) -> Any:
        wanted = self._wanted
        rest = {"Range": f"bytes={self._done}-"} if self._done else {}
        answer = wanted.bucket.client.get_object(Bucket=wanted.bucket.name, Key=wanted.key, IfMatch=wanted.etag, **rest)
        return answer["Body"]

    def _wait_or_give_up(self, cause: str, seconds: float | None) -> None:
        bucket = self._wanted.bucket
        if cause in _CHANGED:
            raise FaultError(f"{bucket.uri} changed while it was being read. Run the same command again.")
        if seconds is None:
            raise _fault(bucket.uri, cause)
        time.sleep(seconds)
        bucket.client = s3.client()  # which reads the credentials again, in case they have been renewed


@contextmanager
def _while_finding(uri: str) -> Iterator[None]:
    from botocore.exceptions import BotoCoreError, ClientError, ConnectionError, HTTPClientError

    try:
        yield
    except (BotoCoreError, ClientError) as error:
        server_failed = isinstance(error, ClientError) and error.response["ResponseMetadata"]["HTTPStatusCode"] >= 500
        if server_failed or isinstance(error, ConnectionError | HTTPClientError) or _cause(error) in _TEMPORARY:
            raise _fault(uri, _cause(error)) from None
        raise InputError(
            f"{uri} cannot be read from S3 ({_cause(error)}). Check the address, AWS_ACCESS_KEY_ID, "
            "AWS_SECRET_ACCESS_KEY and AWS_ENDPOINT_URL; "
            "to use an instance role, set AWS_EC2_METADATA_DISABLED=false"
        ) from None


def _cause(error: Exception) -> str:
    return (getattr(error, "response", None) or {}).get("Error", {}).get("Code") or type(error).__name__


def _fault(uri: str, cause: str) -> FaultError:
    return FaultError(
        f"{uri} could not be read from S3 to its end ({cause}). "
        "Check the connection, AWS_ENDPOINT_URL and the credentials, then run the same command again."
    )
