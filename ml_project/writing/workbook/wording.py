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
_PART_BY_LAST_DIGIT = {"8": "overlapping", "9": "not further specified"}
# Every character that is a code of some task with one-character codes, such as laterality or a grade.
_SHORT_CODES = "0123456789ABCDEHLMS"


@cache
def _names() -> dict[tuple[str, str], str]:
    """Short descriptions of our own, of every site and of the commoner histologies."""
    with Path(__file__).with_name("code_names.csv").open(encoding="utf-8") as file:
        return {(row["task"], row["code"]): row["name"] for row in csv.DictReader(file)}


def name_of(task: str, code: str) -> str:
    return _subsite_name(code) if task == "subsite" else _names().get((task, code), "")


def _subsite_name(subsite: str) -> str:
    """The site's name and then the part's, unless the site has no parts."""
    site = subsite[:3]
    site_name = name_of("site", site)
    if sum(other.startswith(site) for other in codes.SUBSITES) == 1:
        return site_name
    part = _names().get(("subsite", subsite), _PART_BY_LAST_DIGIT.get(subsite[3:], ""))
    return ", ".join(filter(None, (site_name, part)))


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


def plain_reasons(reasons: Mapping[str, str], task_count: int) -> list[str]:
    """A sentence for each different reason, after the tasks that it holds for, unless it holds for all."""
    tasks_by_reason: dict[str, list[str]] = {}
    for task, reason in reasons.items():
        tasks_by_reason.setdefault(plain_reason(reason), []).append(task)
    lines = (why if len(own) == task_count else f"{', '.join(own)}: {why}" for why, own in tasks_by_reason.items())
    return [f"{line[0].upper()}{line[1:]}." for line in lines]
