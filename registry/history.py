"""The append-only history of a model name. It, not the aliases, says what is in production.

Entries are numbered parameters of one MLflow run. MLflow never changes or removes a parameter, and of two
writers of a new one exactly one succeeds, which makes each entry a compare-and-set.
"""

import re
import uuid
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from itertools import pairwise
from typing import Any, Literal, TypeVar

from mlflow import MlflowClient
from mlflow.entities import ViewType
from mlflow.exceptions import MlflowException

from ml_project.errors import InputError
from ml_project.settings import Settings
from ml_project.storage import format_versions
from ml_project.storage.format_versions import Content
from registry.policy import Policy
from registry.user import who

PRODUCTION, PREVIOUS = "production", "previous"
T = TypeVar("T")
_LONGEST_ENTRY = 6000  # MLflow's limit on a parameter
_EXPERIMENT = "pathcoder history: "
_NOTE = "Read this run with `pathcoder history`. Its artifacts are the promoted models: do not delete it."


Ground = Literal["hold-out", "rotations"]


class Entry(Settings):
    action: Literal["promoted", "refused", "insufficient", "rolled back", "policy"]
    who: str = ""
    when: str = ""
    note: str = ""
    model_digest: str = ""
    package_digest: str = ""
    student_digest: str = ""
    """Of the weights alone, which stay when thresholds change. Format 1 has none."""
    code_digest: str = ""
    """Of the copy of the code in the package."""
    test_digest: str = ""
    reports_digest: str = ""
    """Of the held-out texts alone."""
    holdout: str = ""
    run_id: str = ""
    """The run that tested the model."""
    figures: dict[str, list[float | None]] = {}
    """For each task: retention, accuracy, its lower bound, and accepted reports."""
    rotated: bool = False
    """Whether it was judged with each registry held out in turn."""
    rotation_students: list[str] = []
    """If the rotations failed, the start of each one's `student_digest`."""
    failed: list[Ground] = []
    """The tests of the model itself that it failed, as against comparisons with others."""
    source: str = ""
    """Where a promoted model's certified copy is."""
    learned_from: list[dict[str, str]] = []
    """The stored data that set a promoted model's weights and thresholds."""
    restores: int | None = None
    """The entry whose model a rollback returns to."""
    policy: Policy | None = None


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
        moves = (
            (number, entry) for number, entry in enumerate(self.entries) if entry.action in ("promoted", "rolled back")
        )
        return [number if entry.restores is None else entry.restores for number, entry in moves]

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


def _from_format_1(entry: Content) -> Content:
    """Only its note says which test a student failed."""
    note = entry.get("note", "")
    if entry["action"] in ("refused", "insufficient") and re.search("over all registries|significantly below", note):
        return entry | {"rotated": True, "failed": ["rotations"]}
    if entry["action"] == "refused" and " is below " in note:
        return entry | {"failed": ["hold-out"]}
    return entry


def _history(params: Mapping[str, str]) -> History:
    entries: list[Entry] = []
    while (key := f"entry.{len(entries):06d}") in params:
        entries.append(Entry(**format_versions.loads("history", params[key], {1: _from_format_1})))
    registrations: dict[int, list[str]] = {}
    for key in sorted(key for key in params if key.startswith("version.")):
        registrations.setdefault(int(key.split(".")[1]), []).append(params[key])
    return History(entries, registrations)


def all_histories(client: MlflowClient) -> Iterator[History]:
    """Of every model name in the store, even one whose history was deleted and can still be restored."""
    for experiment in client.search_experiments(ViewType.ALL, 50_000, f"name LIKE '{_EXPERIMENT}%'"):
        for run in client.search_runs([experiment.experiment_id], run_view_type=ViewType.ALL):
            yield _history(run.data.params)


def all_entries(client: MlflowClient) -> Iterator[Entry]:
    for history in all_histories(client):
        yield from history.entries


def unless_missing(get: Callable[[str], T], name: str) -> T | None:
    try:
        return get(name)
    except MlflowException as error:
        if error.error_code != "RESOURCE_DOES_NOT_EXIST":
            raise
        return None


def _write_once(client: MlflowClient, run_id: str, key: str, value: str) -> bool:
    """Whether the key now holds this value."""
    try:
        client.log_param(run_id, key, value, synchronous=True)  # Otherwise a conflict can go unreported.
    except MlflowException:
        held = client.get_run(run_id).data.params.get(key)
        if held is None:
            raise
        return held == value
    return True


def overwrite(setter: Callable[..., object], *arguments: str) -> None:
    """Set a tag or an alias. Of two processes that create one at once, MLflow fails one; its second try updates it."""
    try:
        setter(*arguments)
    except MlflowException as error:
        if error.error_code != "BAD_REQUEST":
            raise
        setter(*arguments)


class Ledger:
    def __init__(self, client: MlflowClient, name: str) -> None:
        self.client, self.name = client, name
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
        draft, location = uuid.uuid4().hex, None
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
        return _history(run.data.params)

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
        entry = entry.model_copy(update={"who": who(), "when": when, "note": entry.note[:1500]})
        text = format_versions.dumps("history", entry.model_dump(exclude_defaults=True) | _whole_policy(entry))
        if len(text) > _LONGEST_ENTRY:
            raise InputError("The entry is too long for the history. Use fewer tasks, or shorter names for them.")
        return _write_once(self.client, self.run_id(), f"entry.{len(after.entries):06d}", text)

    def claim_version(self, number: int, version: str, after: History) -> bool:
        """Record the promotion's version, unless another was recorded since the history was read."""
        earlier = len(after.registrations.get(number, ()))
        key = f"version.{number:06d}" + (f".{earlier:03d}" if earlier else "")
        return _write_once(self.client, self.run_id(), key, version)


def _whole_policy(entry: Entry) -> dict[str, Any]:
    """Defaults too, so that a recorded policy stays what it was."""
    return {"policy": entry.policy.model_dump()} if entry.policy else {}
