"""What a report's answers amount to: a code for each task that was answered."""

from collections.abc import Iterable, Mapping

from ml_project.tasks.catalogue import REPORTABLE

# The codes of the task `reportable`.
NO = "0"
YES = "1"


def is_unreportable(labels: Mapping[str, str]) -> bool:
    """Whether a registrar has said that there is nothing to code."""
    return labels.get(REPORTABLE) == NO


def labels_from(answers: Iterable[tuple[str, str]]) -> dict[str, str]:
    """Each answer is a task and a code. A later one replaces any earlier that it contradicts."""
    labels: dict[str, str] = {}
    for task, code in answers:
        if (task, code) == (REPORTABLE, NO) or is_unreportable(labels):
            labels = {}
        if task == "site" and not labels.get("subsite", code).startswith(code):
            del labels["subsite"]
        labels[task] = code
    return labels
