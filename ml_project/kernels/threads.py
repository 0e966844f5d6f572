"""Runs a kernel on several cores.

Numba's own pools either abort under concurrent callers or break after a fork; plain threads do neither.
"""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any

import numba

# Beyond this a batch has too little work to share. More cores are better spent on more members.
MOST_THREADS = 8
_WORTH_SLICING = 32
"""Fewer items are done sooner than other threads wake."""


@cache
def thread_count() -> int:
    """The cores that this process may use: `NUMBA_NUM_THREADS`, by default all that it is pinned to."""
    return min(numba.config.NUMBA_NUM_THREADS, MOST_THREADS)  # type: ignore[attr-defined]


@cache
def _pool() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(thread_count(), thread_name_prefix="kernel")


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_pool.cache_clear)


def spread(work: Callable[..., None], *arguments: Any) -> None:
    """Call `work(part, parts, *arguments)` for every part at once."""
    parts = thread_count()
    others = [_pool().submit(work, part, parts, *arguments) for part in range(1, parts)]
    try:
        work(0, parts, *arguments)
    finally:
        for other in others:
            other.result()


def in_parallel(function: Callable[[Any], Any], items: Any) -> list[Any]:
    """The function's results for consecutive slices of the items, a slice to a core."""
    if len(items) < _WORTH_SLICING:
        return [function(items)]
    results = [None] * thread_count()

    def work(part: int, parts: int) -> None:
        results[part] = function(items[len(items) * part // parts : len(items) * (part + 1) // parts])

    spread(work)
    return results
