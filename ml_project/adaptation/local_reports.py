"""A registry's coded reports, as the parent reads them."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow as pa

from ml_project.adaptation.corrections import NO_LAB, UNKNOWN_CODE, Examples, folds_for
from ml_project.adaptation.coverage import covered_labs, lab_numbers
from ml_project.coder.coder import Coder
from ml_project.coder.criteria import Adaptation, Criteria
from ml_project.data.corpus import TRAIN_ONLY
from ml_project.selection.rules import learn_rules
from ml_project.selection.text_facts import TextFacts
from ml_project.tasks.classes import MISSING


@dataclass(frozen=True)
class Part:
    """Reports that set thresholds. They are in one fold, and the parent holds them to the same criteria."""

    rows: np.ndarray
    fold: int
    criteria: Criteria
    facts: TextFacts


class LocalReports:
    """`truth` is as `holdout.truth` gives it.

    Every report is in `examples`, and trains. Only a fair sample's, from a lab that it covers, are in `parts`.
    """

    def __init__(self, parent: Coder, truth: pd.DataFrame, texts: Iterable[pa.Array], min_patients: int) -> None:
        self.classes = parent.classes
        self.truth = truth
        patient = pd.factorize(truth.patient)[0]
        fair = ~truth[TRAIN_ONLY].to_numpy() if TRAIN_ONLY in truth else np.ones(len(truth), bool)
        self.labs = covered_labs(truth[fair], patient[fair], min_patients)
        self.fold = folds_for(patient)
        numbers = self.classes.number(truth)
        self.examples = Examples(
            classes=self.classes,
            features=np.empty((len(truth), len(parent.network.head_matrix)), np.float32),
            logits=np.empty((len(truth), self.classes.total), np.float32),
            labels=np.where((numbers == MISSING) & (truth[parent.tasks] != "").to_numpy(), UNKNOWN_CODE, numbers),
            lab=lab_numbers(truth.facility, self.labs),
            labs=len(self.labs) if self.labs else 1,
        )
        self.parts: list[Part] = []
        self._sets_thresholds = fair & (self.examples.lab != NO_LAB)
        start = 0
        for batch in texts:
            self._read(parent, start, batch)
            start += len(batch)

    def _read(self, parent: Coder, start: int, texts: pa.Array) -> None:
        facility = self.truth.facility[start : start + len(texts)].to_numpy()
        for heads, alike in parent.by_heads(facility):
            kinds = pd.DataFrame({"fold": self.fold[start + alike], "sets": self._sets_thresholds[start + alike]})
            for (fold, sets_thresholds), places in kinds.groupby(["fold", "sets"]).indices.items():
                own = alike[places]
                tokens, facts, _ = parent.read(texts.take(own))
                features, _ = parent.network.features(tokens, with_winners=False)
                self.examples.features[start + own] = features
                self.examples.logits[start + own] = heads.logits(features, facility[own])
                if sets_thresholds:
                    self.parts.append(Part(start + own, int(fold), heads.criteria, facts))

    def support(self, rows: np.ndarray, min_support: int) -> dict[str, list[str]]:
        """For each task, the sites at which these reports have enough labels."""
        labels = self.examples.labels[rows]
        return learn_rules(self.classes, np.where(labels == UNKNOWN_CODE, MISSING, labels), min_support, None).support

    def corrected_by(self, adaptation: Adaptation) -> np.ndarray:
        """A mask of the classes of the tasks that rest on local evidence."""
        return np.repeat([task in adaptation.thresholds for task in self.classes.tasks], self.classes.sizes)
