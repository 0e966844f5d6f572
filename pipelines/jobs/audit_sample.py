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
from registry.candidates import student_digest
from registry.gates import Test
from registry.history import Entry, Ledger, all_entries

# By its confidences the model expects this many of its codes to be wrong, and the labels differ from a tenth as many.
_EXPECTED_ERRORS, _FEWEST_OF_THEM = 20, 0.1


def require_passed(ledger: Ledger, coder: Coder) -> Entry | None:
    """The entry that promoted the model, under any name. A model from another store has none, but a certificate."""
    entries, model = list(all_entries(ledger.client)), coder.packaged_digest
    origin = next((entry for entry in entries if entry.action == "promoted" and entry.model_digest == model), None)
    if not origin and not coder.passed:
        raise InputError("This model has not passed the gates, and new thresholds cannot stand in for that.")
    refusal = refusals.by_rotations(entries, model, student_digest(coder))
    if refusal := refusal or refusals.on_a_holdout(ledger.read(), model):
        raise InputError(f"It cannot be recalibrated: {refusal.why}.")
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


def refuse_own_output(test: Test) -> None:
    """A sheet of predictions may have lost the columns that mark it as one. No registrar agrees with every guess."""
    expected, found = 0.0, 0
    for task in test.tasks:
        labelled = (test.truth[task] != "").to_numpy()
        expected += (1 - test.predictions[f"{task}_confidence"][labelled]).sum()
        found += (test.predictions[task] != test.truth[task])[labelled].sum()
    if expected >= _EXPECTED_ERRORS and found < _FEWEST_OF_THEM * expected:
        raise InputError(
            f"The labels differ from the model's own codes in {found:,} fields, where about {expected:,.0f} were to be "
            "expected. They look like its output, which is never a label. Give codes that registrars chose without "
            "seeing the model's."
        )
