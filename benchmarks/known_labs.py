"""Retention at accuracy on later reports from known labs, as a mean over some runs with a date hold-out.

Run with `python -m benchmarks.known_labs RUN_ID...`, giving runs that got as far as `distill`. Their students are
calibrated and tested with the installed checks, and nothing is logged.
"""

import argparse
from collections.abc import Sequence

import pandas as pd

from ml_project.adaptation.known_labs import score_student
from ml_project.coder.coder import Coder, Description
from ml_project.selection.calibration import calibrate
from ml_project.selection.decisions import Acceptance
from ml_project.selection.reasons import reasons_by_task
from ml_project.statistics.metrics import WHOLE_REPORT
from ml_project.statistics.percentages import percent
from ml_project.statistics.thresholds import Evidence, bounded_threshold
from pipelines.presentation.summary import rotation_table
from pipelines.tracking.lineage import Lineage
from pipelines.tracking.records import lineage_of
from registry import gates
from registry.candidates import run_test
from registry.gates import Test
from registry.policy import Policy


def calibrated(lineage: Lineage) -> Coder:
    """The run's student, as `calibrate` would package it under the default policy."""
    plan = lineage.plan()
    config = lineage.config
    policy = Policy()
    student = score_student(plan, lambda fold: lineage.students[fold].load(), (), config.text.min_patients)

    def search(task: str, evidence: Evidence) -> float | None:
        return bounded_threshold(evidence, policy.target(task), policy.floor(task))

    advisory, required = config.roles(plan.data.classes.tasks)
    description = Description(
        vocabulary=plan.data.vocabulary,
        max_tokens=plan.data.max_tokens,
        classes=plan.data.classes.codes,
        rules=student.rules,
        acceptance=calibrate(student.scored, Acceptance(advisory=advisory, required=required), search, False),
        audit_share=config.calibration.audit_share,
        labs=student.labs,
    )
    return Coder(description, student.weights)


def with_mean(tests: Sequence[Test]) -> pd.DataFrame:
    """A row for each test, and one of their means."""
    means = {"hold-out": "mean"}
    for name in (*tests[0].tasks, WHOLE_REPORT):
        found = pd.DataFrame([test.figures(name) for test in tests]).mean()
        means[name] = f"{percent(found.retention)} at {percent(found.accuracy)}"
    return pd.concat([rotation_table(tests), pd.DataFrame([means])])


def sent_to_review(tests: Sequence[Test], task: str) -> pd.DataFrame:
    """For each first reason, the share of the labelled reports, and how many of those proposals were right."""
    rows = [
        (reasons_by_task(sentence, tuple(test.tasks)).get(task, "(accepted)"), code == label)
        for test in tests
        for sentence, code, label in zip(test.predictions.reason, test.predictions[task], test.truth[task], strict=True)
        if label
    ]
    right = pd.DataFrame(rows, columns=[task, "right"]).groupby(task).right
    table = 100 * pd.DataFrame({"share": right.size() / len(rows), "right": right.mean()})
    return table.sort_values("share", ascending=False).round(1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs="+", metavar="RUN_ID")
    lineages = [lineage_of(run_id, "distill") for run_id in parser.parse_args().runs]
    tests = [run_test(calibrated(one), f"seed {one.config.seed}", one.holdout) for one in lineages]
    print(with_mean(tests).to_string(index=False))
    for task in tests[0].tasks:
        print(f"\n{sent_to_review(tests, task).to_string()}")
    for test in tests:
        findings = gates.on_holdout(test, Policy())
        print(f"{test.name}: {gates.verdict(findings)}", *findings, sep="\n  ")


if __name__ == "__main__":
    main()
