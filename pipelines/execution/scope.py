"""The run that a command is tracked in, and the executor that its steps share."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass

from mlflow import MlflowClient

from ml_project import __version__
from ml_project.errors import InputError
from pipelines.config.settings import Config
from pipelines.execution.executor import Executor
from pipelines.tracking.runs import Run
from pipelines.tracking.stores import open_client
from registry.mlflow_calls import unless_missing


@dataclass(frozen=True)
class Scope:
    """Where a step is tracked: as `run` itself if that is the command's own step, else as its child."""

    run: Run
    executor: Executor
    command: str | None = None
    """The command that `run` was made for, or None below the command's own run."""

    def under(self, run: Run) -> Scope:
        return Scope(run, self.executor)

    @contextmanager
    def run_of(self, step: str, key: str | None = None) -> Iterator[Run]:
        if self.command == step:
            yield self.run
        else:
            with self.run.child(step, step, key).active() as run:
                yield run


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
    other = "name another in MLFLOW_EXPERIMENT_NAME"
    name = os.environ.get("MLFLOW_EXPERIMENT_NAME")
    number = os.environ.get("MLFLOW_EXPERIMENT_ID", "0")
    found = client.get_experiment_by_name(name) if name else unless_missing(client.get_experiment, number)
    if name and not found:
        return client.create_experiment(name)
    if not found:
        raise InputError(f"This store has no experiment {number}. To make one, {other}.")
    if found.lifecycle_stage != "active":
        raise InputError(
            f"The experiment '{found.name}' was deleted. Restore it with "
            f"`mlflow experiments restore --experiment-id {found.experiment_id}`, or {other}."
        )
    return str(found.experiment_id)
