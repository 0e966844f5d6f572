"""The one config: a recipe's defaults, then a YAML file, then the command line."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

import yaml
from pydantic import BaseModel, Field, ValidationError, model_validator

from ml_project.data.settings import DataSettings, TextSettings
from ml_project.ensemble.settings import Method
from ml_project.errors import InputError
from ml_project.tasks.catalogue import TASKS
from pipelines.config.execution import ExecutionSettings
from pipelines.config.recipes import RECIPES

MODEL_NAME = r"^[A-Za-z0-9][A-Za-z0-9_.-]{0,99}$"
_NOT_TASKS = {
    *("text", "report_id", "patient_id", "tumor_id", "registry", "facility", "date", "year", "problem"),
    *("decision", "reason", "model_digest", "audit", "labels", "patient", "fingerprint", "whole_report"),
}


class Config(Method):
    recipe: Literal["cross-registry", "paper", "bagging"] = "cross-registry"
    """The defaults that this config starts from."""
    holdout: Annotated[str, Field(coerce_numbers_to_str=True)] = ""
    """What is kept for the final test: a registry, `facility:NAME`, `date:2017` (from then on), or `all`."""
    promote_holdout: Annotated[str, Field(coerce_numbers_to_str=True)] = ""
    """With `holdout: all`, the registry whose rotation gives the student to promote. By default the last by name."""
    model_name: Annotated[str, Field(pattern=MODEL_NAME)] = "pathcoder"
    """The registered model."""
    advisory: tuple[str, ...] = ()
    """Tasks that are predicted, never accepted, and not gated."""
    data: DataSettings = DataSettings()
    """The reports and their labels."""
    text: TextSettings = TextSettings()
    """How text becomes tokens."""
    execution: ExecutionSettings = ExecutionSettings()
    """Where members, folds and trials run."""

    @property
    def candidate_tasks(self) -> list[str]:
        return list(dict.fromkeys(self.data.tasks or (task.name for task in TASKS if task.learned_by_default)))

    def check_tasks(self, tasks: list[str]) -> None:
        for key, named in (
            ("advisory", self.advisory),
            ("calibration.required", self.calibration.required or ()),
        ):
            if unknown := [task for task in named if task not in tasks]:
                raise InputError(f"{key} names {', '.join(unknown)}, but the tasks are {', '.join(tasks)}.")

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        needs_validation = self.training.patience or self.calibration.scores == "validation"
        if needs_validation and not self.training.validation_share:
            raise ValueError("training.patience and calibration.scores: validation need a training.validation_share")
        if taken := _NOT_TASKS.intersection(self.candidate_tasks):
            raise ValueError(f"a task cannot be named {min(taken)}; rename it in data.read.columns")
        if self.data.tasks == () or self.calibration.required == ():
            raise ValueError("data.tasks and calibration.required cannot be empty; leave them out for the default")
        return self


def merge(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for key, value in changes.items():
        if isinstance(merged.get(key), dict) and isinstance(value, dict):
            merged[key] = merge(merged[key], value)
        else:
            merged[key] = value
    return merged


def validated(kind: type[BaseModel], content: dict[str, Any], what: str) -> Any:
    """Names every mistake at once. It quotes no value, which could be a secret in the wrong place."""
    try:
        return kind.model_validate(content)
    except ValidationError as error:
        mistakes = (
            f"\n  {'.'.join(map(str, mistake['loc'])) or what}: "
            + (
                "no such setting"
                if mistake["type"] == "extra_forbidden"
                else mistake["msg"].removeprefix("Value error, ")
            )
            for mistake in error.errors()
        )
        raise InputError(f"The {what} has mistakes (docs/config.md lists every setting):{''.join(mistakes)}") from None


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
        str((folder / Path(value).expanduser()).resolve()) if isinstance(value, str) and "://" not in value else value
    )


def read_config_file(path: Path) -> dict[str, Any]:
    """Paths in the file are relative to it."""
    content = read_yaml(path)
    if isinstance(data := content.get("data"), dict):
        for key in {"sources", "labels", "validation_list", "store"}.intersection(data):
            listed = key in ("sources", "labels") and not isinstance(data[key], list)
            data[key] = _anchor([data[key]] if listed else data[key], path.parent)
    return content


def build(changes: dict[str, Any], inherited: Config | None = None) -> Config:
    """The changes on top of an earlier step's config, or else of the recipe that they name."""
    base = inherited.model_dump() if inherited else RECIPES.get(str(changes.get("recipe")), {})
    config: Config = validated(Config, merge(base, changes), "config")
    config.check_tasks(config.candidate_tasks)
    return config
