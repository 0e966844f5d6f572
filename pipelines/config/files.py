"""Reads a YAML file of settings."""

from pathlib import Path
from typing import Any

import yaml

from ml_project.errors import InputError
from ml_project.storage.addresses import CASEBOOK

_LISTS_OF_PATHS = ("data.sources", "data.labels")
_PATHS = ("data.validation_list", "data.store", "data.read.code_map", "calibration.terms")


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
    return content


def _anchored(value: Any, folder: Path) -> Any:
    """A path, or each in a list, made absolute. Addresses and SQL sources stay as they are."""
    if isinstance(value, list):
        return [_anchored(item, folder) for item in value]
    if not isinstance(value, str) or "://" in value or value == CASEBOOK:
        return value
    return str((folder / Path(value).expanduser()).resolve())


def _section(content: dict[str, Any], names: list[str]) -> dict[str, Any]:
    """Empty if it is missing or malformed. Validation names that mistake later."""
    for name in names:
        if not isinstance(content.get(name), dict):
            return {}
        content = content[name]
    return content


def read_config_file(path: Path) -> dict[str, Any]:
    """Paths in the file are relative to it. A section with nothing under it is left out."""
    content = {key: value for key, value in read_yaml(path).items() if value is not None}
    for setting in (*_LISTS_OF_PATHS, *_PATHS):
        *sections, key = setting.split(".")
        section = _section(content, sections)
        if key in section:
            needs_a_list = setting in _LISTS_OF_PATHS and not isinstance(section[key], list)
            section[key] = _anchored([section[key]] if needs_a_list else section[key], path.parent)
    return content
