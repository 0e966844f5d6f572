"""A command's own MLflow run."""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from pipelines.config.settings import Config

if TYPE_CHECKING:
    from pipelines.execution.scope import Scope


def print_run(run_id: str, experiment_id: str) -> None:
    from pipelines.tracking.stores import ui_hint

    print(f"\nRun id: {run_id}\n{ui_hint(experiment_id)}")


@contextmanager
def tracked(arguments: Namespace, config: Config) -> Iterator[Scope]:
    from pipelines.execution.scope import command_scope

    with command_scope(arguments.command, arguments.command, config) as scope:
        yield scope
    print_run(scope.run.id, scope.run.experiment_id)
