"""Values at a path within a FHIR resource, which may lack any part or give it another shape."""

from collections.abc import Iterator
from typing import Any

from ml_project.reading.records.raw import cell_text

Resource = dict[str, Any]


def all_at(value: object, *path: str) -> Iterator[Any]:
    """All that lies at the end of a path, through lists. What has another shape than expected gives nothing."""
    if isinstance(value, list):
        for item in value:
            if not isinstance(item, list):
                yield from all_at(item, *path)
    elif not path:
        if value is not None:
            yield value
    elif isinstance(value, dict):
        yield from all_at(value.get(path[0]), *path[1:])


def text_at(value: object, *path: str) -> str:
    return next((cell_text(one) for one in all_at(value, *path) if not isinstance(one, dict) and one != ""), "")
