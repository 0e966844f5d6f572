"""What the second reader costs in retention: each rotation is calibrated and tested without it, and with it.

Run with `python -m benchmarks.reader_cost RUN_ID...`, giving the run of each rotation.
"""

import argparse

from benchmarks.reader import reader
from ml_project.coder.coder import Coder
from ml_project.distillation.fold_scores import join, score_fold, score_folds
from ml_project.selection.calibration import calibrate
from ml_project.statistics.thresholds import Evidence, bounded_threshold
from pipelines.presentation.summary import rotation_table
from pipelines.tracking.lineage import Lineage
from pipelines.tracking.records import lineage_of
from registry.candidates import run_test
from registry.gates import Test, pooled
from registry.packages.loading import load
from registry.policy import Policy

VARIANTS = {
    "Without the reader": (False, True),
    "With the reader, but accepting codes that labs disagree on": (True, False),
    "With the reader": (True, True),
}


def calibrated_and_tested(lineage: Lineage, disputes: bool) -> Test:
    plan = lineage.plan()
    policy = Policy()
    coder = load(lineage.package.source)
    scored, rules = score_folds(plan, lambda fold: lineage.students[fold].load())
    if not disputes:
        folds = [score_fold(plan, fold, lineage.students[fold].load()) for fold in plan.folds]
        scored, rules = join(folds), rules.model_copy(update={"disputed": {}})

    def search(task: str, evidence: Evidence) -> float | None:
        return bounded_threshold(evidence, policy.target(task), policy.floor(task))

    changes = {"rules": rules, "acceptance": calibrate(scored, coder.acceptance, search, False)}
    recalibrated = Coder(coder.description.model_copy(update=changes), coder.network.weights)
    return run_test(recalibrated, lineage.config.holdout, lineage.holdout)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs="+", metavar="RUN_ID")
    lineages = [lineage_of(run_id, "calibrate") for run_id in parser.parse_args().runs]
    for title, (on, disputes) in VARIANTS.items():
        with reader(on):
            tests = [calibrated_and_tested(lineage, disputes) for lineage in lineages]
        table = rotation_table([*tests, pooled(tests, tests[-1].acceptance)])
        print(f"{title}\n{table.to_string(index=False)}\n", flush=True)


if __name__ == "__main__":
    main()
