"""Pathcoder in Python: read reports, code them with a promoted model, or train and promote one.

Bad input raises `InputError`, whose message names the cause and the fix. The libraries behind each function take
seconds to import, so they are imported when it is called.
"""

# Without this, inspecting a signature would look up names that are imported only for type checkers.
from __future__ import annotations

from os import PathLike, fspath
from typing import TYPE_CHECKING, Any

from ml_project import __version__
from ml_project.errors import InputError
from pipelines.config.options import ConfigSource, Location, changes
from pipelines.config.settings import build

if TYPE_CHECKING:
    import pandas as pd

    from ml_project.coder.coder import Coder
    from pipelines.jobs.run import RunResult

__all__ = ["InputError", "__version__", "load", "read", "run"]


def load(uri: str | PathLike[str] = "models:/pathcoder@production") -> Coder:
    """The model at a `models:/` or `runs:/` address, or in a folder. Its method `code` codes reports."""
    from pipelines.tracking.models import load_model

    return load_model(fspath(uri))


def read(*sources: Location, config: ConfigSource = None) -> pd.DataFrame:
    """The report table of some files, folders or `s3://` addresses, with a row for each record.

    `config` is a YAML file or a dict. It can say how to read them, and name SQL sources and a source of labels.
    """
    from pipelines.jobs.inspect import report_table_of

    return report_table_of(build(changes(config, {"data": sources})))


def run(config: ConfigSource = None, **options: Any) -> RunResult:
    """Train, distil, calibrate and test a student, and promote it if it passes the gates.

    `config` is a YAML file or a dict. The options are those of `pathcoder run`: `data`, `holdout`, `recipe`,
    `members`, `seed`, `advisory` and `model_name`.
    """
    from pipelines.jobs import run as main_job

    return main_job.run(build(changes(config, options)))
