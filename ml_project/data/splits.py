"""The hold-out and the folds. No patient, and no text, is on both sides of a split.

The functions take the index of a corpus: its table without the text, but with the text's `fingerprint`.
"""

import re

import numpy as np
import pandas as pd

from ml_project.data.near_duplicates import linked
from ml_project.data.provenance import date_or_year
from ml_project.errors import InputError
from ml_project.reading.linking.identity import patient_keys

_DATE = re.compile(r"\d{4}(-(0[1-9]|1[0-2])(-(0[1-9]|[12]\d|3[01]))?)?")
_MOST_LISTED = 20
FEWEST_GROUPS = 3
FORWARD = "forward"
"""Folds that are periods of time, each scored by models of the earlier ones alone."""

# What thresholds can claim, by what the folds are made of.
CLAIMS = {
    "registry": "Thresholds are set across registries.",
    "facility": "There are too few registries to fold by, so thresholds are set across facilities.",
    FORWARD: "Periods are coded by models of earlier ones, so the claim covers later reports of the same source only.",
    "time": "Folds are periods of time, so the claim covers later reports of the same source only.",
    "patient": "Folds are random patients, so the claim covers reports of the same source only.",
}


def patients(index: pd.DataFrame, copies: np.ndarray, shared_by_registries: bool = False) -> np.ndarray:
    """A number for each report's patient. Reports with one number in `copies` are one patient's, whatever their ids.

    Any other report that names no patient is its own.
    """
    keys = patient_keys(index, shared_by_registries).to_numpy(zero_copy_only=False)
    named = np.flatnonzero(keys != "")
    pairs = [named[_with_first(keys[named])], _with_first(copies)]
    return pd.factorize(linked(len(index), np.concatenate(pairs, axis=1)))[0]


def _with_first(keys: np.ndarray) -> np.ndarray:
    """(2, n): each row, and the first row that has its key."""
    numbers = pd.factorize(keys)[0]
    return np.stack([np.arange(len(keys)), np.unique(numbers, return_index=True)[1][numbers]])


def ids_at_several_registries(index: pd.DataFrame) -> int:
    """How many more patients there are if each registry has its own ids than if they share them."""
    apart, shared = (len(patient_keys(index, flag).unique()) for flag in (False, True))
    return apart - shared


def names(index: pd.DataFrame, column: str) -> list[str]:
    return sorted(set(index[column].unique()) - {""})


def _by_date(index: pd.DataFrame, start: str) -> tuple[pd.Series, pd.Series]:
    if not _DATE.fullmatch(start):
        raise InputError(f"The hold-out date '{start}' is not a date. Write it as date:2017 or date:2017-07-01.")
    when = date_or_year(index)
    # A partial date that straddles the start belongs to neither side.
    earliest = when + when.str.len().map({4: "-01-01", 7: "-01"}).fillna("").astype(str)
    latest = when + when.str.len().map({4: "-12-31", 7: "-31"}).fillna("").astype(str)
    first = (start + "-01-01")[:10]
    return (when != "") & (earliest >= first), (when != "") & (latest < first)


def _sides(index: pd.DataFrame, holdout: str) -> tuple[pd.Series, pd.Series]:
    kind, _, value = holdout.partition(":")
    if kind == "date":
        return _by_date(index, value)
    column, value = (kind, value) if kind in ("facility", "registry") else ("registry", holdout)
    known = names(index, column)
    if value not in known:
        listed = ", ".join(known[:_MOST_LISTED]) + (", …" if len(known) > _MOST_LISTED else "")
        raise InputError(
            f"The hold-out '{value}' is not a {column} in the data, which has {listed or f'no {column} column'}. "
            "Name a registry, facility:NAME, or date:2017 for reports from that date on."
        )
    return index[column] == value, ~index[column].isin([value, ""])


def is_by_date(holdout: str) -> bool:
    return holdout.startswith("date:")


def hold_out(index: pd.DataFrame, patient: np.ndarray, holdout: str) -> tuple[np.ndarray, np.ndarray, dict[str, int]]:
    """Masks of the training and the held-out reports, and counts of those that are in neither."""
    test, train = (side.to_numpy(bool) for side in _sides(index, holdout))
    text = index.fingerprint.to_numpy()
    shared = train & (np.isin(patient, patient[test]) | np.isin(text, text[test]))
    # Of identical texts the best labelled one stays, so that none can cross a fold or count twice.
    order = np.lexsort((-index.labels.to_numpy(), shared))
    repeated = np.zeros(len(index), bool)
    repeated[order] = pd.DataFrame({"text": text, "test": test, "train": train}).iloc[order].duplicated()
    repeated &= (train | test) & ~shared
    counts = {
        "left_out_side_unknown": int((~train & ~test).sum()),
        "left_out_shared_with_holdout": int(shared.sum()),
        "left_out_repeated_text": int(repeated.sum()),
    }
    return train & ~shared & ~repeated, test & ~repeated, counts


def _balanced(groups: pd.Series, count: int) -> dict:
    """Largest group first, each to the fold that is smallest so far."""
    totals = np.zeros(count)
    fold_of = {}
    for name, size in groups.value_counts().sort_index().sort_values(ascending=False, kind="stable").items():
        fold_of[name] = int(totals.argmin())
        totals[fold_of[name]] += size
    return fold_of


def _periods(index: pd.DataFrame, patient: np.ndarray, most: int) -> np.ndarray:
    """Each report's period, of about equal size. A date is never split, and a patient's reports follow their last."""
    when = date_or_year(index)
    shares = when[index.labels > 0].value_counts(normalize=True).sort_index()
    before = (shares.cumsum() - shares).to_numpy()
    period = ((before + shares.to_numpy() / 2) * most).astype(int)
    # The first period is all that the first fold's models learn from, so it is at least half the usual size.
    period[before < 0.5 / most] = 0
    starts = shares.index.to_numpy()[1:][np.diff(period) > 0]
    last = pd.Series(np.searchsorted(starts, when.to_numpy(), "right")).groupby(patient).transform("max")
    return pd.factorize(last, sort=True)[0]


def folds(index: pd.DataFrame, patient: np.ndarray, most: int, forward: bool = False) -> tuple[np.ndarray, str]:
    """Each report's fold, and what the folds are made of. A patient's reports are all in one fold.

    With `forward` they are periods, if the dates make two or more.
    """
    if forward and (period := _periods(index, patient, most)).any():
        return period, FORWARD
    labelled = index[index.labels > 0]
    first = _with_first(patient)[1]
    for column in ("registry", "facility"):
        if len(known := names(labelled, column)) >= FEWEST_GROUPS:
            fold_of = _balanced(labelled[column], min(most, len(known)))
            fold = index[column].map(fold_of).fillna(0).to_numpy(np.int64)
            return pd.factorize(fold[first], sort=True)[0], column
    when = date_or_year(index)
    by_time = len(set(when[index.labels > 0].unique()) - {""}) >= FEWEST_GROUPS
    order = when if by_time else pd.Series(np.random.default_rng(0).permutation(len(index)))
    ranks = order[(index.labels > 0).to_numpy()].sort_values().to_numpy()
    fold = np.searchsorted(ranks[np.arange(1, most) * len(ranks) // most], order.to_numpy(), "right")
    return pd.factorize(fold[first], sort=True)[0], "time" if by_time else "patient"


def draw_by_patient(patient: np.ndarray, seed: int) -> np.ndarray:
    """A uniform number for each report, the same for all of a patient's: compare it with a share to split."""
    return np.random.default_rng(seed).random(patient.max(initial=0) + 1)[patient]
