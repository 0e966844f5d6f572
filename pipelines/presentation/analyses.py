"""The analyses of a tested student, logged on its evaluate run. No step reads them to decide anything."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
from mlflow.exceptions import MlflowException

from ml_project.analysis import breakdown
from ml_project.analysis.side_by_side import ENSEMBLE, SINGLE, STUDENT, Comparison, SideBySide, mean_interval
from ml_project.analysis.single_models import members_of, single_models
from ml_project.coder.coder import Coder
from ml_project.data import holdout
from ml_project.ensemble.members import Plan
from ml_project.ensemble.scoring import probabilities
from ml_project.errors import InputError
from ml_project.models.mtcnn.network import Network
from ml_project.selection import calibration
from ml_project.selection.decisions import Acceptance
from ml_project.statistics.metrics import judged
from ml_project.statistics.reliability import Reliability
from ml_project.statistics.thresholds import Evidence
from ml_project.text.tokeniser import as_arrow
from ml_project.text.tokens import Tokens
from pipelines.presentation import plots
from pipelines.presentation.figures import log_figure
from pipelines.presentation.summary import verbatim
from pipelines.presentation.tables import breakdown_table, side_by_side_table
from pipelines.progress import say
from pipelines.tracking.lineage import Lineage, folder_of
from pipelines.tracking.runs import Run
from registry.gates import Test

FOLDER = "analysis"
SAMPLES = "samples.txt"
MOST_MEMBERS = 64
MOST_REPORTS = 5000


def _sample(folder: Path, rows: np.ndarray, total: int) -> tuple[np.ndarray, pa.Array]:
    """A mask of those of these held-out reports that are scored again, and their texts."""
    chosen = np.zeros(total, bool)
    chosen[np.random.default_rng(0).permutation(rows)[:MOST_REPORTS]] = True
    texts = (batch.text[chosen[batch.report_id.astype(int)]] for batch in holdout.reports(folder))
    return chosen, as_arrow(pd.concat(texts))


def deployed_evidence(scored: calibration.Scored, acceptance: Acceptance) -> dict[str, Evidence]:
    """What each task's threshold is applied to, after the checks and the tasks that are decided before it."""
    found = {}

    def keep_threshold(task: str, evidence: Evidence) -> float | None:
        found[task] = evidence
        return acceptance.thresholds[task]

    calibration.calibrate(scored, acceptance.model_copy(update={"advisory": []}), keep_threshold, False)
    return {task: found[task] for task in scored.proposals.tasks}


class _Analyses:
    def __init__(self, run: Run, coder: Coder, test: Test, target: float) -> None:
        self._run = run
        self._coder = coder
        self._test = test
        self._target = target
        self._deployed = {task: test.figures(task) for task in coder.tasks}

    def _table(self, name: str, table: pd.DataFrame) -> None:
        self._run.table(f"{FOLDER}/{name}.json", table)

    def student(self, scored: calibration.Scored, acceptance: Acceptance) -> dict[str, Reliability]:
        evidence = deployed_evidence(scored, acceptance)
        curves = plots.retention_curves(evidence, self._deployed, self._target)
        log_figure(self._run, f"{FOLDER}/accuracy_against_retention.png", curves)
        predictions = self._test.predictions
        reliability = {}
        for task in self._coder.tasks:
            labelled, correct, _ = judged(predictions, self._test.truth, [task])
            confidence = predictions[f"{task}_confidence"].to_numpy()
            reliability[task] = Reliability.of(confidence[labelled], correct[labelled])
        log_figure(self._run, f"{FOLDER}/reliability.png", plots.reliability_diagrams(reliability))
        gap = mean_interval([found.calibration_error for found in reliability.values()])[0]
        self._run.metrics({"analysis/student/calibration_error": gap})
        return reliability

    def groups(self, labels: pd.DataFrame) -> None:
        """A class is as rare as it is in `labels`."""
        truth = self._test.truth
        target = self._target
        facility = breakdown.facilities(truth)
        by_facility = {}
        by_class = {}
        by_rarity = {}
        for task, classes in self._coder.classes.codes.items():
            results = breakdown.Breakdown(self._test.predictions, truth, task)
            counts = labels[task][labels[task].isin(classes)].value_counts().to_dict()
            by_facility[task] = results.by(facility)
            by_class[task] = results.by(breakdown.known_classes(truth[task], classes))
            by_rarity[task] = results.by(breakdown.rarities(truth[task], counts)).sort_values(
                "group", key=lambda names: names.map(breakdown.RARITIES.index)
            )
        self._table("by_facility", breakdown_table(by_facility, "facility", target))
        self._table("by_class", breakdown_table(by_class, "true class", target))
        self._table("rare_classes", breakdown_table(by_rarity, "share of labels", target))
        log_figure(self._run, f"{FOLDER}/by_facility.png", plots.by_facility(by_facility, target))
        log_figure(self._run, f"{FOLDER}/rare_classes.png", plots.rare_classes(by_rarity, target))

    def wrong(self, counts: Mapping[str, Mapping[str, np.ndarray]]) -> None:
        log_figure(self._run, f"{FOLDER}/wrong_predictions.png", plots.wrong_predictions(counts))

    def teachers(self, compared: SideBySide) -> pd.DataFrame:
        run = self._run
        tasks = compared.outcomes
        figure = plots.side_by_side(compared, self._deployed, self._target)
        log_figure(run, f"{FOLDER}/side_by_side.png", figure)
        log_figure(run, f"{FOLDER}/confident_errors.png", plots.errors_by_size(compared))
        self.wrong(
            {
                task: {kind: np.mean([one.reliability.wrong for one in kinds[kind]], axis=0) for kind in kinds}
                for task, kinds in tasks.items()
            }
        )
        metrics = {}
        for key, kind in (("single", SINGLE), ("ensemble", ENSEMBLE), ("student", STUDENT)):
            for name in ("retention", "accuracy", "confident_errors"):
                means = [mean_interval([getattr(one, name) for one in tasks[task][kind]])[0] for task in tasks]
                total = sum(means) if name == "confident_errors" else mean_interval(means)[0]
                metrics[f"analysis/{key}/{name}"] = total
        run.metrics(metrics)
        for size, errors in compared.errors_by_size.items():
            run.metrics({"analysis/confident_errors_by_size": errors.sum()}, size)
        table = side_by_side_table(compared, self._deployed)
        self._table("side_by_side", table)
        return table


def _compare(
    lineage: Lineage, plan: Plan, tokens: Tokens, truth: pd.DataFrame, student: np.ndarray, target: float
) -> tuple[SideBySide, str]:
    models = single_models(plan, MOST_MEMBERS)
    which = ""
    if plan.forward:
        # The final student's members have no later reports to set a threshold on.
        last = plan.folds[-1]
        models = [model for model in models if model[0].fold == last]
        network = Network(lineage.students[last].load())
        student = probabilities(network, plan.data.classes, tokens, np.arange(len(tokens)))
        which = " Its members and its student are those that learned from every period but the last."
    compared = Comparison(plan, models, tokens, truth, MOST_REPORTS).run(
        lineage.weights_of, lambda fold: lineage.students[fold].load(), student, target
    )
    return compared, (
        f"The comparison uses {len(members_of(models)):,} of {len(plan.members):,} members, as {len(models)} single "
        f"models. Its thresholds come from {compared.threshold_reports:,} training reports of the "
        f"{'left-out folds' if plan.folds else 'validation split'}.{which}"
    )


def log_analyses(run: Run, lineage: Lineage, coder: Coder, test: Test, target: float) -> None:
    analyses = _Analyses(run, coder, test, target)
    # A curve is of one set of heads and thresholds, and a model may have several.
    heads, rows = coder.commonest_heads(test.truth.facility.to_numpy())
    chosen, texts = _sample(folder_of(lineage.holdout), rows, len(test.truth))
    tokens, facts, _ = coder.read(texts)
    truth = test.truth[chosen].reset_index(drop=True)
    features, _ = coder.network.features(tokens, with_winners=False)
    output = heads.probabilities(features, truth.facility.to_numpy())
    reliability = analyses.student(calibration.Scored(heads.propose(output, facts), truth), heads.criteria.acceptance)

    compared = None
    about = "An adapted or recalibrated model has no members to be compared with."
    labels = test.truth
    if not lineage.recalibration:
        try:
            plan = lineage.plan()
            labels = plan.data.classes.name(plan.data.labels)
            compared, about = _compare(lineage, plan, tokens, truth, output, target)
        except InputError, MlflowException, FileNotFoundError:
            # The test needs only the package and the hold-out, and stands without them.
            about = "There is no comparison: the members or the training data are missing or have changed."
            say(f"evaluate: {about}")
    analyses.groups(labels)
    samples = [
        f"The curves{' and the comparison' if compared else ''} use {len(truth):,} of {len(test.truth):,} "
        "held-out reports; everything else uses them all.",
        about,
        f"A class is as rare as it is among the {'held-out' if labels is test.truth else 'training'} labels.",
    ]
    run.text(f"{FOLDER}/{SAMPLES}", "\n".join(samples))
    note = [f"Plots and tables are under Artifacts, in `{FOLDER}`.", " ".join(samples)]
    if compared:
        table = analyses.teachers(compared)
        note.append(verbatim(table.loc[:, :"accuracy interval"].to_string(index=False)))
    else:
        analyses.wrong({task: {STUDENT: found.wrong} for task, found in reliability.items()})
    run.tags({"mlflow.note.content": "\n\n".join(note)})
