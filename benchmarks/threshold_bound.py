"""How often the whole threshold search sets a threshold where it should not: python -m benchmarks.threshold_bound

True accuracy is 96.99% at every confidence, so any threshold at all is wrong. Each lab's own accuracy is drawn from a
beta distribution around that.
"""

import numpy as np
import pandas as pd

from ml_project.statistics.thresholds import Evidence, bounded_threshold

TRIALS, REPORTS, ACCURACY = 3000, 3000, 0.9699
LABS = (3, 5, 8, 20, 100)
SPREADS = (0.0, 0.01, 0.02)
# How far confidence falls from the surest report to the least sure. The search starts at the retention floor for
# the first, and with every report for the second, where the differences between labs matter most.
MODEST, OVERCONFIDENT = 0.3, 0.004


def wrongly_set(labs: int, spread: float, fall: float = OVERCONFIDENT, unequal: bool = False) -> float:
    """The share of trials that set a threshold. With `unequal`, the labs' sizes are log-normal."""
    random = np.random.default_rng(0)
    score = 1 - np.linspace(0, fall, REPORTS)
    patient = np.arange(REPORTS)
    everything = np.ones(REPORTS, bool)
    wrong = 0
    for _ in range(TRIALS):
        accuracy = np.full(labs, ACCURACY)
        if spread:
            weight = ACCURACY * (1 - ACCURACY) / spread**2 - 1
            accuracy = random.beta(ACCURACY * weight, (1 - ACCURACY) * weight, labs)
        size = random.lognormal(0, 1, labs) if unequal else np.ones(labs)
        lab = random.permutation(np.repeat(np.arange(labs), random.multinomial(REPORTS, size / size.sum())))
        evidence = Evidence(score, random.random(REPORTS) < accuracy[lab], patient, lab, everything, ~everything)
        wrong += bounded_threshold(evidence, 0.97, 0.1) is not None
    return wrong / TRIALS


def main() -> None:
    for name, fall, unequal in (
        ("Modest model, equal labs", MODEST, False),
        ("Overconfident model, equal labs", OVERCONFIDENT, False),
        ("Overconfident model, unequal labs", OVERCONFIDENT, True),
    ):
        cells = [[100 * wrongly_set(labs, spread, fall, unequal) for labs in LABS] for spread in SPREADS]
        print(f"\n{name}: % of {TRIALS:,} trials, by spread (rows) and labs (columns)")
        print(pd.DataFrame(cells, SPREADS, LABS).round(1).to_string(), flush=True)


if __name__ == "__main__":
    main()
