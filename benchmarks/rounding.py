"""Whether training in 8 bits costs retention: the same networks are trained with it and in floats.

Run with `python -m benchmarks.rounding RUN_ID`, giving a run that got as far as `prepare`. For each seed, one member
for each fold codes the fold that it never saw. The folds are pooled, and the threshold is the best in hindsight,
without the checks. The hold-out is not read.
"""

import argparse

import numpy as np
import pandas as pd

from ml_project.ensemble.members import Plan
from ml_project.ensemble.scoring import member_output
from ml_project.ensemble.training import train_member
from ml_project.kernels.simd.byte_dot import HAS_BYTE_DOT
from ml_project.statistics.thresholds import Evidence, retention_in_hindsight
from ml_project.tasks.classes import MISSING
from pipelines.config.settings import build
from pipelines.tracking.records import lineage_of
from registry.policy import Policy

SEEDS = (0, 1, 2)
PATHS = {"8 bits": "kernels", "floats": "exact"}


def cross_fitted_figures(plan: Plan) -> dict[tuple[str, str], float]:
    """Each task's retention, and its accuracy without abstention, in percent."""
    data = plan.data
    outputs = []
    labels = []
    for member in plan.members[: len(plan.folds)]:
        rows = plan.scored_rows(member.fold)
        weights = train_member(plan, member, lambda *_: None)
        outputs.append(member_output(plan, member, weights, data.tokens, rows))
        labels.append(data.labels[rows])
    figures = {}
    for (task, head), truth in zip(data.classes.split(np.vstack(outputs)).items(), np.vstack(labels).T, strict=True):
        evidence = Evidence.unchecked(head.max(axis=1), head.argmax(axis=1) == truth).only(truth != MISSING)
        figures["retention", task] = 100 * retention_in_hindsight(evidence, Policy().target(task))
        figures["accuracy", task] = 100 * evidence.correct.mean()
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", metavar="RUN_ID")
    prepared = lineage_of(parser.parse_args().run, "prepare").plan()
    if not HAS_BYTE_DOT:
        parser.error("this processor trains only in floats")
    figures = {}
    for seed in SEEDS:
        for name, path in PATHS.items():
            settings = build({"seed": seed, "training": {"path": path}}, prepared.settings)
            figures[name, seed] = cross_fitted_figures(Plan(prepared.data, settings))
    table = pd.DataFrame(figures).T.sort_index()
    for figure in ("retention", "accuracy"):
        print(f"{figure}\n{table[figure].round(1)}\nmeans\n{table[figure].groupby(level=0).mean().round(1)}\n")


if __name__ == "__main__":
    main()
