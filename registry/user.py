"""Who runs a command, for the record."""

import getpass
import os


def who() -> str:
    try:
        return os.environ.get("MLFLOW_TRACKING_USERNAME") or getpass.getuser()
    except KeyError, OSError:  # A container may run under a user id that has no name.
        return f"uid {os.getuid()}"
