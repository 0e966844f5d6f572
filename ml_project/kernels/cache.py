"""Keeps compiled kernels in the user's cache folder, under a digest of their source.

Numba's default is a folder beside the source. A model carries its own copy of the code, so each download
would compile again, write into the model, and trust whatever compiled code came with it.
"""

import hashlib
import tempfile
from pathlib import Path
from typing import Any

from numba import config
from numba.core.caching import CacheImpl, UserWideCacheLocator

_KERNELS = Path(__file__).parent
# Numba itself notices a change to a kernel's own file, but not to the files that it inlines.
_ALL_SOURCE = b"".join(path.read_bytes() for path in sorted(_KERNELS.rglob("*.py")))


class Locator(UserWideCacheLocator):
    @classmethod
    def get_suitable_cache_subpath(cls, py_file: str) -> str:
        return "pathcoder-" + hashlib.sha256(_ALL_SOURCE + Path(py_file).read_bytes()).hexdigest()[:24]

    @classmethod
    def from_function(cls, py_func: Any, py_file: str) -> Any:
        ours = py_func.__module__.startswith("ml_project.")
        return super().from_function(py_func, py_file) if ours else None


def _is_writable(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return False
    return True


def install() -> bool:
    """Unless the user has told Numba where to keep its cache. False if there is nowhere to keep one."""
    if config.CACHE_DIR:  # type: ignore[attr-defined]
        return _is_writable(Path(config.CACHE_DIR))  # type: ignore[attr-defined]
    CacheImpl._locator_classes.insert(0, Locator)
    folder = Path(Locator(install, __file__).get_cache_path()).parent
    # It is relative for a user who has no home.
    return folder.is_absolute() and _is_writable(folder)
