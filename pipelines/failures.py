"""Turns an exception into a message and an exit code. Libraries quote rows and addresses, so theirs are not shown."""

import errno
import os
import traceback

from ml_project.errors import InputError

BAD_INPUT, FAULT, INTERRUPTED = 2, 1, 130
_AGAIN = "Finished work is kept: run the same command again."


def _chain(error: BaseException | None) -> list[BaseException]:
    return [error, *_chain(error.__cause__ or error.__context__)] if error else []


def _cause(error: BaseException) -> str | None:
    kinds = {kind.__name__ for kind in type(error).__mro__}
    code = getattr(error, "error_code", None)
    if getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT) or "disk is full" in str(error):
        return f"The disk is full. Free some space. {_AGAIN}"
    if code in ("PERMISSION_DENIED", "UNAUTHENTICATED"):
        return "The tracking server refused this account. Check MLFLOW_TRACKING_USERNAME and MLFLOW_TRACKING_PASSWORD."
    if kinds & {"NoCredentialsError", "ClientError", "EndpointConnectionError", "S3UploadFailedError"}:
        return f"S3 could not be used ({type(error).__name__}). Check the endpoint, the bucket and the keys. {_AGAIN}"
    if kinds & {"ConnectionError", "Timeout", "RetryError", "OperationalError"}:
        return f"The tracking server or its database does not answer. Check MLFLOW_TRACKING_URI. {_AGAIN}"
    if isinstance(error, OSError) and error.strerror:
        return f"{error.strerror}{f': {error.filename}' if error.filename else ''}. {_AGAIN}"
    return None


def explain(error: BaseException) -> tuple[str, int]:
    if isinstance(error, InputError):
        return str(error), BAD_INPUT
    if isinstance(error, KeyboardInterrupt):
        return f"Stopped. {_AGAIN}", INTERRUPTED
    if os.environ.get("PATHCODER_DEBUG"):
        return "".join(traceback.format_exception(error)), FAULT
    if cause := next(filter(None, map(_cause, _chain(error))), None):
        return cause, FAULT
    stack = "".join(traceback.format_tb(error.__traceback__))
    hidden = "Its message may quote a report, so only PATHCODER_DEBUG=1 shows it."
    return f"Unexpected {type(error).__name__}, at\n{stack}{hidden}", FAULT
