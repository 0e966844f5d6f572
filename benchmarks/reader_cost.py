"""What the second reader costs in retention: each rotation is calibrated and tested without it, and with it.

Run with `python -m benchmarks.reader_cost RUN_ID...`, giving the run of each rotation.
"""

import argparse

from benchmarks.reader import reader
from ml_project.distillation import fold_scores
from ml_project.selection.calibration import calibrate
from ml_project.statistics.thresholds import Evidence, bounded_threshold
from pipelines.presentation.summary import rotation_table
from pipelines.tracking.lineage import Lineage
from pipelines.tracking.records import lineage_of
from registry.candidates import run_test
from registry.gates import Test, pooled
from registry.packages.loading import load
from registry.policy import Policy


def calibrated_and_tested(lineage: Lineage) -> Test:
    plan, policy, coder = lineage.plan(), Policy(), load(lineage.package.source)
    scored = fold_scores.join([fold_scores.score_fold(plan, fold, lineage.students[fold].load()) for fold in plan.folds])

    def search(task: str, evidence: Evidence) -> float | None:
        return bounded_threshold(evidence, policy.target(task), policy.floor(task))

    recalibrated = coder.with_acceptance(calibrate(scored, coder.acceptance, search, False))
    return run_test(recalibrated, lineage.config.holdout, lineage.holdout)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs="+", metavar="RUN_ID")
    lineages = [lineage_of(run_id, "calibrate") for run_id in parser.parse_args().runs]
    for on in (False, True):
        with reader(on):
            tests = list(map(calibrated_and_tested, lineages))
        table = rotation_table([*tests, pooled(tests, tests[-1].acceptance)])
        print(f"{'With' if on else 'Without'} the reader\n{table.to_string(index=False)}\n", flush=True)


if __name__ == "__main__":
    main()
