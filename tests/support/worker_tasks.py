"""Tasks for workers, which cannot import a test module."""

import os
import time


def process(_):
    return os.getpid()


def threads(_):
    from ml_project.kernels.threads import thread_count

    return thread_count()


def meet(paths):
    own, other = paths
    own.touch()
    for _ in range(1000):
        if other.exists():
            return other.name
        time.sleep(0.02)
    return None


def fail(error):
    raise error


def stop(target):
    os.kill(*target)
