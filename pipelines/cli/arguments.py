"""Command-line arguments as changes to the config."""

import os
from argparse import Namespace
from pathlib import Path
from typing import Any

from ml_project.storage.addresses import Source, SqlSource
from pipelines.config.settings import merge, read_config_file, validated


def _given(path: str | None) -> bool:
    """`mlflow run` turns a path parameter that was left out into an empty temporary folder."""
    return bool(path) and not (
        "MLFLOW_RUN_ID" in os.environ and Path(str(path)).is_dir() and not any(Path(str(path)).iterdir())
    )


def _located(paths: list[str] | None) -> list[str]:
    return [path if "://" in path else str(Path(path).absolute()) for path in paths or () if _given(path)]


def changes(arguments: Namespace) -> dict[str, Any]:
    """The config file, and on top of it the options. An empty option is one that was not given."""
    given = {name: value for name, value in vars(arguments).items() if value}
    options: dict[str, Any] = {
        name: given[name] for name in ("holdout", "recipe", "seed", "model_name") if name in given
    }
    if "members" in given:
        options["ensemble"] = {"members": given["members"]}
    if advisory := " ".join(given.get("advisory", ())).replace(",", " ").split():
        options["advisory"] = advisory
    data = {"sources": _located(given.get("data")), "labels": _located(given.get("labels"))}
    if any(data.values()):
        options["data"] = {name: paths for name, paths in data.items() if paths}
    return merge(read_config_file(Path(given["config"]).absolute()) if _given(given.get("config")) else {}, options)


def destination(out: str) -> Source:
    """`sql:VARIABLE:TABLE` is a table in the database whose URL is in that environment variable."""
    if not out.startswith("sql:"):
        return out
    variable, _, table = out.removeprefix("sql:").partition(":")
    source: SqlSource = validated(SqlSource, {"url_env": variable, "table": table}, "destination sql:VARIABLE:TABLE")
    return source
