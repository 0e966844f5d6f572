"""Brings registered versions and aliases into line with the history. Any process may do so, at any time."""

from mlflow.exceptions import MlflowException

from registry.history import Entry, History, Ledger

PRODUCTION, PREVIOUS = "production", "previous"


def ensure_registered(ledger: Ledger) -> None:
    try:
        ledger.client.create_registered_model(ledger.name, description="Codes cancer pathology reports.")
    except MlflowException as error:
        if error.error_code != "RESOURCE_ALREADY_EXISTS":
            raise


def _register(ledger: Ledger, number: int, entry: Entry) -> None:
    ensure_registered(ledger)
    tags = {
        name: getattr(entry, name) for name in ("model_digest", "package_digest", "test_digest", "holdout")
    }
    tags |= {"gate": "passed", "history_entry": str(number)}
    # A promotion that was killed may have made the version and no more.
    made = ledger.client.search_model_versions(f"name = '{ledger.name}' and tag.history_entry = '{number}'")
    made = [version for version in made if version.source == entry.source]
    version = (
        made[0] if made else ledger.client.create_model_version(ledger.name, entry.source, entry.run_id, tags)
    )
    if not ledger.claim_version(number, str(version.version)) and not made:
        ledger.client.delete_model_version(ledger.name, version.version)


def reconcile(ledger: Ledger) -> History:
    """Repeats until the history is unchanged, so a slow writer cannot leave an alias behind."""
    settled = None
    while (history := ledger.read()) != settled:
        line = history.line()
        if missing := [number for number in line if number not in history.versions]:
            _register(ledger, missing[0], history.entries[missing[0]])
            continue
        if line:
            current = ledger.client.get_registered_model(ledger.name).aliases
            for alias, number in zip((PRODUCTION, PREVIOUS), reversed(line), strict=False):
                if str(current.get(alias)) != history.versions[number]:
                    ledger.client.set_registered_model_alias(ledger.name, alias, history.versions[number])
        settled = history
    return history
