"""A report's fields: the model's codes, with a registrar's answers above them."""

import json
from collections.abc import Sequence

import sqlalchemy as sa

from ml_project.casebook.labels import is_unreportable, labels_from
from ml_project.selection.fields import REGISTRAR, Field, Fields
from ml_project.tasks.anatomy import PAIRED
from ml_project.tasks.catalogue import REPORTABLE

NOT_REPORTABLE = "a registrar found it not reportable"
REOPENED = "the lab changed the report after a registrar had answered"
_OTHER_SITE = "a registrar chose another site"
_NOT_A_TASK = "not a task of the model that coded it"


def without_a_code(reason: str) -> Field:
    return Field.of_model("", 0.0, reason)


def decision_on(fields: Fields, required: Sequence[str]) -> str:
    if all(fields[task].source for task in required):
        return "answered" if any(field.source == REGISTRAR for field in fields.values()) else "auto"
    return "partial" if any(field.source for task, field in fields.items() if task != REPORTABLE) else "review"


def model_fields(decision: sa.Row, tasks: list[str]) -> dict[str, Field]:
    codes = json.loads(decision.codes)
    confidences = json.loads(decision.confidences)
    reasons = json.loads(decision.reasons)
    return {
        task: Field.of_model(codes[task], confidences[task], reasons.get(task, ""))
        if task in codes
        else without_a_code(_NOT_A_TASK)
        for task in tasks
    }


def reopened_fields(fields: dict[str, Field], answers: list[sa.Row]) -> dict[str, Field]:
    """Where the model repeats a code that a registrar overruled for an earlier text, it is not accepted.

    The `answers` are those to earlier texts, each with the `codes` that the model had proposed.
    """
    answered = labels_from((answer.task, answer.code) for answer in answers)
    if is_unreportable(answered):  # That overruled every code.
        answered = dict.fromkeys(fields, "") | answered
    proposed = json.loads(answers[-1].codes)
    reopened = dict(fields)
    for task in answered.keys() & fields.keys():
        field = fields[task]
        was_overruled = field.code == proposed.get(task) and field.code != answered[task]
        reopened[task] = field._replace(source="" if was_overruled else field.source, reason=field.reason or REOPENED)
    return reopened


def answered_fields(fields: dict[str, Field], answers: dict[str, str]) -> dict[str, Field]:
    if is_unreportable(answers):
        return {task: Field(answers.get(task, ""), None, REGISTRAR, NOT_REPORTABLE) for task in fields}
    undone = {task: without_a_code(_OTHER_SITE) for task in _resting_on_another_site(fields, answers) if task in fields}
    answered = {task: Field(code, None, REGISTRAR, "") for task, code in answers.items() if task in fields}
    return fields | undone | answered


def _resting_on_another_site(fields: Fields, answers: dict[str, str]) -> tuple[str, ...]:
    """The tasks whose codes hold only for the model's own site, if the registrar has chosen another."""
    proposed = next((fields[task].code[:3] for task in ("site", "subsite") if task in fields), "")
    site = answers.get("site", proposed)
    if not proposed or site == proposed:
        return ()
    return ("subsite",) if (site in PAIRED) == (proposed in PAIRED) else ("subsite", "laterality")
