"""Runs independent tasks through Dask."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pipelines.execution_settings import ExecutionSettings


class Executor:
    """One for a whole command. Tasks must be idempotent, and take and return small records."""

    def __init__(self, settings: ExecutionSettings) -> None:
        self.settings = settings

    def map(self, function: Callable[[Any], Any], tasks: Sequence[Any]) -> list[Any]:
        import dask

        delayed = [
            dask.delayed(partial(function, task))(dask_key_name=f"task-{n:07d}")
            for n, task in enumerate(tasks)
        ]
        return list(dask.compute(*delayed, scheduler="synchronous"))

    def close(self) -> None:
        pass
