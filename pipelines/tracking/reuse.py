"""What every step shares: its run, its record, and the reuse of finished work."""

import os
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext
from dataclasses import dataclass, replace
from typing import Any

import mlflow.artifacts
from mlflow import MlflowClient
from mlflow.exceptions import MlflowException

from ml_project import __version__
from ml_project.errors import InputError
from ml_project.storage import format_versions
from ml_project.storage.digests import digest_of
from ml_project.storage.store import Stored, available
from pipelines.config.settings import Config
from pipelines.execution.executor import Executor
from pipelines.progress import say
from pipelines.tracking.lineage import Lineage, Package, settings_of
from pipelines.tracking.runs import Run
from pipelines.tracking.stores import open_client
from registry.packages.loading import load

_RECORD = "step.json"


@dataclass(frozen=True)
class Scope:
    """Where a step is tracked: as `run` itself if that is the command's own step, else as its child."""

    run: Run
    executor: Executor
    command: str

    def under(self, run: Run) -> "Scope":
        return replace(self, run=run, command="")


@contextmanager
def command_scope(command: str, name: str, config: Config) -> Iterator[Scope]:
    """The run that `mlflow run` made for this process, or a new one."""
    client = open_client()
    run_id = os.environ.pop("MLFLOW_RUN_ID", None) or client.create_run(_experiment(client)).info.run_id
    run = Run(client.tracking_uri, client.get_run(run_id).info.experiment_id, run_id)
    with run.active(), closing(Executor(config.execution)) as executor:
        run.tags({"step": command, "mlflow.runName": name, "pathcoder_version": __version__})
        yield Scope(run, executor, command)


def _experiment(client: MlflowClient) -> str:
    if not (name := os.environ.get("MLFLOW_EXPERIMENT_NAME")):
        return os.environ.get("MLFLOW_EXPERIMENT_ID", "0")
    found = client.get_experiment_by_name(name)
    return found.experiment_id if found else client.create_experiment(name)


def record(run: Run, lineage: Lineage, made: tuple[str, ...] = ()) -> None:
    run.text(_RECORD, format_versions.dumps("step record", {"made": made, "lineage": lineage.model_dump(mode="json")}))


def _read(artifact_uri: str) -> tuple[Lineage, list[str]]:
    content = format_versions.loads("step record", mlflow.artifacts.load_text(f"{artifact_uri}/{_RECORD}"))
    return Lineage.model_validate(content["lineage"]), content["made"]


def lineage_of(run_id: str, needs: str) -> Lineage:
    """The record of a run that has got as far as the step `needs`."""
    client = open_client()
    try:
        lineage = _read(client.get_run(run_id).info.artifact_uri)[0]
    except MlflowException as error:
        if error.error_code not in (
            "RESOURCE_DOES_NOT_EXIST",
            "INVALID_PARAMETER_VALUE",
        ) and "No such" not in str(error):
            raise
        lineage = None
    if not lineage or needs not in lineage.runs:
        raise InputError(
            f"'{run_id}' is not a finished `{needs}` run of this store. Give the run id that `{needs}` printed."
        )
    steps = list(lineage.runs)
    return lineage.model_copy(update={"runs": {step: lineage.runs[step] for step in steps[: steps.index(needs) + 1]}})


def _still_there(value: object) -> bool:
    if isinstance(value, Package):
        try:
            load(value.source, value.package_digest)
        except (InputError, MlflowException):
            return False
    return not isinstance(value, Stored) or available(value)


def _reusable(run: Run, name: str, key: str) -> tuple[str, dict[str, Any]] | None:
    for found in run.finished_with(key):
        try:
            lineage, made = _read(found.info.artifact_uri)
        except MlflowException:
            continue
        outputs = {field: getattr(lineage, field) for field in made}
        # A command that only reused this step has the key too.
        if lineage.runs[name] == found.info.run_id and all(map(_still_there, outputs.values())):
            return found.info.run_id, outputs
    return None


def step(
    scope: Scope, name: str, before: Lineage, work: Callable[[Run], dict[str, Any]], inputs: object = None
) -> Lineage:
    """Do `work`, which returns new fields of the lineage, unless a finished run had the same inputs and settings."""
    settings = settings_of(name, before.config)
    key = digest_of([name, __version__, before.dataset, list(before.runs.values()), settings, inputs])
    own, found = scope.command == name, _reusable(scope.run, name, key)

    def after(run_id: str, outputs: dict[str, Any]) -> Lineage:
        return before.model_copy(update={**outputs, "runs": {**before.runs, name: run_id}})

    if found:
        say(f"{name}: reusing run {found[0]}")
        if not own:
            return after(*found)
    run = scope.run if own else scope.run.child(name, name, key)
    with nullcontext() if own else run.active():
        run.params(settings)
        run.tags({"key": key, **before.tags()})
        run_id, outputs = found or (run.id, work(run))
        if found:
            run.tags({"reused": run_id})
            run.metrics(run.client.get_run(run_id).data.metrics)
        lineage = after(run_id, outputs)
        if lineage.training:
            run.dataset("training", lineage.training.digest, lineage.training.location, "training")
        record(run, lineage, tuple(outputs))
        run.supersede(key)
    return lineage
