"""Sets the thresholds on reports that the scoring student never saw, and packages the final student."""

import tempfile
from functools import partial
from pathlib import Path

import numpy as np

from ml_project.adaptation.known_labs import score_student
from ml_project.analysis.training_counts import knowledge_of
from ml_project.coder.coder import Coder, Description
from ml_project.coder.criteria import OTHERS_TO_REVIEW
from ml_project.data.corpus import TRAIN_ONLY
from ml_project.data.overlap import provenance_of
from ml_project.ensemble.members import NO_FOLD, Plan
from ml_project.errors import InputError
from ml_project.selection import calibration
from ml_project.selection.decisions import Acceptance, decide
from ml_project.selection.digest import checks_digest
from ml_project.selection.settings import CalibrationSettings
from ml_project.selection.shortfalls import shortfall
from ml_project.selection.tumors.labelled import tumor_thresholds
from ml_project.statistics.metrics import WHOLE_REPORT
from ml_project.statistics.reliability import CERTAIN
from ml_project.statistics.thresholds import Evidence, bounded_threshold, grid_threshold
from pipelines.execution.scope import Scope
from pipelines.execution.step import step
from pipelines.progress import Progress, say
from pipelines.tracking.lineage import Lineage
from pipelines.tracking.results import CalibrateResult, Calibration, Package
from pipelines.tracking.runs import Run
from registry.history import Ledger
from registry.packages.packaging import package
from registry.policy import Policy


def target_for(name: str, settings: CalibrationSettings, policy: Policy) -> float:
    return (settings.whole_report_target if name == WHOLE_REPORT else settings.target) or policy.target(name)


def _threshold(name: str, evidence: Evidence, settings: CalibrationSettings, policy: Policy) -> float | None:
    target = target_for(name, settings, policy)
    if settings.rule == "grid":
        return grid_threshold(evidence, target)
    return bounded_threshold(evidence, target, policy.floor(name))


def set_thresholds(
    run: Run,
    scored: calibration.Scored,
    acceptance: Acceptance,
    settings: CalibrationSettings,
    policy: Policy,
) -> tuple[Acceptance, Calibration]:
    metrics = {}
    unproven: dict[str, Evidence] = {}

    def search(name: str, evidence: Evidence) -> float | None:
        threshold = _threshold(name, evidence, settings, policy)
        metrics[f"calibration/{name}/retention"] = 0.0
        if threshold is None or (threshold == CERTAIN and evidence.settled.any()):
            unproven[name] = evidence
        if threshold is not None:
            kept = evidence.kept(threshold)
            found = {
                "threshold": threshold,
                "retention": kept.mean(),
                "accuracy": evidence.correct[kept].mean(),
            }
            metrics.update({f"calibration/{name}/{key}": value for key, value in found.items()})
        return threshold

    whole_report = bool(settings.whole_report_target or policy.whole_report_accuracy)
    acceptance = calibration.calibrate(scored, acceptance, search, whole_report)
    for_tumors = partial(_threshold, settings=settings, policy=policy)
    # A tumour's thresholds would get round the one for whole reports.
    if settings.tumors and not whole_report and (thresholds := tumor_thresholds(scored, acceptance, for_tumors)):
        acceptance = acceptance.model_copy(update={"tumor_thresholds": thresholds})
    run.metrics(metrics)
    run.text("thresholds.json", acceptance.model_dump_json(indent=1))
    reviews = decide(scored.proposals, acceptance)
    shortfalls = {}
    for name, evidence in unproven.items():
        reasons = reviews.reasons[:, [name in (task, WHOLE_REPORT) for task in reviews.tasks]]
        read = evidence.only(~evidence.settled)
        why = shortfall(read, reasons, target_for(name, settings, policy), policy.floor(name))
        what = "only what follows from the site" if acceptance.thresholds.get(name) else "nothing"
        shortfalls[name] = f"{name.replace('_', ' ')} accepts {what}: {why}."
        say(f"calibrate: {shortfalls[name]}")
    labs = scored.truth.lab.nunique() if "lab" in scored.truth else None
    return acceptance, Calibration(labs=labs, shortfalls=shortfalls)


def log_package(run: Run, coder: Coder) -> Package:
    with tempfile.TemporaryDirectory() as scratch:
        digest = package(coder, Path(scratch, "model"))
        run.client.log_artifacts(run.id, str(Path(scratch, "model")), "model")
    run.tags({"model_digest": coder.digest})
    return Package(source=run.artifact_uri("model"), package_digest=digest, model_digest=coder.digest)


def _as_evidence(scored: calibration.Scored, plan: Plan) -> calibration.Scored:
    """With each report's `tumor_id`, and without the labels of the reports that may only train."""
    rows = np.concatenate([plan.scored_rows(fold) for fold in plan.folds or [NO_FOLD]])
    index = plan.data.index().iloc[rows].reset_index(drop=True)
    truth = scored.truth.assign(tumor_id=index.get("tumor_id", ""))
    if TRAIN_ONLY in index:
        truth.loc[index[TRAIN_ONLY], scored.proposals.tasks] = ""
    return calibration.Scored(scored.proposals, truth)


def calibrate(scope: Scope, lineage: Lineage) -> Lineage:
    config = lineage.config
    policy = Ledger(scope.run.client, config.model_name).read().policy
    terms = config.calibration.users_terms()

    def work(run: Run) -> CalibrateResult:
        plan = lineage.plan()
        progress = Progress("calibrate")
        data = plan.data
        student = score_student(plan, lambda fold: lineage.students[fold].load(), terms, config.text.min_patients)
        scored = student.scored
        rules = student.rules
        if scored.truth.empty:
            raise InputError("The validation split has no labelled report. Raise training.validation_share.")
        for task, codes in rules.disputed.items():
            say(f"calibrate: labs disagree on these {task} codes, which always go to review: {', '.join(codes)}")
        advisory, required = config.roles(data.classes.tasks)
        roles = Acceptance(advisory=advisory, required=required)
        acceptance, found = set_thresholds(run, _as_evidence(scored, plan), roles, config.calibration, policy)
        shared_ids = config.data.patient_ids == "global"
        description = Description(
            vocabulary=data.vocabulary,
            max_tokens=data.max_tokens,
            classes=data.classes.codes,
            rules=rules,
            provenance=provenance_of(data.index(), data.patient, config.text.min_patients, shared_ids),
            knowledge=knowledge_of(data, config.text.min_patients),
            acceptance=acceptance,
            audit_share=config.calibration.audit_share,
            terms=terms,
        )
        if student.labs:
            description = description.model_copy(update={"labs": student.labs})
            say(f"calibrate: the thresholds cover {len(student.labs):,} labs. {OTHERS_TO_REVIEW}")
        packaged = log_package(run, Coder(description, student.weights))
        progress.done(f"thresholds from {len(scored.truth):,} reports")
        return CalibrateResult(package=packaged, calibration=found.model_copy(update={"folds_by": data.folds_by}))

    inputs = [policy.model_dump(), checks_digest(), [term.model_dump() for term in terms]]
    return step(scope, "calibrate", lineage, CalibrateResult, work, inputs)
