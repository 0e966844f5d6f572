"""One entry of a model name's history, and the text that it is stored as."""

import re
from typing import Literal

from ml_project.errors import InputError
from ml_project.settings import Settings
from ml_project.storage import format_versions
from ml_project.storage.format_versions import Content
from registry.policy import Policy

Ground = Literal["hold-out", "rotations"]
_LONGEST_TEXT = 6000  # MLflow's limit on a parameter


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


def _from_format_1(entry: Content) -> Content:
    """Only its note says which test a student failed."""
    note = entry.get("note", "")
    if entry["action"] in ("refused", "insufficient") and re.search("over all registries|significantly below", note):
        return entry | {"rotated": True, "failed": ["rotations"]}
    if entry["action"] == "refused" and " is below " in note:
        return entry | {"failed": ["hold-out"]}
    return entry


def entry_from(text: str) -> Entry:
    return Entry(**format_versions.loads("history", text, {1: _from_format_1}))


def text_of(entry: Entry) -> str:
    content = entry.model_dump(exclude_defaults=True)
    if entry.policy:
        content["policy"] = entry.policy.model_dump()  # With its defaults, so that it stays what it was.
    text = format_versions.dumps("history", content)
    if len(text) > _LONGEST_TEXT:
        raise InputError("The entry is too long for the history. Use fewer tasks, or shorter names for them.")
    return text
