"""The two recorded acts besides promotion: a rollback, and a change of policy."""

from collections.abc import Callable

from ml_project.errors import InputError
from registry.aliases import ensure_registered, reconcile
from registry.entries import Entry
from registry.history import Ledger
from registry.mlflow_calls import overwrite
from registry.packages.loading import load
from registry.policy import Policy
from registry.refusals import since_promotion


def _require_gate(ledger: Ledger) -> None:
    if not ledger.writable():
        raise InputError(f"This account may not write the history of '{ledger.name}'. Only the gate's account can.")


def rollback(ledger: Ledger, version: str | None, note: str) -> str:
    """Return `production` to a version that once passed; by default to `previous`."""
    if not ledger.read().line():
        raise InputError(f"No version of '{ledger.name}' has passed the gates.")
    _require_gate(ledger)
    while True:
        history = reconcile(ledger)
        line = history.line()
        passed = {found: number for number, found in history.versions.items()}
        if version is None and len(line) < 2:
            raise InputError(f"'{ledger.name}' has no earlier version that passed the gates.")
        if version is not None and version not in passed:
            raise InputError(
                f"Version {version} of '{ledger.name}' never passed the gates. "
                f"Those that did: {', '.join(passed) or 'none'}."
            )
        number = line[-2] if version is None else passed[version]
        restored = history.entries[number]
        coder = load(restored.source, restored.package_digest)
        if version is None and since_promotion(ledger.client, coder):
            raise InputError(
                f"Version {history.versions[number]} has been refused since it was promoted. To return to it "
                f"all the same, name it: pathcoder rollback --version {history.versions[number]} --reason TEXT"
            )
        entry = Entry(action="rolled back", restores=number, note=note, model_digest=restored.model_digest)
        if number == line[-1] or ledger.append(entry, history):
            return reconcile(ledger).versions[number]


def change_policy(ledger: Ledger, changed: Callable[[Policy], Policy], note: str) -> None:
    """Whoever loses a race changes the winner's policy, so that neither change is lost."""
    history = ledger.read()
    policy = changed(history.policy)  # A mistake is found before anything is written.
    _require_gate(ledger)
    ensure_registered(ledger)
    while not ledger.append(Entry(action="policy", policy=policy, note=note), history):
        history = ledger.read()
        policy = changed(history.policy)
    overwrite(ledger.client.set_registered_model_tag, ledger.name, "policy", policy.model_dump_json())
