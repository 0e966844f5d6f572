"""What must hold of a model and a registry's coded reports before the one is tested on the other."""

from functools import partial

import numpy as np

from ml_project.coder.coder import Coder
from ml_project.data.corpus import Corpus
from ml_project.data.overlap import learned_from
from ml_project.errors import InputError
from ml_project.storage.store import Stored, available, fetch
from pipelines.progress import say
from registry import refusals
from registry.entries import Entry
from registry.gates import Test
from registry.history import Ledger, all_entries

_EXPECTED_ERRORS = 20
"""Agreement says something only where the model, by its confidences, expects this many of its codes to be wrong."""
_LEAST_SHARE_OF_EXPECTED = 0.1
"""Registrars' labels differ from the model's codes in at least this share of as many fields as it expects."""
_UNBROKEN_AGREEMENT = 1000
"""A model that is 99.5% accurate gets this many codes right without an error less than once in a hundred times."""
_UNLABELLED_REVIEWS = 20
"""It is no chance if this many fields went to review and none has a label."""


def require_passed(ledger: Ledger, coder: Coder) -> Entry | None:
    """The entry that promoted the model, under any name. A model from another store has none, but a certificate."""
    entries = all_entries(ledger.client)
    model = coder.packaged_digest
    origin = next((entry for entry in entries if entry.action == "promoted" and entry.model_digest == model), None)
    if not origin and not coder.passed:
        raise InputError("This model has not passed the gates, and new thresholds cannot stand in for that.")
    if refusal := refusals.since_promotion(ledger.client, coder):
        raise InputError(f"It cannot be recalibrated or adapted: {refusal.why}.")
    return origin


def new_to_the_model(corpus: Corpus, labelled: np.ndarray, coder: Coder, origin: Entry | None) -> np.ndarray:
    """Those of the labelled reports that the model can be shown not to have learned from."""
    provenance = coder.description.provenance
    stores = [Stored(**found) for found in origin.learned_from] if origin else []
    present = list(filter(available, stores))
    texts = partial(corpus.texts, np.ones(len(labelled), bool))
    new = labelled.copy()
    for stored in present:
        new &= ~learned_from(fetch(stored), corpus.index, texts, bool(provenance and provenance.shared_patient_ids))
    if seen := (labelled & ~new).sum():
        hint = "" if (corpus.index.registry != "").all() else " Without a column `registry`, any registry's id counts."
        say(f"Left out {seen:,} reports whose patient or text the model has learned from.{hint}")
    if stores and present == stores:
        return new
    cannot = "The data that the model learned from is not in this store, so it cannot be compared with these reports."
    if not provenance:
        raise InputError(
            f"{cannot} Nor does this model say where its reports came from. Restore that data, or have its makers "
            "package it afresh with `calibrate`, `evaluate` and `promote`."
        )
    shown = new & provenance.shows_new(corpus.index)
    rule = "whose `registry` or `facility` is not among the model's, or whose date is after its last"
    if new.any() and not shown.any():
        raise InputError(f"{cannot} Only reports {rule} can be used, and there are none. Add those columns.")
    if doubtful := (new & ~shown).sum():
        say(f"{cannot} Left out {doubtful:,} reports, and kept those {rule}.")
    return shown


def _sign_of_own_output(test: Test) -> str | None:
    tasks = [task for task in test.tasks if (test.truth[task] != "").any()]
    labelled = (test.truth[tasks] != "").to_numpy()
    differs = labelled & (test.truth[tasks].to_numpy() != test.predictions[tasks].to_numpy())
    accepted = test.predictions[[f"{task}_accepted" for task in tasks]].to_numpy(bool)
    doubt = 1 - test.predictions[[f"{task}_confidence" for task in tasks]].to_numpy(float)
    expected = np.nansum(doubt[labelled])
    if expected >= _EXPECTED_ERRORS and differs.sum() < _LEAST_SHARE_OF_EXPECTED * expected:
        return f"differ from the model's codes in {differs.sum():,} fields, where about {expected:,.0f} were expected"
    if differs[accepted].any():
        return None
    # A registry's database holds the accepted codes as they came, and registrars' codes for the rest.
    agreed = labelled & accepted
    if agreed.sum() >= _UNBROKEN_AGREEMENT and doubt[agreed].sum() >= _EXPECTED_ERRORS:
        return f"agree with every one of the {agreed.sum():,} codes that the model accepts"
    # NAACCR XML holds the accepted codes alone.
    if (~accepted).sum() >= _UNLABELLED_REVIEWS and not labelled[~accepted].any():
        return "are the codes that the model accepts, and there are none for the fields that it sends to review"
    return None


def refuse_own_output(test: Test) -> None:
    """Predictions may have lost the columns that mark them as such. No registrar agrees with every guess."""
    if sign := _sign_of_own_output(test):
        raise InputError(
            f"The labels {sign}. They look like its output, which is never a label. Give codes that registrars chose "
            "without seeing the model's."
        )
