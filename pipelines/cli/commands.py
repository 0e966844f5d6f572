"""From parsed arguments to the function of each command, which is imported only when it is wanted."""

from argparse import Namespace
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

from ml_project.errors import InputError
from pipelines.cli.arguments import changes, destination
from pipelines.config.settings import build

NOT_PROMOTED = 3


def _function(name: str, module: str = "") -> Callable[..., Any]:
    steps = ("prepare", "train", "aggregate", "distill", "calibrate", "evaluate", "promote")
    place = f"steps.{name}" if name in steps else f"jobs.{module or name.replace('audit', 'label_audit')}"
    function: Callable[..., Any] = getattr(import_module(f"pipelines.{place}"), name)
    return function


def _tracked(arguments: Namespace) -> int:
    """A command that is a run."""
    from pipelines.tracking.reuse import command_scope, lineage_of
    from pipelines.tracking.stores import ui_hint

    command, name = arguments.command, arguments.command
    inputs: list[Any]
    if "before" in arguments:
        if not (run_id := arguments.run_id or arguments.named_run_id):
            raise InputError(f"Give the id of the `{arguments.before}` run: pathcoder {command} RUN_ID")
        lineage = lineage_of(run_id, arguments.before)
        config = build(changes(arguments), lineage.config)
        inputs = [lineage.with_config(config)]
    else:
        config = build(changes(arguments))
        if not config.holdout and command != "recalibrate":
            raise InputError("Name the hold-out: --holdout (-P holdout=) a registry, facility:NAME, date:2017, or all.")
        inputs = [config]
    if command == "run":
        name = f"{config.holdout}, seed {config.seed}, {config.recipe}"
    elif command == "tune":
        inputs += [arguments.trials, arguments.out and Path(arguments.out)]
    elif command == "recalibrate":
        inputs += [arguments.model, arguments.registry, arguments.model_name]
    with command_scope("main" if command == "run" else command, name, config) as scope:
        result = _function(command)(scope, *inputs)
    print(f"\nRun id: {scope.run.id}\n{ui_hint(scope.run.experiment_id)}")
    insists = command == "promote" or getattr(arguments, "require_promotion", False)
    return NOT_PROMOTED if insists and not getattr(result, "version", None) else 0


def _on_reports(arguments: Namespace) -> None:
    config = build(changes(arguments))
    data, out = config.data, arguments.out and destination(arguments.out)
    if not data.sources:
        raise InputError("No reports were given. Name files or folders, or list data.sources in the config.")
    if arguments.command == "predict":
        _function("predict")(data.sources, arguments.model, out, data.read, arguments.explain)
    else:
        _function("inspect")(data.sources, data.labels, data.read, config.candidate_tasks, out)


def dispatch(arguments: Namespace) -> int:
    match arguments.command:
        case "predict" | "inspect":
            _on_reports(arguments)
        case "history":
            _function("history", "governance")(arguments.model_name)
        case "rollback":
            _function("rollback", "governance")(arguments.model_name, arguments.to_version, arguments.reason)
        case "policy":
            _function("policy", "governance")(
                arguments.model_name, arguments.set and Path(arguments.set), arguments.reason
            )
        case "server":
            _function("server")(arguments.port, arguments.artifacts, arguments.auth_config)
        case "demo":
            return int(_function("demo")(Path.cwd(), Path(arguments.folder)))
        case _:
            return _tracked(arguments)
    return 0
