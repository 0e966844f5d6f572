"""A function for each command, from its parsed arguments to its exit code. Each imports only what it needs."""

from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import pathcoder
from ml_project.errors import InputError
from ml_project.storage.addresses import Source
from pipelines.cli import casebook_commands
from pipelines.cli.arguments import config_file, config_of, destination, inputs, options
from pipelines.cli.tracked import print_run, tracked
from pipelines.config.settings import Config

if TYPE_CHECKING:
    from pipelines.tracking.lineage import Lineage

# Exit codes.
DONE = 0
NOT_PROMOTED = 3


def _config_with_holdout(arguments: Namespace) -> Config:
    config = config_of(arguments)
    config.require_holdout()
    return config


def _lineage(arguments: Namespace) -> Lineage:
    """Of the run that a step is given, with the step's own options."""
    from pipelines.tracking.records import lineage_of

    if not (run_id := arguments.run_id or arguments.named_run_id):
        raise InputError(f"Give the id of the `{arguments.before}` run: pathcoder {arguments.command} RUN_ID")
    lineage = lineage_of(run_id, arguments.before)
    return lineage.with_config(config_of(arguments, lineage.config))


def _run(arguments: Namespace) -> int:
    result = pathcoder.run(config_file(arguments), **options(arguments))
    print_run(result.run_id, result.experiment_id)
    return NOT_PROMOTED if arguments.require_promotion and not result.version else DONE


def _prepare(arguments: Namespace) -> None:
    from pipelines.steps.prepare import prepare

    config = _config_with_holdout(arguments)
    with tracked(arguments, config) as scope:
        prepare(scope, config)


def _step(arguments: Namespace) -> None:
    from pipelines.jobs.pipeline import UP_TO_EVALUATION

    lineage = _lineage(arguments)
    with tracked(arguments, lineage.config) as scope:
        UP_TO_EVALUATION[arguments.command](scope, lineage)


def _promote(arguments: Namespace) -> int:
    from pipelines.jobs.pipeline import promote_and_show

    lineage = _lineage(arguments)
    with tracked(arguments, lineage.config) as scope:
        decision = promote_and_show(scope, lineage)
    return DONE if decision.version else NOT_PROMOTED


def _audit(arguments: Namespace) -> None:
    from pipelines.jobs.label_audit import audit_labels

    lineage = _lineage(arguments)
    with tracked(arguments, lineage.config) as scope:
        audit_labels(scope, lineage)


def _compare(arguments: Namespace) -> None:
    from pipelines.jobs.compare import compare

    config = _config_with_holdout(arguments)
    with tracked(arguments, config) as scope:
        compare(scope, config)


def _tune(arguments: Namespace) -> None:
    from pipelines.jobs.tune import tune

    config = _config_with_holdout(arguments)
    if arguments.out:
        _checked_destination(arguments, config)
    with tracked(arguments, config) as scope:
        tune(scope, config, arguments.trials, arguments.out and Path(arguments.out))


def _adapt(arguments: Namespace) -> int:
    from pipelines.jobs.adapt import adapt

    config = config_of(arguments)
    fitted = arguments.command == "adapt"
    with tracked(arguments, config) as scope:
        decision = adapt(scope, config, arguments.model, arguments.registry, arguments.model_name, fitted)
    return NOT_PROMOTED if arguments.require_promotion and not decision.version else DONE


def _checked_destination(arguments: Namespace, config: Config) -> Source:
    """The destination, which may not be anything that the command or its config reads."""
    from ml_project.writing.tables import check_not_an_input

    out = destination(arguments.out)
    check_not_an_input(out, [config_file(arguments), getattr(arguments, "model", None), *inputs(arguments, config)])
    return out


def _predict(arguments: Namespace) -> None:
    from pipelines.jobs.predict import predict

    config = config_of(arguments)
    out = _checked_destination(arguments, config)
    predict(config.sources(), pathcoder.load(arguments.model), out, config.data.read, arguments.explain)


def _inspect(arguments: Namespace) -> None:
    from pipelines.jobs.inspect import inspect

    config = config_of(arguments)
    inspect(config, _checked_destination(arguments, config) if arguments.out else None)


def _history(arguments: Namespace) -> None:
    from pipelines.jobs.governance import history

    history(arguments.model_name)


def _rollback(arguments: Namespace) -> None:
    from pipelines.jobs.governance import rollback

    rollback(arguments.model_name, arguments.to_version, arguments.reason)


def _policy(arguments: Namespace) -> None:
    from pipelines.jobs.governance import policy

    policy(arguments.model_name, arguments.set and Path(arguments.set), arguments.reason)


def _server(arguments: Namespace) -> None:
    from pipelines.jobs.server import server

    server(arguments.port, arguments.artifacts, arguments.auth_config)


def _demo(arguments: Namespace) -> int:
    from pipelines.jobs.demo import demo

    return demo(Path.cwd(), Path(arguments.folder))


_COMMANDS: dict[str, Callable[[Namespace], int | None]] = {
    "run": _run,
    "prepare": _prepare,
    **dict.fromkeys(("train", "aggregate", "distill", "calibrate", "evaluate"), _step),
    "promote": _promote,
    "audit": _audit,
    "compare": _compare,
    "tune": _tune,
    **dict.fromkeys(("adapt", "recalibrate"), _adapt),
    "predict": _predict,
    "inspect": _inspect,
    "history": _history,
    "rollback": _rollback,
    "policy": _policy,
    "server": _server,
    "demo": _demo,
    **casebook_commands.COMMANDS,
}


def dispatch(arguments: Namespace) -> int:
    return _COMMANDS[arguments.command](arguments) or DONE
