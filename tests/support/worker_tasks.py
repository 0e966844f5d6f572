"""Tasks for workers, which cannot import a test module."""

import os


def process(_):
    return os.getpid()


def threads(_):
    from ml_project.kernels.threads import thread_count

    return thread_count()


def fail(error):
    raise error


def stop(target):
    os.kill(*target)
