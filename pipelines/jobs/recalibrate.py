"""New thresholds for one registry, from its own coded reports and with no retraining.

Half of the patients set the thresholds; the other half test them against the gates.
"""

import re
from functools import partial

import numpy as np
import pandas as pd

from ml_project.coder.coder import Coder
from ml_project.data import holdout, splits
from ml_project.data.corpus import TRAIN_ONLY, Corpus
from ml_project.data.overlap import provenance_of
from ml_project.errors import InputError
from ml_project.selection.calibration import Scored
from ml_project.selection.proposals import Proposals
from ml_project.statistics.bounds import fewest_flawless, reports_needed
from ml_project.storage.store import DataStore, Stored
from pipelines.config.settings import Config, build
from pipelines.execution.scope import Scope
from pipelines.execution.step import step
from pipelines.jobs.audit_sample import new_to_the_model, refuse_own_output, require_passed
from pipelines.jobs.pipeline import evaluate_and_analyse, promote_and_show
from pipelines.jobs.run import show_on
from pipelines.presentation.summary import rotation_table
from pipelines.steps.calibrate import log_package, set_thresholds, target_for
from pipelines.steps.evaluate import metrics_of
from pipelines.steps.prepare import read_corpus
from pipelines.tracking.lineage import Lineage, folder_of
from pipelines.tracking.models import load_model
from pipelines.tracking.results import CalibrateResult
from pipelines.tracking.runs import Run
from registry.candidates import run_test
from registry.gates import Test
from registry.history import Ledger
from registry.policy import Policy
from registry.promotion import Decision


def _registry(corpus: Corpus, named: str | None) -> tuple[str, np.ndarray]:
    known = splits.names(corpus.index, "registry")
    if (named and known and named not in known) or (not named and len(known) != 1):
        raise InputError(
            f"Name the registry with --registry. The data has: {', '.join(known) or 'no registry column'}."
        )
    registry = named or known[0]
    return registry, (corpus.index.registry == registry).to_numpy() | (not known)


def _own_config(run: Run, config: Config, source: str, registry: str, chosen_name: str | None) -> Config:
    """The config under the registry's own model name, which must never have held any other model."""
    label, suffix = f"audit of {registry}", "-" + re.sub(r"[^\w.-]+", "-", registry, flags=re.ASCII)
    name = chosen_name or (source if source.endswith(suffix) else source + suffix)
    changes = {"model_name": name, "holdout": label, "calibration": {"rule": "bound"}}
    own = build(changes, config)
    entries = Ledger(run.client, name).read().entries
    if name == Config().model_name or any(entry.action == "promoted" and entry.holdout != label for entry in entries):
        raise InputError(f"'{name}' is a shared model, or another registry's. Choose another with --model-name.")
    return own


def _needs(current: Test, config: Config, policy: Policy) -> str:
    """From what the current thresholds keep here, and how accurately."""
    lines = []
    for task in (task for task in current.tasks if task not in current.acceptance.advisory):
        found, target = current.figures(task), target_for(task, config.calibration, policy)
        share = found.accepted / len(current.truth) or policy.floor(task)
        accepted = reports_needed(found.accuracy, target)
        least = f"at least {2 * fewest_flawless(target) / share:,.0f}"
        lines.append(
            f"  {task}: {least}" + (f", and about {2 * accepted / share:,.0f} at the accuracy seen" if accepted else "")
        )
    return "\n".join([f"Coded reports needed ({len(current.truth):,} are usable):", *lines])


def _calibrate(scope: Scope, lineage: Lineage, coder: Coder, policy: Policy) -> Lineage:
    config = lineage.config

    def work(run: Run) -> CalibrateResult:
        folder = folder_of(lineage.training)
        truth = holdout.truth(folder)
        proposals = Proposals.join([coder.propose(batch.text) for batch in holdout.reports(folder)])
        advisory = [task for task in coder.tasks if task in (*coder.acceptance.advisory, *config.advisory)]
        roles = coder.acceptance.model_copy(update={"advisory": advisory})
        acceptance, found = set_thresholds(run, Scored(proposals, truth), roles, config.calibration, policy)
        provenance = coder.description.provenance
        if provenance:
            provenance |= provenance_of(truth, truth.patient.to_numpy(), config.text.min_patients, False)
        description = coder.description.model_copy(update={"acceptance": acceptance, "provenance": provenance})
        return CalibrateResult(package=log_package(run, Coder(description, coder.network.weights)), calibration=found)

    assert lineage.training
    inputs = [coder.digest, lineage.training.digest, policy.model_dump()]
    return step(scope, "calibrate", lineage, CalibrateResult, work, inputs)


def recalibrate(scope: Scope, config: Config, model: str, registry: str | None, name: str | None) -> Decision:
    coder, store = load_model(model), DataStore(config.data.store)
    config.check_tasks(coder.tasks)
    source = re.split("[@/]", model.removeprefix("models:/"))[0] if model.startswith("models:/") else config.model_name
    origin = require_passed(Ledger(scope.run.client, source), coder)
    if terms := config.calibration.users_terms():
        coder = Coder(coder.description.model_copy(update={"terms": terms}), coder.network.weights)
    with read_corpus(config, coder.tasks) as (corpus, _):
        fair = ((corpus.index.labels > 0) & ~corpus.index[TRAIN_ONLY]).to_numpy()
        if corpus.index.labels.any() and not fair.any():
            raise InputError("Only blind answers to the audit may set a threshold, and the casebook has none yet.")
        if not corpus.index.labels.any():
            raise InputError("No report has a label that a registrar gave. `pathcoder inspect` shows what was read.")
        registry, here = _registry(corpus, registry)
        config = _own_config(scope.run, config, source, registry, name)
        policy = Ledger(scope.run.client, config.model_name).read().policy
        usable = new_to_the_model(corpus, here & fair, coder, origin)
        usable &= ~corpus.index.fingerprint.where(usable, 0).duplicated().to_numpy()
        patient = splits.patients(corpus.index, corpus.copies)
        fewest = 2 * fewest_flawless(config.calibration.target or policy.accuracy)
        if not usable.any():
            raise InputError(f"No labelled report is new to this model. At least {fewest} are needed.")

        def stored(chosen: np.ndarray) -> Stored:
            return store.put(partial(holdout.write, corpus, chosen, patient, coder.classes))

        setting = splits.draw_by_patient(patient, 0) < 0.5
        current = run_test(coder, registry, stored(usable))
        refuse_own_output(current)
        scope.run.params({"model": model, "registry": registry, "model_name": config.model_name})
        scope.run.metrics(metrics_of(current, "current"))
        print(f"The current thresholds: retention at accuracy\n{rotation_table([current]).to_string(index=False)}")
        if pd.unique(patient[usable]).size < fewest:
            raise InputError(f"Too few patients to set and test thresholds. {_needs(current, config, policy)}")
        training, test = stored(usable & setting), stored(usable & ~setting)
    learned = [training, *(Stored(**found) for found in (origin.learned_from if origin else ()))]
    lineage = Lineage(config=config, dataset=corpus.digest, training=training, holdout=test, recalibration=learned)
    lineage = evaluate_and_analyse(scope, _calibrate(scope, lineage, coder, policy))
    show_on(scope.run, lineage)
    decision = promote_and_show(scope, lineage)
    if decision.gate != "passed":
        print(_needs(current, config, policy))
    return decision
