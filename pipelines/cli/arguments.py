"""Command-line arguments as changes to the config."""

import os
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ml_project.storage.addresses import Source, SqlSource
from pipelines.config.options import OPTIONS, changes
from pipelines.config.settings import Config, build, validated


def _given(path: str | None) -> bool:
    """`mlflow run` turns a path parameter that was left out into an empty temporary folder."""
    if not path:
        return False
    is_a_placeholder = "MLFLOW_RUN_ID" in os.environ and Path(path).is_dir() and not any(Path(path).iterdir())
    return not is_a_placeholder


def config_file(arguments: Namespace) -> str | None:
    return arguments.config if _given(arguments.config) else None


def options(arguments: Namespace) -> dict[str, Any]:
    """The options that change the config. An empty one was not given."""
    given = {name: value for name, value in vars(arguments).items() if value and name in OPTIONS}
    return given | {name: list(filter(_given, given[name])) for name in ("data", "labels") if name in given}


def config_of(arguments: Namespace, inherited: Config | None = None) -> Config:
    return build(changes(config_file(arguments), options(arguments)), inherited)


def inputs(arguments: Namespace, config: Config) -> Iterator[Source | None]:
    """All that the config reads, and the config file's own inputs that the options took the place of."""
    for one in (config, build(changes(config_file(arguments), {}))):
        data = one.data
        yield from (*data.sources, *data.labels, data.validation_list, data.read.code_map, one.calibration.terms)


def destination(out: str) -> Source:
    """`sql:VARIABLE:TABLE` is a table in the database whose URL is in that environment variable."""
    if not out.startswith("sql:"):
        return out
    variable, _, table = out.removeprefix("sql:").partition(":")
    source: SqlSource = validated(SqlSource, {"url_env": variable, "table": table}, "destination sql:VARIABLE:TABLE")
    return source
