"""For the model card: what a model knows, what its checks stopped, and where its verdict could mislead."""

from collections.abc import Iterator

import pandas as pd

from ml_project.analysis import breakdown
from ml_project.coder.knowledge import FEW_PATIENTS, Knowledge
from ml_project.selection.checks.catalogue import CHECKS
from ml_project.statistics.percentages import goal, percent
from registry.gates import Test

NEARLY_ALL = 0.95
"""A task whose commonest class has this share of the labels could pass by always giving that class."""


def _one_class_warnings(test: Test, knowledge: Knowledge | None) -> Iterator[str]:
    for task in test.gated_tasks:
        held_out = test.truth[task][test.truth[task] != ""].value_counts().to_dict()
        learned = knowledge.classes[task] if knowledge else {}
        for counts, which, meaning in (
            (learned, "training", "The model has had little chance to learn the others"),
            (held_out, "held-out", "The test says little about the others"),
        ):
            named = [count for name, count in counts.items() if name != FEW_PATIENTS]
            share = max(named, default=0) / max(sum(counts.values()), 1)
            if share >= NEARLY_ALL:
                yield f"{task}: one class has {percent(share)} of the {which} labels. {meaning}."


def _lab_warnings(test: Test, target: float) -> Iterator[str]:
    labs = breakdown.facilities(test.truth)
    for task in test.gated_tasks:
        by_lab = breakdown.Breakdown(test.predictions, test.truth, task).by(labs)
        for lab in by_lab[by_lab.accuracy_upper < target].itertuples():
            yield (
                f"{task}: at the lab {lab.group}, {percent(lab.accuracy)} of {lab.accepted:,} accepted codes were "
                f"right, which is significantly below {goal(target)}."
            )


def warnings(test: Test, knowledge: Knowledge | None, target: float) -> list[str]:
    return [*_one_class_warnings(test, knowledge), *_lab_warnings(test, target)]


def stopped_table(test: Test) -> pd.DataFrame:
    """How many held-out reports each check sent to review, in one field or more."""
    sentences = test.predictions.reason.value_counts()
    rows = []
    for check in CHECKS:
        reports = int(sentences[sentences.index.str.contains(check.reason, regex=False)].sum())
        rows.append((check.reason, f"{reports:,}", percent(reports / len(test.truth))))
    return pd.DataFrame(rows, columns=["check", "reports", "share"])
