"""One digest of the rules and terms that decide which codes are accepted."""

from functools import cache
from pathlib import Path

from ml_project.storage.digests import digest_of

_LIBRARY = Path(__file__).parents[1]
_RULES = ("selection/**/*.py", "kernels/language/*.py", "tasks/anatomy.py", "tasks/terms/*.py", "tasks/terms/*.csv")


@cache
def checks_digest() -> str:
    """Of their source, so that nobody has to remember to raise a version."""
    files = (path for pattern in _RULES for path in _LIBRARY.glob(pattern))
    return digest_of({path.relative_to(_LIBRARY).as_posix(): path.read_text("utf-8") for path in files})
