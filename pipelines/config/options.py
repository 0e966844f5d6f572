"""A config file and the options beside it, as the changes that they make to the config."""

from collections.abc import Mapping, Sequence
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from ml_project.errors import InputError
from ml_project.storage.addresses import CASEBOOK, SqlSource
from pipelines.config.files import read_config_file
from pipelines.config.settings import merge

Location = str | PathLike[str] | SqlSource
ConfigSource = str | PathLike[str] | Mapping[str, Any] | None
_TOP_LEVEL = ("holdout", "recipe", "seed", "model_name")
OPTIONS = ("data", "labels", "members", "advisory", *_TOP_LEVEL)


def _located(source: Location) -> str | dict[str, Any]:
    if isinstance(source, SqlSource):
        return source.model_dump()
    if not isinstance(source, str | PathLike):
        raise InputError(f"A source is a path or an s3:// address, not a {type(source).__name__}. Save it as a file.")
    return fspath(source) if "://" in fspath(source) or source == CASEBOOK else str(Path(source).absolute())


def _listed(value: Any) -> Sequence[Any]:
    return value if isinstance(value, list | tuple) else [value]


def changes(config: ConfigSource, options: Mapping[str, Any]) -> dict[str, Any]:
    """The config, and on top of it the options. An option that is None was not given."""
    if unknown := [name for name in options if name not in OPTIONS]:
        raise InputError(f"There is no option `{unknown[0]}`. Give {', '.join(OPTIONS)}, or set it in the config.")
    given = {name: value for name, value in options.items() if value is not None}
    changed = {name: given[name] for name in _TOP_LEVEL if name in given}
    if "members" in given:
        changed["ensemble"] = {"members": given["members"]}
    if advisory := " ".join(_listed(given.get("advisory", ()))).replace(",", " ").split():
        changed["advisory"] = advisory
    for option, setting in (("data", "sources"), ("labels", "labels")):
        if sources := list(map(_located, _listed(given.get(option, ())))):
            changed.setdefault("data", {})[setting] = sources
    if isinstance(config, str | PathLike):
        config = read_config_file(Path(config).absolute())
    return merge(dict(config or {}), changed)
