"""The append-only history of a model name. It, not the aliases, says what is in production.

Entries are numbered parameters of one MLflow run. MLflow never changes or removes a parameter, and of two
writers of a new one exactly one succeeds, which makes each entry a compare-and-set.
"""

import uuid
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from itertools import pairwise

from mlflow import MlflowClient
from mlflow.entities import ViewType
from mlflow.exceptions import MlflowException

from ml_project.errors import InputError
from registry.entries import Entry, entry_from, text_of
from registry.mlflow_calls import overwrite, unless_missing, write_once
from registry.policy import Policy
from registry.user import who

PRODUCTION = "production"
PREVIOUS = "previous"
MOST_EXPERIMENTS = 50_000  # MLflow's limit on one search
_LONGEST_NOTE = 1500
_EXPERIMENT = "pathcoder history: "
_NOTE = "Read this run with `pathcoder history`. Its artifacts are the promoted models: do not delete it."


@dataclass(frozen=True)
class History:
    entries: list[Entry]
    registrations: dict[int, list[str]]
    """Each promotion's registered versions, by its entry's number: one, unless a version was deleted by hand."""

    @property
    def versions(self) -> dict[int, str]:
        return {number: versions[-1] for number, versions in self.registrations.items()}

    @property
    def policy(self) -> Policy:
        return next((entry.policy for entry in reversed(self.entries) if entry.policy), Policy())

    def line(self) -> list[int]:
        """The promotions that have been in production, in order; the last is there now."""
        return [
            number if entry.restores is None else entry.restores
            for number, entry in enumerate(self.entries)
            if entry.action in ("promoted", "rolled back")
        ]

    @property
    def production(self) -> Entry | None:
        return self.entries[self.line()[-1]] if self.line() else None

    def has_promoted(self, model_digest: str) -> bool:
        return any(self.entries[number].model_digest == model_digest for number in self.line())

    def aliases(self) -> dict[str, int]:
        """The promotion that each alias belongs on."""
        return dict(zip((PRODUCTION, PREVIOUS), reversed(self.line()), strict=False))

    def withdrawn(self) -> set[int]:
        """The promotions that a rollback took out of production, and none put back."""
        withdrawn: set[int] = set()
        for before, after in pairwise(self.line()):
            withdrawn.discard(after)
            if after < before:
                withdrawn.add(before)
        return withdrawn


def _entry_key(number: int) -> str:
    return f"entry.{number:06d}"


def history_from(params: Mapping[str, str]) -> History:
    entries: list[Entry] = []
    while (key := _entry_key(len(entries))) in params:
        entries.append(entry_from(params[key]))
    registrations: dict[int, list[str]] = {}
    for key in sorted(key for key in params if key.startswith("version.")):
        registrations.setdefault(int(key.split(".")[1]), []).append(params[key])
    return History(entries, registrations)


def all_histories(client: MlflowClient) -> Iterator[History]:
    """Of every model name in the store, even one whose history was deleted and can still be restored."""
    for experiment in client.search_experiments(ViewType.ALL, MOST_EXPERIMENTS, f"name LIKE '{_EXPERIMENT}%'"):
        for run in client.search_runs([experiment.experiment_id], run_view_type=ViewType.ALL):
            yield history_from(run.data.params)


def all_entries(client: MlflowClient) -> Iterator[Entry]:
    for history in all_histories(client):
        yield from history.entries


class Ledger:
    """Reads and appends to the history of one model name."""

    def __init__(self, client: MlflowClient, name: str) -> None:
        self.client = client
        self.name = name
        self._experiment = _EXPERIMENT + name
        self._run_id: str | None = None
        self.on_server = client.tracking_uri.startswith("http")

    def _find(self) -> str | None:
        if not self._run_id and (experiment := self.client.get_experiment_by_name(self._experiment)):
            if experiment.lifecycle_stage != "active":
                raise InputError(
                    f"The experiment '{self._experiment}' holds this model's history and was deleted. Restore it: "
                    f"mlflow experiments restore --experiment-id {experiment.experiment_id}"
                )
            self._run_id = experiment.tags["ledger"]
        return self._run_id

    def _gone(self) -> InputError:
        return InputError(
            f"The history of '{self.name}' is gone, and its policy with it. If its experiment was renamed, name it "
            f"'{self._experiment}' again. If it was removed for good, restore the database from a backup, or start "
            "afresh under another --model-name and set the policy there."
        )

    def _find_or_miss(self) -> str | None:
        """None only for a name that never had a history. A new one would forget the policy and the models."""
        if not self._find() and (model := unless_missing(self.client.get_registered_model, self.name)):
            versions = self.client.search_model_versions(f"name = '{self.name}'")
            had_one = "policy" in model.tags or any("history_entry" in version.tags for version in versions)
            if had_one and not self._find():  # Another process may have made it just now.
                raise self._gone()
        return self._run_id

    def run_id(self) -> str:
        """The ledger's run. It is made under a name of its own and then renamed, which only one of several can do."""
        if found := self._find_or_miss():
            return found
        draft = uuid.uuid4().hex
        location = None
        if not self.on_server:
            # By default it would be under the working folder, which for a project run from git is temporary.
            location = f"{self.client.get_experiment('0').artifact_location.rpartition('/')[0]}/history-{draft}"
        experiment = self.client.create_experiment(f"{self._experiment} ({draft})", location)
        run_id = self.client.create_run(experiment, run_name="history").info.run_id
        self.client.set_terminated(run_id)
        self.client.set_experiment_tag(experiment, "ledger", run_id)
        with suppress(MlflowException):
            self.client.rename_experiment(experiment, self._experiment)
        if self._find() != run_id:
            self.client.delete_experiment(experiment)
        if not self._run_id:
            raise InputError(f"The history of '{self.name}' could not be created. Check this account's rights.")
        return self._run_id

    def read(self) -> History:
        run_id = self._find_or_miss()
        if not run_id:
            return History([], {})
        run = unless_missing(self.client.get_run, run_id)
        if not run:
            raise self._gone()
        if run.info.lifecycle_stage != "active":
            raise InputError(
                f"The run that holds the history of '{self.name}' was deleted. Restore it: "
                f"mlflow runs restore --run-id {run_id}"
            )
        return history_from(run.data.params)

    def writable(self) -> bool:
        """Whether this is the gate's account. Without accounts, everyone is."""
        self.read()  # It says what to do about a history that was deleted.
        try:
            overwrite(partial(self.client.set_tag, synchronous=True), self.run_id(), "mlflow.note.content", _NOTE)
        except MlflowException as error:
            if error.error_code != "PERMISSION_DENIED":
                raise
            return False
        return True

    def append(self, entry: Entry, after: History) -> bool:
        """Add the entry, unless the history has moved on since it was read."""
        when = datetime.now(UTC).isoformat(timespec="microseconds")
        entry = entry.model_copy(update={"who": who(), "when": when, "note": entry.note[:_LONGEST_NOTE]})
        return write_once(self.client, self.run_id(), _entry_key(len(after.entries)), text_of(entry))

    def claim_version(self, number: int, version: str, after: History) -> bool:
        """Record the promotion's version, unless another was recorded since the history was read."""
        earlier = len(after.registrations.get(number, ()))
        key = f"version.{number:06d}" + (f".{earlier:03d}" if earlier else "")
        return write_once(self.client, self.run_id(), key, version)
