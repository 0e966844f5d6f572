"""Brings registered versions and aliases into line with the history. Any process may do so, at any time."""

from functools import partial

from mlflow.exceptions import MlflowException

from registry.history import History, Ledger
from registry.mlflow_calls import overwrite, unless_missing


def ensure_registered(ledger: Ledger) -> None:
    try:
        ledger.client.create_registered_model(ledger.name, description="Codes cancer pathology reports.")
    except MlflowException as error:
        if error.error_code != "RESOURCE_ALREADY_EXISTS":
            raise


def _registered(ledger: Ledger, history: History, number: int) -> bool:
    if number not in history.versions:
        return False
    version = unless_missing(partial(ledger.client.get_model_version, ledger.name), history.versions[number])
    return version is not None and version.source == history.entries[number].source


def _register(ledger: Ledger, history: History, number: int) -> None:
    ensure_registered(ledger)
    entry = history.entries[number]
    tags = {name: getattr(entry, name) for name in ("model_digest", "package_digest", "test_digest", "holdout")}
    tags |= {"gate": "passed", "history_entry": str(number), "tested_by": entry.run_id}
    # A promotion that was killed may have made the version and no more.
    tagged = ledger.client.search_model_versions(f"name = '{ledger.name}' and tag.history_entry = '{number}'")
    made = [version for version in tagged if version.source == entry.source]
    # A server takes a version only from the run that holds its files.
    run_id = ledger.run_id() if ledger.on_server else entry.run_id
    version = made[0] if made else ledger.client.create_model_version(ledger.name, entry.source, run_id, tags)
    if not ledger.claim_version(number, str(version.version), history) and not made:
        ledger.client.delete_model_version(ledger.name, version.version)


def astray(ledger: Ledger, history: History) -> dict[str, int]:
    """The aliases that are not where the history puts them, each with the promotion that it belongs on."""
    wanted = history.aliases()
    if not any(_registered(ledger, history, number) for number in wanted.values()):
        return wanted
    current = ledger.client.get_registered_model(ledger.name).aliases
    return {
        alias: number
        for alias, number in wanted.items()
        if str(current.get(alias)) != history.versions.get(number) or not _registered(ledger, history, number)
    }


def reconcile(ledger: Ledger) -> History:
    """Repeats until the history is unchanged, so a slow writer cannot leave an alias behind."""
    settled = None
    while (history := ledger.read()) != settled:
        moves = astray(ledger, history)
        if missing := [number for number in moves.values() if not _registered(ledger, history, number)]:
            _register(ledger, history, min(missing))
            continue
        for alias, number in moves.items():
            overwrite(ledger.client.set_registered_model_alias, ledger.name, alias, history.versions[number])
        settled = history
    return history
