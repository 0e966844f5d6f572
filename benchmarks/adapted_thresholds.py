"""How often an adapted task misses the target, the choice of head included: python -m benchmarks.adapted_thresholds

The reports are simulated features with labels from a known distribution, so a threshold's true accuracy is its
expected accuracy on a large population. A trial cross-fits, chooses and fits with the product's own functions.
"""

import argparse
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from ml_project.adaptation.choice import choose
from ml_project.adaptation.corrections import Examples, cross_fitted, fit_correction, folds_for
from ml_project.statistics.thresholds import Evidence
from ml_project.tasks.classes import Classes

TARGET, FLOOR = 0.97, 0.1
POPULATION, FEATURES, LABS = 20_000, 12, 8
CLASSES = Classes({"task": list("abcdef")})


@dataclass(frozen=True)
class Scenario:
    parent_accuracy: float | None
    """The true accuracy here of the parent's threshold, if it has one."""
    reports: int = 1000
    label_errors: float = 0.005
    sharpness: float = 3
    """How plainly the features show the class."""
    habits: float = 1.5
    """The spread of the labs' own offsets."""


SCENARIOS = {
    "The parent has no threshold": Scenario(None),
    "The parent's is cautious, 98.5%": Scenario(0.985),
    "The parent's is just right, 97.0%": Scenario(0.97),
    "The same, with 300 reports": Scenario(0.97, reports=300),
    "No threshold can reach 97%": Scenario(None, label_errors=0.0301, sharpness=30, habits=0),
    "The parent's is far off, 92%": Scenario(0.92),
    "The parent's is a little off, 96%": Scenario(0.96),
}


class Registry:
    """The parent's heads are near the true ones, but know nothing of the labs' habits."""

    def __init__(self, scenario: Scenario, random: np.random.Generator) -> None:
        features = random.standard_normal((POPULATION, FEATURES), np.float32)
        heads = scenario.sharpness * random.standard_normal((FEATURES, CLASSES.total), np.float32) / 2
        lab = random.integers(LABS, size=POPULATION)
        habits = scenario.habits * random.standard_normal((LABS, CLASSES.total))
        meant = CLASSES.softmax(features @ heads + habits[lab])
        self.chances = meant * (1 - scenario.label_errors) + (1 - meant) * scenario.label_errors / (CLASSES.total - 1)
        logits = features @ (heads + 0.2 * random.standard_normal(heads.shape, np.float32))
        self.population = Examples(CLASSES, features, logits, np.zeros((POPULATION, 1), int), lab, LABS)
        self.parent_threshold = None
        if scenario.parent_accuracy:
            confidence, right = self._coded(logits)
            order = np.argsort(-confidence)
            accuracy = np.cumsum(right[order]) / np.arange(1, POPULATION + 1)
            self.parent_threshold = confidence[order][accuracy >= scenario.parent_accuracy].min()

    def _coded(self, logits: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each report's confidence, and the chance that its code is right."""
        return confidence_of(logits), self.chances[np.arange(POPULATION), logits.argmax(axis=1)]

    def sample(self, reports: int, random: np.random.Generator) -> Examples:
        rows = random.integers(POPULATION, size=reports)
        labels = (random.random((reports, 1)) > self.chances[rows, :-1].cumsum(axis=1)).sum(axis=1, keepdims=True)
        return replace(self.population.only(rows), labels=labels)

    def truth(self, logits: np.ndarray, threshold: float | None) -> tuple[float, bool]:
        """The retention, and whether the target is missed."""
        if threshold is None:
            return 0, False
        confidence, right = self._coded(logits)
        kept = confidence >= threshold
        return kept.mean(), bool(kept.any() and right[kept].mean() < TARGET)


def confidence_of(logits: np.ndarray) -> np.ndarray:
    return CLASSES.softmax(logits.astype(float)).max(axis=1)


def trial(registry: Registry, local: Examples) -> dict[str, float]:
    def evidence(logits: np.ndarray) -> Evidence:
        return Evidence.unchecked(confidence_of(logits), logits.argmax(axis=1) == local.labels[:, 0])

    parent = evidence(local.logits)
    threshold = registry.parent_threshold
    accepted = parent.kept(threshold) if threshold else np.zeros(len(parent.score), bool)
    adapted = evidence(local.logits + cross_fitted(local, folds_for(parent.patient)))
    choice = choose(replace(parent, eligible=accepted), adapted, TARGET, FLOOR)
    everyone = registry.population
    is_local = choice.evidence == "local"
    logits = everyone.logits
    if is_local:
        logits, threshold = logits + fit_correction(local).of(everyone.features, everyone.lab), choice.threshold
    retention, missed = registry.truth(logits, threshold)
    return {
        "missed": missed,
        "by a local threshold": missed and is_local,
        "took the local head": is_local,
        "retention": retention,
        "parent's retention": registry.truth(everyone.logits, registry.parent_threshold)[0],
    }


def outcomes(scenario: Scenario, trials: int) -> pd.Series:
    """As shares of the trials, or means over them."""
    random = np.random.default_rng(0)
    registry = Registry(scenario, random)
    return pd.DataFrame(trial(registry, registry.sample(scenario.reports, random)) for _ in range(trials)).mean()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=500)
    trials = parser.parse_args().trials
    table = pd.DataFrame({name: outcomes(scenario, trials) for name, scenario in SCENARIOS.items()}).T
    print(f"Synthetic. % of {trials:,} trials\n{(100 * table).round(1).to_string()}")


if __name__ == "__main__":
    main()
