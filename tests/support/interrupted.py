"""Runs `pathcoder` with one of its functions interrupted, so that no test depends on timing.

`kill FUNCTION N ARGUMENT...` dies of SIGKILL on the Nth call. `meet FUNCTION FOLDER ARGUMENT...` holds the first
call until a second process has got as far.
"""

import os
import signal
import sys
import time
from itertools import count
from pathlib import Path
from pkgutil import resolve_name

from pipelines.cli import main


def kill(call, fatal):
    if call == int(fatal):
        os.kill(os.getpid(), signal.SIGKILL)


def meet(call, folder):
    Path(folder, str(os.getpid())).touch()
    while len(list(Path(folder).iterdir())) < 2:
        time.sleep(0.001)


def run(how, target, option, *arguments):
    owner, _, name = target.rpartition(".")
    original, calls = getattr(resolve_name(owner), name), count(1)

    def interrupted(*args, **kwargs):
        {"kill": kill, "meet": meet}[how](next(calls), option)
        return original(*args, **kwargs)

    setattr(resolve_name(owner), name, interrupted)
    return main(arguments)


if __name__ == "__main__":
    sys.exit(run(*sys.argv[1:]))
