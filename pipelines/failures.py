"""Turns an exception into a message and an exit code. Libraries quote rows and addresses, so theirs are not shown."""

import errno
import os
import re
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from ml_project.errors import FaultError, InputError

# Exit codes.
BAD_INPUT = 2
FAULT = 1
INTERRUPTED = 130

AGAIN = "Finished work is kept: run the same command again."
# SQLite, NumPy, shutil and MLflow's downloads say it only in words.
_FULL = re.compile(r"disk is full|No space left on device|Disk quota exceeded|\d+ requested and \d+ written")
_S3_ERRORS = {"BotoCoreError", "ClientError", "S3UploadFailedError"}
_NO_ANSWER = {"ConnectionError", "ChunkedEncodingError", "Timeout", "RetryError", "OperationalError"}


def without_credentials(text: str) -> str:
    without_accounts = re.sub(r"(?<=://)\S*@", "", text)
    return re.sub(r"(?i)((?:password|pwd|token|secret)=)[^&;\s]+", r"\1***", without_accounts)


def _chain(error: BaseException | None) -> list[BaseException]:
    return [error, *_chain(error.__cause__ or error.__context__)] if error else []


def _cause(error: BaseException) -> str | None:
    kinds = {kind.__name__ for kind in type(error).__mro__}
    code = getattr(error, "error_code", None)
    number = getattr(error, "errno", None)
    status = getattr(getattr(error, "response", None), "status_code", 0)
    if number in (errno.ENOSPC, errno.EDQUOT) or _FULL.search(str(error)):
        return f"The disk is full. Free some space for the data store, MLflow and TMPDIR. {AGAIN}"
    if isinstance(error, MemoryError):
        return f"There is not enough memory. Free some, or raise this job's limit. {AGAIN}"
    if code == "UNAUTHENTICATED" or status == 401:
        return "The tracking server wants an account. Check MLFLOW_TRACKING_USERNAME and MLFLOW_TRACKING_PASSWORD."
    if code == "PERMISSION_DENIED" or status == 403:
        return "The tracking server does not let this account do that. docs/deployment.md lists the rights needed."
    if kinds & _S3_ERRORS:
        return f"S3 could not be used ({type(error).__name__}). Check the endpoint, the bucket and the keys. {AGAIN}"
    if status >= 500 or ("MlflowException" in kinds and re.search(r"too many 5\d\d|while downloading", str(error))):
        return f"The tracking server or its artifact store failed. Check the server's log. {AGAIN}"
    if kinds & _NO_ANSWER and number != errno.EPIPE:
        return f"The tracking server or its database does not answer. Check MLFLOW_TRACKING_URI. {AGAIN}"
    if isinstance(error, OSError) and isinstance(number, int):
        which = f": {error.filename}" if error.filename else ""
        return f"{os.strerror(number)}{which}. {AGAIN}"
    return None


def explain(error: BaseException) -> tuple[str, int]:
    if isinstance(error, InputError):
        return str(error), BAD_INPUT
    if isinstance(error, FaultError):
        return str(error), FAULT
    if isinstance(error, KeyboardInterrupt):
        return f"Stopped. {AGAIN}", INTERRUPTED
    if os.environ.get("PATHCODER_DEBUG"):
        return without_credentials("".join(traceback.format_exception(error))), FAULT
    if cause := next(filter(None, map(_cause, _chain(error))), None):
        return cause, FAULT
    stack = "".join(traceback.format_tb(error.__traceback__))
    hidden = "Its message may quote a report, so only PATHCODER_DEBUG=1 shows it."
    return f"Unexpected {type(error).__name__}, at\n{stack}{hidden}", FAULT


@contextmanager
def dispensable(what: str) -> Iterator[None]:
    """For what is only shown to people: a bug there must not stop the work. A fault of the machines still does."""
    try:
        yield
    except Exception as error:
        if isinstance(error, FaultError) or any(map(_cause, _chain(error))):
            raise
        print(f"{what} could not be made, which changes no result. {explain(error)[0]}", file=sys.stderr)
