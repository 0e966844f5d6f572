"""A model for one registry, from a parent and the registry's own coded reports: `adapt` and `recalibrate`.

Some of the patients set the thresholds and, for `adapt`, correct the heads. The others test the result at the gates.
"""

import re
from functools import partial

import numpy as np
import pandas as pd

from ml_project.adaptation.adapt import Goal, adapted
from ml_project.adaptation.choice import Choice
from ml_project.adaptation.local_reports import LocalReports
from ml_project.adaptation.sides import learning_share, sides
from ml_project.coder.coder import Coder
from ml_project.coder.criteria import Adaptation
from ml_project.data import holdout, splits, text_file
from ml_project.data.corpus import TRAIN_ONLY, Corpus
from ml_project.data.overlap import provenance_of
from ml_project.errors import InputError
from ml_project.selection.settings import CalibrationSettings
from ml_project.statistics.bounds import fewest_flawless, reports_needed
from ml_project.statistics.metrics import WHOLE_REPORT
from ml_project.storage.store import DataStore, Stored
from pipelines.config.settings import Config, build
from pipelines.execution.scope import Scope
from pipelines.execution.step import step
from pipelines.jobs.audit_sample import new_to_the_model, refuse_own_output, require_passed
from pipelines.jobs.pipeline import evaluate_and_analyse, promote_and_show
from pipelines.jobs.run import show_on
from pipelines.presentation.adaptation import FORECAST, comparison_table, shortfalls
from pipelines.presentation.summary import rotation_table
from pipelines.progress import Progress
from pipelines.steps.calibrate import log_package, target_for
from pipelines.steps.evaluate import metrics_of
from pipelines.steps.prepare import read_corpus
from pipelines.tracking.lineage import Lineage, folder_of
from pipelines.tracking.models import load_model
from pipelines.tracking.results import CalibrateResult, Calibration
from pipelines.tracking.runs import Run
from registry.candidates import run_test
from registry.entries import Entry
from registry.gates import Test
from registry.history import Ledger
from registry.policy import Policy
from registry.promotion import Decision


def _registry(corpus: Corpus, named: str | None) -> tuple[str, np.ndarray]:
    """Its name, and a mask of its reports. Reports that name no registry at all are taken to be the named one's."""
    known = splits.names(corpus.index, "registry")
    is_clear = (named in known or not known) if named else len(known) == 1
    if not is_clear:
        raise InputError(
            f"Name the registry with --registry. The data has: {', '.join(known) or 'no registry column'}."
        )
    registry = named or known[0]
    return registry, (corpus.index.registry == registry).to_numpy() | (not known)


def _parent_name(model: str, config: Config) -> str:
    """The model name in a `models:/` address. Any other address has none, so the config's stands in."""
    if not model.startswith("models:/"):
        return config.model_name
    return re.split("[@/]", model.removeprefix("models:/"))[0]


def _own_config(run: Run, config: Config, parent_name: str, registry: str, chosen_name: str | None) -> Config:
    """The config under the registry's own model name, which must never have held any other model."""
    label = f"audit of {registry}"
    suffix = "-" + re.sub(r"[^\w.-]+", "-", registry, flags=re.ASCII)
    name = chosen_name or (parent_name if parent_name.endswith(suffix) else parent_name + suffix)
    changes = {"model_name": name, "holdout": label, "calibration": {"rule": "bound"}}
    own = build(changes, config)
    entries = Ledger(run.client, name).read().entries
    if name == Config().model_name or any(entry.action == "promoted" and entry.holdout != label for entry in entries):
        raise InputError(f"'{name}' is a shared model, or another registry's. Choose another with --model-name.")
    return own


def _usable(corpus: Corpus, here: np.ndarray, coder: Coder, origin: Entry | None) -> tuple[np.ndarray, np.ndarray]:
    """Masks of the reports that are a fair sample and of those that may only train. A text counts once."""
    index = corpus.index
    new = index[new_to_the_model(corpus, here, coder, origin)]
    usable = index.index.isin(new.sort_values(TRAIN_ONLY, kind="stable").drop_duplicates("fingerprint").index)
    train_only = index[TRAIN_ONLY].to_numpy()
    return usable & ~train_only, usable & train_only


def _needs(current: Test, config: Config, policy: Policy, fitted: bool) -> str:
    """How many coded reports the test needs, from what the current thresholds keep here, and how accurately."""
    lines = []
    for task in current.gated_tasks:
        found = current.figures(task)
        target = target_for(task, config.calibration, policy)
        accepted_share = found.accepted / len(current.truth) or policy.floor(task)
        accepted_in_test = accepted_share * (1 - learning_share(fitted))
        line = f"  {task}: at least {fewest_flawless(target) / accepted_in_test:,.0f}"
        if needed := reports_needed(found.accuracy, target):
            line += f", and about {needed / accepted_in_test:,.0f} at the accuracy seen"
        lines.append(line)
    return "\n".join([f"Coded reports needed ({len(current.truth):,} are usable):", *lines])


def _goals(coder: Coder, settings: CalibrationSettings, policy: Policy) -> dict[str, Goal]:
    names = [task for task in coder.tasks if task not in coder.acceptance.advisory]
    if settings.whole_report_target or policy.whole_report_accuracy:
        names.append(WHOLE_REPORT)
    return {name: Goal(target_for(name, settings, policy), policy.floor(name)) for name in names}


def _log_choices(run: Run, choices: dict[str, Choice], adaptation: Adaptation) -> None:
    metrics: dict[str, float] = {}
    for name, choice in choices.items():
        found = choice.model_dump(include={"retention", "accuracy", "retention_with_more"})
        found["threshold"] = adaptation.thresholds.get(name)
        metrics |= {f"calibration/{name}/{key}": value for key, value in found.items() if value is not None}
    run.metrics(metrics)
    run.text("thresholds.json", adaptation.model_dump_json(indent=1, include={"thresholds", "withdrawn"}))


def _calibrate(scope: Scope, lineage: Lineage, coder: Coder, policy: Policy, fitted: bool) -> Lineage:
    config = lineage.config
    min_patients = config.text.min_patients

    def work(run: Run) -> CalibrateResult:
        folder = folder_of(lineage.training)
        progress = Progress("calibrate")
        truth = holdout.truth(folder)
        advisory = [task for task in coder.tasks if task in (*coder.acceptance.advisory, *config.advisory)]
        provenance = coder.description.provenance
        if provenance:
            provenance |= provenance_of(truth, truth.patient.to_numpy(), min_patients, False)
        changes = {"acceptance": coder.acceptance.model_copy(update={"advisory": advisory}), "provenance": provenance}
        parent = Coder(coder.description.model_copy(update=changes), coder.network.weights)
        local = LocalReports(parent, truth, text_file.read(folder), min_patients)
        goals = _goals(parent, config.calibration, policy)
        result, choices = adapted(parent, local, goals, fitted, config.calibration.min_support)
        _log_choices(run, choices, result.description.adaptations[-1])
        progress.done(f"learned from {len(truth):,} reports")
        found = Calibration(shortfalls=shortfalls(choices), choices=choices)
        return CalibrateResult(package=log_package(run, result), calibration=found)

    assert lineage.training
    inputs = [coder.digest, lineage.training.digest, policy.model_dump(), fitted, min_patients]
    return step(scope, "calibrate", lineage, CalibrateResult, work, inputs)


def adapt(scope: Scope, config: Config, model: str, registry: str | None, name: str | None, fitted: bool) -> Decision:
    """Without `fitted` this is `recalibrate`."""
    coder = load_model(model)
    store = DataStore(config.data.store)
    config.check_tasks(coder.tasks)
    parent_name = _parent_name(model, config)
    origin = require_passed(Ledger(scope.run.client, parent_name), coder)
    if terms := config.calibration.users_terms():
        coder = Coder(coder.description.model_copy(update={"terms": terms}), coder.network.weights)
    with read_corpus(config, coder.tasks) as (corpus, _):
        labelled = (corpus.index.labels > 0).to_numpy()
        if not labelled.any():
            raise InputError("No report has a label that a registrar gave. `pathcoder inspect` shows what was read.")
        if corpus.index[TRAIN_ONLY][labelled].all():
            raise InputError("Only blind answers to the audit may set a threshold, and the casebook has none yet.")
        registry, here = _registry(corpus, registry)
        config = _own_config(scope.run, config, parent_name, registry, name)
        policy = Ledger(scope.run.client, config.model_name).read().policy
        fair, train_only = _usable(corpus, here & labelled, coder, origin)
        patient = splits.patients(corpus.index, corpus.copies)
        # Enough to show the target twice: to set a threshold, and to test it.
        fewest = 2 * fewest_flawless(config.calibration.target or policy.accuracy)
        if not fair.any():
            raise InputError(f"No labelled report is new to this model. At least {fewest} are needed.")

        def stored(chosen: np.ndarray) -> Stored:
            return store.put(partial(holdout.write, corpus, chosen, patient, coder.classes))

        current = run_test(coder, registry, stored(fair))
        refuse_own_output(current)
        scope.run.params({"model": model, "registry": registry, "model_name": config.model_name})
        scope.run.metrics(metrics_of(current, "current"))
        print(f"The current thresholds: retention at accuracy\n{rotation_table([current]).to_string(index=False)}")
        if pd.unique(patient[fair]).size < fewest:
            raise InputError(f"Too few patients to set and test thresholds. {_needs(current, config, policy, fitted)}")
        training, test = map(stored, sides(patient, fair, train_only, fitted))
    learned = [training, *(Stored(**found) for found in (origin.learned_from if origin else ()))]
    lineage = Lineage(config=config, dataset=corpus.digest, training=training, holdout=test, recalibration=learned)
    lineage = evaluate_and_analyse(scope, _calibrate(scope, lineage, coder, policy, fitted))
    show_on(scope.run, lineage)
    decision = promote_and_show(scope, lineage)
    assert decision.parent
    table = comparison_table(decision.parent, decision.test, lineage.calibration.choices)
    print(f"\nBeside the parent: retention at accuracy\n{table.to_string(index=False)}\n{FORECAST}")
    if decision.gate != "passed":
        print(_needs(current, config, policy, fitted))
    return decision
