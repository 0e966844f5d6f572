"""Codes and reasons in a registrar's words."""

import csv
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from ml_project.tasks import codes
from ml_project.tasks.catalogue import is_free_text, task_named

_PLAIN_REASONS = {
    "confidence below the threshold": "the model is not sure enough",
    "no threshold reached the target accuracy": "the model has not shown that it codes this well enough",
    "advisory only": "the model only ever suggests this",
    "least sure field of a report below the whole-report threshold": "the model is not sure enough of the whole report",
    "depends on the site": "it rests on the site, which is open",
}
_SHORT_CODES = "0123456789ABCDEHLMS"


@cache
def _names() -> dict[tuple[str, str], str]:
    """Short descriptions of our own, of every site and of the commoner histologies."""
    with Path(__file__).with_name("code_names.csv").open(encoding="utf-8") as file:
        return {(row["task"], row["code"]): row["name"] for row in csv.DictReader(file)}


def name_of(task: str, code: str) -> str:
    names = _names()
    if task == "subsite":
        part = names.get((task, code), {"8": "overlapping", "9": "not further specified"}.get(code[3:], ""))
        is_whole_site = sum(other.startswith(code[:3]) for other in codes.SUBSITES) == 1
        return ", ".join(filter(None, (name_of("site", code[:3]), "" if is_whole_site else part)))
    return names.get((task, code), "")


def with_name(task: str, code: str) -> str:
    return f"{code} {name_of(task, code)}".strip()


def valid_codes(task: str) -> list[str]:
    """Empty for a task that takes any text."""
    listed = {"site": codes.SITES, "subsite": codes.SUBSITES, "histology": map(str, codes.HISTOLOGIES)}
    if task in listed:
        return sorted(listed[task])
    return [] if is_free_text(task) else [code for code in _SHORT_CODES if task_named(task).read(code)]


def plain_reason(reason: str) -> str:
    return _PLAIN_REASONS.get(reason, reason)


def plain_reasons(reasons: Mapping[str, str], tasks: int) -> list[str]:
    """A sentence for each different reason, after the tasks that it holds for, unless it holds for all."""
    tasks_by_reason: dict[str, list[str]] = {}
    for task, reason in reasons.items():
        tasks_by_reason.setdefault(plain_reason(reason), []).append(task)
    lines = (why if len(own) == tasks else f"{', '.join(own)}: {why}" for why, own in tasks_by_reason.items())
    return [f"{line[0].upper()}{line[1:]}." for line in lines]
