"""The one config: a recipe's defaults, then a YAML file, then the command line."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field, ValidationError, model_validator

from ml_project.data.settings import DataSettings, TextSettings
from ml_project.ensemble.settings import LearningSettings
from ml_project.errors import InputError
from ml_project.storage.addresses import Source, SqlSource
from ml_project.tasks.catalogue import TASKS, task_named
from pipelines.config.execution import ExecutionSettings
from pipelines.config.recipes import RECIPES

MODEL_NAME = r"^[A-Za-z0-9][A-Za-z0-9_.-]{0,99}$"
# Pathcoder's own columns and figures have these names.
_NOT_TASKS = {
    *("text", "report_id", "patient_id", "patient_scope", "tumor_id", "registry", "facility", "date", "year"),
    *("problem", "decision", "reason", "model_digest", "audit"),
    *("labels", "patient", "lab", "fingerprint", "train_only", "whole_report"),
}


class Config(LearningSettings):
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

    def sources(self) -> tuple[Source, ...]:
        if not self.data.sources:
            raise InputError("No reports were given. Name files or folders, or list data.sources in the config.")
        return self.data.sources

    def for_the_record(self) -> dict[str, Any]:
        """What may be logged. Files in a list can be named after reports, and a query can name patients."""
        content = self.model_dump(mode="json")
        for name in ("sources", "labels"):
            sources = getattr(self.data, name)
            if len(sources) > 1 or any(isinstance(source, SqlSource) and source.query for source in sources):
                content["data"][name] = []
        return content

    def require_holdout(self) -> None:
        if not self.holdout:
            raise InputError("Name the hold-out: --holdout (-P holdout=) a registry, facility:NAME, date:2017, or all.")

    def check_tasks(self, tasks: list[str]) -> None:
        for key, named in (
            ("advisory", self.advisory),
            ("calibration.required", self.calibration.required or ()),
        ):
            if unknown := [task for task in named if task not in tasks]:
                raise InputError(f"{key} names {', '.join(unknown)}, but the tasks are {', '.join(tasks)}.")

    def roles(self, tasks: list[str]) -> tuple[list[str], list[str]]:
        """Of a model's tasks, those that are advisory and those that are required."""
        self.check_tasks(tasks)
        required = self.calibration.required or [task for task in tasks if task_named(task).required] or tasks
        return [task for task in tasks if task in self.advisory], list(required)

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
        mistakes = ""
        for mistake in error.errors():
            setting = ".".join(map(str, mistake["loc"])) or what
            is_unknown = mistake["type"] == "extra_forbidden"
            why = "no such setting" if is_unknown else mistake["msg"].removeprefix("Value error, ")
            mistakes += f"\n  {setting}: {why}"
        raise InputError(f"The {what} has mistakes (docs/config.md lists every setting):{mistakes}") from None


def build(changes: dict[str, Any], inherited: Config | None = None) -> Config:
    """The changes on top of an earlier step's config, or else of the recipe that they name."""
    base = inherited.model_dump() if inherited else RECIPES.get(str(changes.get("recipe")), {})
    config: Config = validated(Config, merge(base, changes), "config")
    config.check_tasks(config.candidate_tasks)
    return config
