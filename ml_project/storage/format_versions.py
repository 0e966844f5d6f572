"""Versions of what Pathcoder stores. A change to a layout needs a new number and a tested migration."""

import json
from pathlib import Path
from typing import Any

from ml_project.errors import InputError

VERSIONS = {
    "prepared data": 1,
    "soft labels": 1,
    "model": 1,
    "certificate": 1,
    "step record": 1,
    "history": 1,
}


def dumps(kind: str, content: dict[str, Any]) -> str:
    return json.dumps({"format": VERSIONS[kind], **content}, allow_nan=False)


def loads(kind: str, text: str | bytes) -> dict[str, Any]:
    content = json.loads(text)
    if (found := content.pop("format", None)) != VERSIONS[kind]:
        raise InputError(
            f"This {kind} has format {found}, and this Pathcoder reads format {VERSIONS[kind]}. Upgrade Pathcoder."
        )
    return content


def write(kind: str, path: Path, content: dict[str, Any]) -> None:
    path.write_text(dumps(kind, content), "utf-8")


def read(kind: str, path: Path) -> dict[str, Any]:
    return loads(kind, path.read_bytes())
