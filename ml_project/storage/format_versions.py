"""Versions of what Pathcoder stores. A change to a layout needs a new number and a tested migration."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from ml_project.errors import InputError

Content = dict[str, Any]
Migrations = Mapping[int, Callable[[Content], Content]]
"""For each earlier format that needs it, a function from its content to that of the next format."""

VERSIONS = {
    "prepared data": 2,
    "soft labels": 1,
    "weights": 2,
    "model": 3,
    "certificate": 1,
    "step record": 2,
    "step result": 1,
    "history": 2,
    "casebook": 2,
}


def readable(kind: str, found: object) -> int:
    """The format that was found, unless this Pathcoder does not know it."""
    if not isinstance(found, int) or not 1 <= found <= VERSIONS[kind]:
        raise InputError(
            f"This {kind} has format {found}, and this Pathcoder reads up to format {VERSIONS[kind]}. "
            "Upgrade Pathcoder."
        )
    return found


def dumps(kind: str, content: Content) -> str:
    return json.dumps({"format": VERSIONS[kind], **content}, allow_nan=False)


def loads(kind: str, text: str | bytes, migrations: Migrations | None = None) -> Content:
    """The content, in the present format."""
    content: Content = json.loads(text)
    for version in range(readable(kind, content.pop("format", None)), VERSIONS[kind]):
        if migrations and version in migrations:
            content = migrations[version](content)
    return content


def write(kind: str, path: Path, content: Content) -> None:
    path.write_text(dumps(kind, content), "utf-8")


def read(kind: str, path: Path, migrations: Migrations | None = None) -> Content:
    return loads(kind, path.read_bytes(), migrations)
