"""What the simple thing gives: TF-IDF of words and pairs with a linear SVM, under the default recipe's threshold rule.

`python -m benchmarks.linear FILE` holds out each registry of a Parquet report table in turn. Thresholds come from
the other registries' scores, each by a model that saw neither it nor the hold-out. The code checks are not applied.
"""

import sys
from dataclasses import replace
from itertools import combinations

import numpy as np
import pandas as pd
from scipy import sparse
from scipy.special import softmax
from sklearn.feature_extraction.text import HashingVectorizer, TfidfTransformer
from sklearn.svm import LinearSVC

from ml_project.selection.decisions import Acceptance
from ml_project.statistics.thresholds import Evidence, bounded_threshold
from ml_project.tasks.catalogue import STANDARD_TASKS
from pipelines.presentation.summary import rotation_table
from registry.gates import Test, pooled


def _scored(counts: sparse.csr_matrix, table: pd.DataFrame, left_out: tuple[str, ...]) -> pd.DataFrame:
    """Codes and confidences for the registries left out, from a model of the others."""
    train = ~table.registry.isin(left_out).to_numpy()
    counts = counts[:, counts[train].getnnz(axis=0) >= 5]
    features = TfidfTransformer(sublinear_tf=True).fit(counts[train]).transform(counts)
    found = pd.DataFrame(index=table.index[~train])
    for task in STANDARD_TASKS:
        rows = train & (table[task] != "").to_numpy()
        model = LinearSVC(tol=0.1, dual=True, random_state=0).fit(features[rows], table[task][rows])
        margins = model.decision_function(features[~train])
        margins = np.stack([-margins, margins], axis=1) if margins.ndim == 1 else margins
        found[task] = model.classes_[margins.argmax(axis=1)]
        found[f"{task}_confidence"] = softmax(5 * margins, 1).max(1)
    return found


def rotations(table: pd.DataFrame) -> list[Test]:
    table = table.assign(patient=pd.factorize(table.patient_id)[0], subsite=table.subsite.str.replace(".", ""))
    counts = HashingVectorizer(token_pattern=r"[a-z0-9]+", ngram_range=(1, 2), alternate_sign=False, norm=None)
    counts, names = counts.transform(table.text), sorted(set(table.registry))
    pairs = {pair: _scored(counts, table, pair) for pair in combinations(names, 2)}
    tests = []
    for name in names:
        folds = pd.concat([found[table.registry[found.index] != name] for pair, found in pairs.items() if name in pair])
        predictions = _scored(counts, table, (name,))
        thresholds = {}
        for task in STANDARD_TASKS:
            scored = folds[table[task][folds.index] != ""]
            truth = table.loc[scored.index]
            score = scored[f"{task}_confidence"].to_numpy()
            correct = (scored[task] == truth[task]).to_numpy()
            lab = pd.factorize(truth.facility)[0]
            evidence = replace(Evidence.unchecked(score, correct), patient=truth.patient.to_numpy(), lab=lab)
            thresholds[task] = bounded_threshold(evidence, 0.97, 0.1)
            predictions[f"{task}_accepted"] = predictions[f"{task}_confidence"] >= (thresholds[task] or 2)
        required = [task for task in STANDARD_TASKS if task != "grade"]
        whole = predictions[[f"{task}_accepted" for task in required]].all(axis=1)
        predictions["decision"] = np.where(whole, "auto", "review")
        tests.append(
            Test(name, predictions, table.loc[predictions.index], Acceptance(thresholds=thresholds, required=required))
        )
    return tests


if __name__ == "__main__":
    tests = rotations(pd.read_parquet(sys.argv[1]))
    print(rotation_table([*tests, pooled(tests, tests[0].acceptance)]).to_string(index=False))
