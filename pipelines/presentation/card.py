"""The model card: one HTML file with no script and no outside address."""

import base64
import json
import tempfile
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import pandas as pd
from mlflow import MlflowClient
from mlflow.entities import ViewType

from ml_project import __version__
from ml_project.coder.criteria import OTHERS_TO_REVIEW
from ml_project.coder.description import Description
from ml_project.data.holdout import content_digest
from ml_project.data.splits import CLAIMS, FORWARD
from ml_project.selection.decisions import Acceptance
from ml_project.statistics.metrics import WHOLE_REPORT
from ml_project.statistics.percentages import goal
from pipelines.presentation.adaptation import FORECAST, comparison_table
from pipelines.presentation.analyses import FOLDER, SAMPLES
from pipelines.presentation.knowledge import stopped_table, warnings
from pipelines.presentation.summary import gate_table, headline, rotation_table
from pipelines.presentation.templates import template
from pipelines.tracking.lineage import Lineage
from registry.gates import Test, pooled
from registry.history import MOST_EXPERIMENTS
from registry.packages.loading import load
from registry.promotion import Decision

CARD = "model_card.html"
FEW_LABS = 8


def models_tested(client: MlflowClient, test_digest: str, reports_digest: str) -> int:
    """Different models evaluated on these reports in any experiment, whether judged or not, deleted runs too."""
    ids = [found.experiment_id for found in client.search_experiments(ViewType.ALL, max_results=MOST_EXPERIMENTS)]
    digests = set()
    # Runs of 0.1.0 have only the first of these.
    for query in (f"params.`tested.data` = '{test_digest}'", f"params.`tested.reports` = '{reports_digest}'"):
        token = None
        while True:
            page = client.search_runs(ids, query, ViewType.ALL, page_token=token)
            digests |= {run.data.tags.get("model_digest") for run in page}
            if not (token := page.token):
                break
    return len(digests - {None})


def _claim(lineage: Lineage) -> str:
    if lineage.calibration.choices:
        return (
            "Local thresholds are set on one registry's own coded reports, so their claim covers that registry only. "
            "Any other threshold is the parent's, and rests on the parent's evidence."
        )
    if lineage.recalibration:
        return "Thresholds are set on one registry's own coded reports, so the claim covers that registry only."
    if lineage.config.calibration.scores == "validation":
        return (
            "Thresholds are set on a random split of the training reports, not on folds. "
            "Such thresholds often miss the target at a new registry."
        )
    return (
        "The training reports were divided into folds, and thresholds rest on each fold as coded by a model that "
        f"never saw it. {CLAIMS.get(lineage.calibration.folds_by, '')}"
    )


def _coverage(description: Description) -> str:
    """For a model that treats labs differently."""
    if labs := description.labs_by_stage[-1]:
        listed = f"{len(labs):,} {'lab' if len(labs) == 1 else 'labs'}: {', '.join(labs)}."
        if not description.adaptations:
            return f"The thresholds cover {listed} {OTHERS_TO_REVIEW}"
        return (
            f"The local evidence covers {listed} A report from another lab, or with no facility, is coded as the "
            "parent codes it, but with no threshold that was shown to be wrong here."
        )
    if description.adaptations:
        return "The local reports name no lab, so the local thresholds are used for every report."
    return ""


def _labs(lineage: Lineage) -> str:
    """What the number of labs behind the thresholds lets them claim, if there is anything to say."""
    labs = lineage.calibration.labs
    if lineage.config.calibration.rule != "bound" or not lineage.calibration.folds_by:
        return ""
    if labs is None and lineage.calibration.folds_by in (FORWARD, "time", "patient"):
        return "The training reports name too few labs to support any claim about a new lab."
    if labs is None:
        return ""
    if labs < FEW_LABS:
        return (
            f"Thresholds rest on {labs} labs or registries, too few to support a claim about any one new lab. The "
            "bound allows for that by being wide, so the model accepts less than it could with more labs."
        )
    return f"Thresholds rest on {labs:,} labs. The bound is on accuracy over labs like them together, not at each one."


def _analyses(client: MlflowClient, run_id: str) -> dict[str, Any]:
    """The evaluate run's plots (in base 64), tables and note on samples, by file name."""
    if not client.list_artifacts(run_id, FOLDER):
        return {}
    with tempfile.TemporaryDirectory() as scratch:
        files = {
            path.name: path.read_bytes()
            for path in Path(client.download_artifacts(run_id, FOLDER, scratch)).iterdir()
            if path.is_file()
        }
    found: dict[str, Any] = {SAMPLES: files.get(SAMPLES, b"").decode()}
    for name, content in files.items():
        if name.endswith(".png"):
            found[name] = base64.b64encode(content).decode()
        elif name.endswith(".json"):
            found[name] = json.loads(content)
    return found


def _cells(table: pd.DataFrame) -> dict[str, list]:
    return {"columns": list(table.columns), "data": table.to_numpy().tolist()}


def _threshold_table(decision: Decision, acceptance: Acceptance) -> pd.DataFrame:
    with_role = {"required": acceptance.required, "advisory": acceptance.advisory}
    rows = []
    for task, threshold in acceptance.thresholds.items():
        roles = [role for role, tasks in with_role.items() if task in tasks]
        least = "accepts nothing" if threshold is None else f"{threshold:.4f}"
        floor = "-" if task in acceptance.advisory else goal(decision.policy.floor(task))
        rows.append((task, " and ".join(roles) or "optional", least, floor))
    return pd.DataFrame(rows, columns=["task", "role", "least confidence accepted", "retention floor"])


def model_card(client: MlflowClient, lineage: Lineage, decision: Decision, rotations: Sequence[Test]) -> str:
    assert lineage.package and lineage.holdout
    test = decision.test
    coder = load(lineage.package.source, lineage.package.package_digest)
    description = coder.description
    heads, _ = coder.commonest_heads(test.truth.facility.to_numpy())
    criteria = heads.criteria
    acceptance = criteria.without(criteria.uncovered).acceptance
    return template("card.html").render(
        config=lineage.config,
        lineage=lineage,
        decision=decision,
        headline=headline(decision),
        policy=decision.policy,
        test=test,
        patients=test.truth.patient.nunique(),
        gates=_cells(gate_table(decision)),
        thresholds=_cells(_threshold_table(decision, acceptance)),
        whole_report_threshold=acceptance.whole_report,
        whole=test.figures(WHOLE_REPORT),
        claim=_claim(lineage),
        labs=_coverage(description) or _labs(lineage),
        adaptations=description.adaptations,
        beside_parent=decision.parent and _cells(comparison_table(decision.parent, test, lineage.calibration.choices)),
        forecast=FORECAST,
        knowledge=description.knowledge,
        disputed=criteria.rules.disputed,
        warnings=warnings(test, description.knowledge, decision.policy.accuracy),
        stopped=_cells(stopped_table(test)),
        rotations=rotations and _cells(rotation_table([*rotations, pooled(rotations, test.acceptance)])),
        tested=models_tested(client, lineage.holdout.digest, content_digest(test.truth)),
        analyses=_analyses(client, lineage.runs["evaluate"]),
        date=datetime.now(UTC).date().isoformat(),
        version=__version__,
    )
