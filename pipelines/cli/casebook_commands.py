"""The commands that work on the casebook."""

from argparse import Namespace
from collections.abc import Callable

import pathcoder
from ml_project.errors import InputError
from pipelines.cli.arguments import config_of, destination
from pipelines.cli.tracked import tracked
from pipelines.config.settings import build

ALARM = 4  # An exit code.


def _ingest(arguments: Namespace) -> None:
    from pipelines.jobs.daily.feed import ingest

    config = config_of(arguments)
    ingest(config.sources(), pathcoder.load(arguments.model), config.data.read)


def _not_the_casebook(out: str) -> str:
    from ml_project.casebook.database.connection import sqlite_file
    from ml_project.writing.tables import check_not_an_input

    check_not_an_input(destination(out), [str(sqlite_file() or "")])
    return out


def _export(arguments: Namespace) -> None:
    from pipelines.jobs.daily.feed import export

    export(destination(_not_the_casebook(arguments.out)), arguments.since, arguments.tumors)


def _erase(arguments: Namespace) -> None:
    from pipelines.jobs.daily.feed import erase

    erase(arguments.patient_id, arguments.lab, arguments.registry)


def _review(arguments: Namespace) -> None:
    from pipelines.jobs.daily.registrars import review

    review(arguments.out, arguments.limit, arguments.again)


def _answer(arguments: Namespace) -> None:
    from pipelines.jobs.daily.registrars import answer

    data = config_of(arguments).data
    if not data.labels:
        raise InputError("No answers were given. Name workbooks or abstracts, or list data.labels in the config.")
    answer(data.labels, data.read, arguments.coder, arguments.blind)


def _monitor(arguments: Namespace) -> int | None:
    from pipelines.jobs.daily.monitor import monitor

    out = arguments.out and _not_the_casebook(arguments.out)
    config = build({"model_name": arguments.model_name})
    with tracked(arguments, config) as scope:
        alarm = monitor(scope.run, config.model_name, out)
    return ALARM if alarm else None


def _lift(arguments: Namespace) -> None:
    from pipelines.jobs.daily.monitor import lift

    lift(arguments.task, arguments.lab, arguments.registry, arguments.reason)


COMMANDS: dict[str, Callable[[Namespace], int | None]] = {
    "ingest": _ingest,
    "export": _export,
    "erase": _erase,
    "review": _review,
    "answer": _answer,
    "monitor": _monitor,
    "lift": _lift,
}
