"""Reads a YAML file of settings."""

from pathlib import Path
from typing import Any

import yaml

from ml_project.errors import InputError
from ml_project.storage.addresses import CASEBOOK


class _Loader(yaml.SafeLoader):
    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        """YAML would let the second of two equal keys replace the first in silence."""
        keys = [str(key.value) for key, _ in node.value]
        if twice := next((key for key in keys if keys.count(key) > 1), None):
            raise InputError(f"The key '{twice}' is given twice in one section, from line {node.start_mark.line + 1}.")
        return super().construct_mapping(node, deep)


def read_yaml(path: Path) -> dict[str, Any]:
    try:
        content = yaml.load(path.read_bytes(), _Loader) or {}
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise InputError(f"{path} is not valid UTF-8 YAML{f' at line {mark.line + 1}' if mark else ''}.") from None
    if not isinstance(content, dict):
        raise InputError(f"{path} must hold `name: value` settings.")
    return {key: value for key, value in content.items() if value is not None}


def _anchor(value: Any, folder: Path) -> Any:
    if isinstance(value, list):
        return [_anchor(item, folder) for item in value]
    return (
        str((folder / Path(value).expanduser()).resolve())
        if isinstance(value, str) and "://" not in value and value != CASEBOOK
        else value
    )


def read_config_file(path: Path) -> dict[str, Any]:
    """Paths in the file are relative to it."""
    content = read_yaml(path)
    if isinstance(data := content.get("data"), dict):
        for key in {"sources", "labels", "validation_list", "store"}.intersection(data):
            listed = key in ("sources", "labels") and not isinstance(data[key], list)
            data[key] = _anchor([data[key]] if listed else data[key], path.parent)
    if isinstance(calibration := content.get("calibration"), dict) and "terms" in calibration:
        calibration["terms"] = _anchor(calibration["terms"], path.parent)
    return content
