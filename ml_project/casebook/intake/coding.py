"""A model's decisions on some versions, under the suspensions and audit shares that are in force."""

import json

import numpy as np
import pandas as pd
import sqlalchemy as sa

from ml_project.casebook.database import tables
from ml_project.casebook.database.connection import Change
from ml_project.casebook.standing import View
from ml_project.casebook.watch.measures import Lab, Measures
from ml_project.coder.audit_draws import audit_draws
from ml_project.coder.coder import Coder
from ml_project.coder.evidence import evidence_for
from ml_project.selection.decisions import NO_THRESHOLD, is_of_thresholds
from ml_project.selection.reasons import reasons_by_task
from ml_project.text.tokeniser import Words, plain

SUSPENDED = "suspended, since the audit found too many errors"


def model_id(change: Change, coder: Coder) -> int:
    """The model is recorded if it is new to the casebook."""
    models = tables.models.c
    if found := change.connection.scalar(sa.select(models.id).where(models.digest == coder.digest)):
        return found
    provenance = coder.description.provenance
    as_json = {
        "tasks": coder.tasks,
        "required": coder.acceptance.required,
        "labs": provenance.labs.names if provenance else [],
        "tumor_thresholds": coder.acceptance.tumor_thresholds,
    }
    row = {name: json.dumps(values) for name, values in as_json.items()}
    return change.add(tables.models, [row | {"digest": coder.digest, "packaged_digest": coder.packaged_digest}])[0]


def add_decisions(change: Change, coder: Coder, versions: pd.DataFrame) -> pd.Series:
    """`versions` has the columns of their table, `id` and `text`. Gives `auto`, `partial` or `review` for each."""
    model = model_id(change, coder)
    measures = Measures.read(change.connection)
    labs = list(map(Lab, versions.registry, versions.facility, strict=True))
    predictions = coder.code(versions)
    # Before the suspensions, which say nothing of whether a lab's reports have changed.
    figures = figures_of(coder, versions, predictions)
    figures["audit_chance"] = [max(coder.description.audit_share, measures.audit_share(lab)) for lab in labs]
    original = View(change.connection, change.id).models[model].original
    suspended_at = {lab: measures.suspended_tasks(original, lab) for lab in set(labs)}
    decisions, reasons = _under_suspensions(coder, versions, predictions, [suspended_at[lab] for lab in labs])
    rows = figures.assign(
        report=versions.report,
        version=versions.id,
        model=model,
        decision=decisions,
        codes=_by_task(predictions, coder.tasks, ""),
        confidences=_by_task(predictions, coder.tasks, "_confidence"),
        reasons=list(map(json.dumps, reasons)),
    )
    ids = change.add(tables.decisions, rows.to_dict("records"))
    # A report that is drawn for audit is coded blind, so nobody would see its evidence.
    to_review = np.flatnonzero((decisions != "auto") & ~tables.is_drawn(rows) & (versions.text != ""))
    evidence = _evidence(coder, versions.iloc[to_review], [list(reasons[place]) for place in to_review])
    change.attach(
        tables.evidence,
        [{"decision": ids[place], "content": content} for place, content in zip(to_review, evidence, strict=True)],
    )
    return decisions


def _under_suspensions(
    coder: Coder, versions: pd.DataFrame, predictions: pd.DataFrame, suspended: list[frozenset[str]]
) -> tuple[pd.Series, list[dict[str, str]]]:
    """Each version's decision, and its reasons by task, given the tasks that are suspended for each."""
    decisions = predictions.decision.copy()
    reasons = [reasons_by_task(sentence, tuple(coder.tasks)) for sentence in predictions.reason]
    for tasks in filter(None, set(suspended)):
        places = np.flatnonzero([own == tasks for own in suspended])
        again = coder.without(tasks).code(versions.iloc[places])
        decisions.loc[again.index] = again.decision
        for place, sentence in zip(places, again.reason, strict=True):
            found = reasons_by_task(sentence, tuple(coder.tasks)).items()
            named = {task: SUSPENDED if why == NO_THRESHOLD else why for task, why in found}
            # A tumour's threshold may be lower than its reports', so a suspension must not hide behind theirs.
            reasons[place] = named | {task: why for task, why in reasons[place].items() if not is_of_thresholds(why)}
    return decisions, reasons


def _evidence(coder: Coder, versions: pd.DataFrame, open_tasks: list[list[str]]) -> list[str]:
    """As JSON, for each version."""
    found = evidence_for(coder, versions.text.tolist(), versions.facility.tolist(), open_tasks)
    return [json.dumps(evidence._asdict()) for evidence in found]


def _by_task(predictions: pd.DataFrame, tasks: list[str], suffix: str) -> list[str]:
    values = predictions[[task + suffix for task in tasks]].to_numpy().tolist()
    return [json.dumps(dict(zip(tasks, row, strict=True))) for row in values]


def figures_of(coder: Coder, versions: pd.DataFrame, predictions: pd.DataFrame) -> pd.DataFrame:
    """The signs of drift, and the draw that is behind the coder's own `audit`."""
    words = Words.of(plain(versions.text.tolist()), coder.tokeniser.max_tokens)
    tokens = coder.tokeniser.encode(words)
    judged = [task for task in coder.tasks if task not in coder.acceptance.advisory] or coder.tasks
    return pd.DataFrame(
        {
            "audit_draw": audit_draws(words.fingerprints(), tokens.lengths == 0),
            "retention": predictions[[f"{task}_accepted" for task in judged]].mean(axis=1),
            "confidence": predictions[[f"{task}_confidence" for task in judged]].mean(axis=1),
            "unknown_words": tokens.unknown_counts() / np.maximum(tokens.lengths, 1),
        }
    )
