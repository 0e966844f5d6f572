"""A refusal binds the student: it cannot be undone by showing the gates less of the evidence."""

from collections.abc import Iterable

from mlflow import MlflowClient

from ml_project.coder.coder import Coder
from registry.candidates import student_digest
from registry.entries import Entry
from registry.gates import ALL_TASKS, Finding
from registry.history import History, all_histories


def abbreviated(student: str) -> str:
    """Short enough for a history entry to list a student for each of 200 registries."""
    return student[:12]


def by_rotations(entries: Iterable[Entry], model: str, student: str) -> Finding | None:
    """If these weights failed with each registry held out, unless this very model has since passed that way."""
    judged = sorted((entry for entry in entries if entry.rotated), key=lambda entry: entry.when)
    own = [entry for entry in judged if entry.model_digest == model]
    same = own[-1:] or [
        entry for entry in judged if entry.student_digest == student or abbreviated(student) in entry.rotation_students
    ]
    refusals = [entry for entry in same if "rotations" in entry.failed]
    if not refusals:
        return None
    why = (
        f"this student failed with each registry held out, on {refusals[-1].when[:10]}. "
        "Only `pathcoder run --holdout all`, with its hold-out as `promote_holdout`, can judge it again"
    )
    return Finding(ALL_TASKS, "refused", why)


def on_a_holdout(history: History, model: str) -> Finding | None:
    """If this model was refused on its own figures, under the policy that still stands."""
    for number, entry in reversed(list(enumerate(history.entries))):
        if entry.policy:
            break
        if entry.model_digest == model and "hold-out" in entry.failed:
            why = (
                f"this model was refused on the hold-out {entry.holdout} (entry {number} of the history), and another "
                "test does not undo that. If that test was faulty, say so with `pathcoder policy --set FILE --reason`"
            )
            return Finding(ALL_TASKS, "refused", why)
    return None


def since_promotion(client: MlflowClient, coder: Coder) -> Finding | None:
    """A refusal that binds a model which once passed, whatever name or address it is now reached by."""
    histories = list(all_histories(client))
    model = coder.packaged_digest
    entries = [entry for history in histories for entry in history.entries]
    found = [by_rotations(entries, model, student_digest(coder))]
    found += [on_a_holdout(history, model) for history in histories if history.has_promoted(model)]
    return next(filter(None, found), None)
