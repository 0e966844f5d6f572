"""The commands and their options."""

import argparse
from collections.abc import Callable

from ml_project import __version__

AddCommand = Callable[[str, str], argparse.ArgumentParser]
"""Adds a command, given its name and its line of help."""

_STEPS = {
    "train": ("prepare", "train the ensemble's members"),
    "aggregate": ("train", "sum the members' outputs into soft labels"),
    "distill": ("aggregate", "train the student on the soft labels"),
    "calibrate": ("distill", "set thresholds and package the student"),
    "evaluate": ("calibrate", "test the packaged student on the hold-out"),
    "promote": ("evaluate", "move `production` if the student passes the gates"),
    "audit": ("train", "list likely label errors and split votes"),
}
_PRODUCTION = "models:/pathcoder@production"
_DESTINATIONS = ".csv, .parquet, .jsonl, .xlsx, .xml or sql:VARIABLE:TABLE"


def _config_options(parser: argparse.ArgumentParser, reads_data: bool) -> None:
    if reads_data:
        parser.add_argument("--data", nargs="+", metavar="FILE", help="labelled reports: files or folders")
        parser.add_argument("--holdout", help="a registry, facility:NAME, date:2017, or all")
    parser.add_argument("--config", metavar="FILE", help="YAML settings; see docs/config.md")
    parser.add_argument("--recipe", help="cross-registry (default), paper or bagging")
    parser.add_argument("--members", help="ensemble members in all")
    parser.add_argument("--seed")
    parser.add_argument("--advisory", nargs="+", metavar="TASK", help="tasks that are predicted, never accepted")
    parser.add_argument("--model-name", "--model_name", help="the registered model (default: pathcoder)")


def _input_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("data", nargs="*", metavar="INPUT", help="files, folders or s3:// addresses")
    parser.add_argument("--config", metavar="FILE", help="for data.read, and SQL sources in data.sources")


def _pipeline_commands(command: AddCommand) -> None:
    run = command("run", "train, distil, calibrate, test and promote a student")
    _config_options(run, reads_data=True)
    run.add_argument("--require-promotion", action="store_true", help="exit 3 unless it is promoted")
    _config_options(command("prepare", "read, split and tokenise the reports"), reads_data=True)
    for name, (before, text) in _STEPS.items():
        step = command(name, text)
        step.add_argument("run_id", nargs="?", metavar="RUN_ID", help=f"the `{before}` run")
        step.add_argument("--run-id", "--run_id", "--run", dest="named_run_id", help=argparse.SUPPRESS)
        step.set_defaults(before=before)
        _config_options(step, reads_data=False)
    _config_options(command("compare", "compare the second paper's ensembles on one split"), reads_data=True)
    tune = command("tune", "search for settings that keep more reports, without the hold-out")
    _config_options(tune, reads_data=True)
    tune.add_argument("--trials", type=int, default=20, help="finished trials to reach (default: 20)")
    tune.add_argument("--out", metavar="FILE", help="also write the best config here")
    for local in (
        command("adapt", "fit a model to one registry's labs, from its own coded reports"),
        command("recalibrate", "set thresholds from one registry's own coded reports"),
    ):
        local.add_argument("--data", nargs="+", metavar="FILE", help="its coded reports, or `casebook`")
        local.add_argument("--model", default=_PRODUCTION, help=f"the parent (default: {_PRODUCTION})")
        local.add_argument("--registry", help="its name; needed unless the data names just one")
        local.add_argument("--config", metavar="FILE")
        local.add_argument("--advisory", nargs="+", metavar="TASK")
        local.add_argument("--model-name", "--model_name", help="default: the model's name, then -REGISTRY")
        local.add_argument("--require-promotion", action="store_true")


def _report_commands(command: AddCommand) -> None:
    predict = command("predict", "code reports")
    inspect = command("inspect", "show what is read from some files")
    for parser in (predict, inspect):
        _input_options(parser)
        parser.add_argument("--out", required=parser is predict, help=_DESTINATIONS)
    predict.add_argument("--model", default=_PRODUCTION, help=f"default: {_PRODUCTION}")
    predict.add_argument("--explain", action="store_true", help="add the top three codes and their phrases")
    inspect.add_argument("--labels", nargs="+", metavar="FILE", help="a second source of labels")


def _casebook_commands(command: AddCommand) -> None:
    ingest = command("ingest", "add a feed to the casebook, and code what is new or changed")
    _input_options(ingest)
    ingest.add_argument("--model", default=_PRODUCTION, help=f"default: {_PRODUCTION}")
    export = command("export", "write the casebook's reports or tumours as they now stand")
    export.add_argument("--out", required=True, help=_DESTINATIONS)
    export.add_argument("--since", metavar="TIME", help="only what changed after this time, withdrawals included")
    export.add_argument("--tumors", action="store_true", help="a row for each tumour")
    review = command("review", "hand open work to a registrar, in a workbook")
    review.add_argument("--out", required=True, metavar="FILE.xlsx")
    review.add_argument("--limit", type=int, metavar="N", help="the most reports to hand out")
    review.add_argument("--again", action="store_true", help="also open work that was handed out before")
    answer = command("answer", "record what registrars coded")
    answer.add_argument("labels", nargs="*", metavar="FILE", help="review workbooks, or any source of labels")
    answer.add_argument("--config", metavar="FILE", help="for data.read, and SQL sources in data.labels")
    answer.add_argument("--blind", action="store_true", help="the coders did not see the model's codes")
    answer.add_argument("--coder", metavar="NAME", help="who coded them, where the file does not say (default: you)")
    monitor = command("monitor", "check accuracy and drift, and write a page of totals; exit 4 on an alarm")
    monitor.add_argument("--out", metavar="FILE.html", help="also write the page here")
    monitor.add_argument("--model-name", "--model_name", default="pathcoder", help="whose policy has the target")
    lift = command("lift", "end a suspension or a raised audit share")
    lift.add_argument("--task", help="the suspended task; leave it out for a raised audit share")
    lift.add_argument("--reason", default="", help="recorded in the casebook")
    erase = command("erase", "remove one patient from the casebook")
    erase.add_argument("patient_id", metavar="PATIENT_ID", help="as `export` shows it")
    for parser in (lift, erase):
        parser.add_argument("--lab", help="as in the column `facility`")
        parser.add_argument("--registry")


def _registry_commands(command: AddCommand) -> None:
    history = command("history", "list who promoted or refused what, and on which figures")
    rollback = command("rollback", "return `production` to a version that once passed")
    policy = command("policy", "show or change the gates' figures")
    for parser in (history, rollback, policy):
        parser.add_argument("--model-name", "--model_name", default="pathcoder")
    for parser in (rollback, policy):
        parser.add_argument("--reason", default="", help="recorded in the history")
    rollback.add_argument("--version", dest="to_version", metavar="N", help="default: `previous`")
    policy.add_argument("--set", metavar="FILE", help="YAML with the figures to change")
    server = command("server", "start MLflow's server and UI on loopback")
    server.add_argument("--port", type=int, default=5000)
    server.add_argument("--artifacts", metavar="LOCATION", help="a folder or an s3:// prefix")
    server.add_argument("--auth-config", metavar="FILE", help="turn on accounts; see docs/deployment.md")
    demo = command("demo", "run everything on synthetic reports")
    demo.add_argument("--folder", default="demo", help="where to put it (default: demo)")


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="pathcoder", description="Codes cancer pathology reports, or abstains.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, text: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=text, description=text, allow_abbrev=False)

    for add in (_pipeline_commands, _report_commands, _casebook_commands, _registry_commands):
        add(command)
    return parser
