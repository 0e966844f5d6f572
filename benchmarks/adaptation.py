"""Each registry adapts the model that held it out, on two thirds of its patients, and is tested on the rest.

Run with `python -m benchmarks.adaptation RUN_ID...`, giving the run of each rotation. The parents are calibrated with
the installed checks, and nothing is logged.
"""

import argparse
from dataclasses import replace

import numpy as np
import pandas as pd

from benchmarks.known_labs import calibrated, with_mean
from ml_project.adaptation.adapt import Goal, adapted
from ml_project.adaptation.local_reports import LocalReports
from ml_project.adaptation.sides import sides
from ml_project.coder.coder import Coder
from ml_project.data import holdout, text_file
from pipelines.tracking.lineage import Lineage, folder_of
from pipelines.tracking.records import lineage_of
from registry import gates
from registry.gates import Test
from registry.policy import Policy

SEEDS = (0, 1, 2)
POLICY = Policy()


def before_and_after(lineage: Lineage, parent: Coder, seed: int) -> tuple[Test, Test]:
    config = lineage.config
    folder = folder_of(lineage.holdout)
    truth = holdout.truth(folder)
    reports = pd.concat(holdout.reports(folder), ignore_index=True)
    everything = np.ones(len(truth), bool)
    learning, tested = sides(truth.patient.to_numpy(), everything, ~everything, True, seed)
    texts = (texts for _, texts in text_file.read_rows(folder, np.flatnonzero(learning)))
    local = LocalReports(parent, truth[learning].reset_index(drop=True), texts, config.text.min_patients)
    goals = {task: Goal(POLICY.target(task), POLICY.floor(task)) for task in parent.tasks}
    result, choices = adapted(parent, local, goals, True, config.calibration.min_support)
    truth, reports = (table[tested].reset_index(drop=True) for table in (truth, reports))
    before, after = (
        Test(config.holdout, coder.as_if_passed().code(reports), truth, coder.acceptance) for coder in (parent, result)
    )
    findings = gates.on_holdout(after, POLICY)
    print(
        f"{config.holdout}, split {seed}. Local: {', '.join(result.description.adaptations[-1].thresholds) or 'none'}.",
        f"Shown wrong: {', '.join(task for task in choices if choices[task].parent_is_wrong) or 'none'}.",
        f"On its own figures: {gates.verdict(findings)}",
        *(f"({finding.task})" for finding in findings),
        flush=True,
    )
    return before, after


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs="+", metavar="RUN_ID")
    by_registry = []
    for lineage in (lineage_of(run_id, "distill") for run_id in parser.parse_args().runs):
        parent = calibrated(lineage)
        by_registry.append([before_and_after(lineage, parent, seed) for seed in SEEDS])
    for which, title in enumerate(("The parents", "Adapted")):
        tests = [[pair[which] for pair in splits] for splits in by_registry]
        means = [with_mean(splits)[-1:].assign(**{"hold-out": splits[0].name}) for splits in tests]
        pooled = [
            replace(gates.pooled(one, one[0].acceptance), name=f"pooled, split {seed}")
            for seed, one in zip(SEEDS, zip(*tests, strict=True), strict=True)
        ]
        retention = np.mean([test.figures(task).retention for test in pooled for task in test.tasks])
        table = pd.concat([*means, with_mean(pooled)])
        print(f"\n{title}: mean retention {retention:.1%}\n{table.to_string(index=False)}")


if __name__ == "__main__":
    main()
