"""The commands `history`, `rollback` and `policy`."""

import re
from pathlib import Path

import yaml

from ml_project.errors import InputError
from ml_project.statistics.percentages import percent
from pipelines.config.files import read_yaml
from pipelines.config.settings import MODEL_NAME, validated
from pipelines.presentation.summary import restart_servers
from pipelines.tracking.stores import open_client, require_store
from registry import amendments
from registry.aliases import astray
from registry.history import History, Ledger
from registry.policy import Policy


def _ledger(name: str) -> Ledger:
    if not re.fullmatch(MODEL_NAME, name):
        raise InputError("A model's name has up to 100 letters, digits, dots, hyphens and underscores.")
    return Ledger(open_client(), name)


def _describe(history: History, number: int) -> str:
    entry = history.entries[number]
    version = history.versions.get(number if entry.restores is None else entry.restores)
    heading = f"{number}  {entry.when[:19]}Z  {entry.who}  {entry.action}"
    lines = [f"{heading}  version {version}" if version else heading]
    if entry.run_id:
        lines.append(
            f"model {entry.model_digest[:12]}, hold-out {entry.holdout} ({entry.test_digest[:12]}), run {entry.run_id}"
        )
    for task, (*shares, accepted) in entry.figures.items():
        retention, accuracy, lower = ("-" if share is None else percent(share) for share in shares)
        lines.append(f"{task}: kept {retention} ({accepted:,.0f}) at {accuracy}, lower bound {lower}")
    if entry.policy:
        lines.append(entry.policy.model_dump_json())
    if entry.note:
        lines.append(entry.note)
    return "\n     ".join(lines)


def history(name: str) -> None:
    require_store("There is no history yet.")
    ledger = _ledger(name)
    found = ledger.read()
    if not found.entries:
        print(f"'{name}' has no history yet.")
    for number in range(len(found.entries)):
        print(_describe(found, number))
    for alias, number in astray(ledger, found).items():
        print(f"The alias `{alias}` is not on the model of entry {number}. The next promotion or rollback mends it.")


def rollback(name: str, version: str | None, reason: str) -> None:
    require_store("There is nothing to roll back.")
    print(f"Version {amendments.rollback(_ledger(name), version, reason)} is models:/{name}@production.")
    print(restart_servers(name))


def policy(name: str, changes: Path | None, reason: str) -> None:
    ledger = _ledger(name)
    if changes:
        if not reason:
            raise InputError("A change of policy is recorded with its reason. Add --reason TEXT.")
        figures = read_yaml(changes)
        amendments.change_policy(ledger, lambda old: validated(Policy, old.model_dump() | figures, "policy"), reason)
    print(yaml.safe_dump(ledger.read().policy.model_dump(), sort_keys=False), end="")
