"""Lists the training labels that the members doubt: counts in the run, and rows in the data store."""

from pathlib import Path

import pandas as pd

from ml_project.analysis.label_audit import FEWEST_VOTERS, LABEL_ERROR, SPLIT_VOTE, doubted_labels
from ml_project.analysis.single_models import members_of, single_models
from ml_project.errors import InputError
from ml_project.storage.store import DataStore
from ml_project.writing.tables import write_table
from pipelines.execution.scope import Scope
from pipelines.execution.step import step
from pipelines.presentation.summary import verbatim
from pipelines.progress import Progress
from pipelines.tracking.lineage import Lineage
from pipelines.tracking.results import LabelAuditResult
from pipelines.tracking.runs import Run

MOST_MEMBERS = 200
_FILE = "audit.csv"
_KINDS = {"label_errors": LABEL_ERROR, "split_votes": SPLIT_VOTE}


def _summary(metrics: dict[str, float], tasks: list[str], location: str) -> str:
    counts = {f"{name}s": [int(metrics[f"audit/{task}/{key}"]) for task in tasks] for key, name in _KINDS.items()}
    return (
        f"Audited {metrics['audit/reports']:,.0f} of {metrics['audit/labelled_reports']:,.0f} labelled training "
        f"reports with {metrics['audit/members']:,.0f} members.\n"
        f"A report is audited if {FEWEST_VOTERS} or more models did not learn from its patient.\n\n"
        f"{pd.DataFrame({'task': tasks, **counts}).to_string(index=False)}\n\n"
        f"The rows, which hold report ids: {location}/{_FILE}"
    )


def audit_labels(scope: Scope, lineage: Lineage) -> Lineage:
    plan = lineage.plan()
    tasks = plan.data.classes.tasks

    def work(run: Run) -> LabelAuditResult:
        models = single_models(plan, max(MOST_MEMBERS, FEWEST_VOTERS * plan.fewest))
        with Progress("audit") as progress:
            found, audited = doubted_labels(
                plan, models, lineage.weights_of, lambda done: progress(f"{done:.0%}", done)
            )
        if not audited:
            raise InputError(
                f"No training report has {FEWEST_VOTERS} models that did not learn from it, so none can be "
                f"audited. Train again with --members {FEWEST_VOTERS * plan.fewest} or more."
            )
        index = plan.data.index("report_id", "registry")
        rows = index.iloc[found.row].reset_index(drop=True).join(found.drop(columns="row").reset_index(drop=True))
        stored = DataStore(lineage.config.data.store).put(lambda folder: write_table([rows], str(Path(folder, _FILE))))
        metrics: dict[str, float] = {
            "audit/reports": audited,
            "audit/labelled_reports": plan.data.labelled.sum(),
            "audit/members": len(members_of(models)),
        }
        for task in tasks:
            for key, name in _KINDS.items():
                metrics[f"audit/{task}/{key}"] = ((found.task == task) & (found.finding == name)).sum()
        run.metrics(metrics)
        run.tags({"mlflow.note.content": verbatim(_summary(metrics, tasks, stored.location))})
        progress.done(f"{len(rows):,} findings")
        return LabelAuditResult(doubted_labels=stored)

    lineage = step(scope, "audit", lineage, LabelAuditResult, work)
    assert lineage.doubted_labels
    metrics = scope.run.client.get_run(lineage.runs["audit"]).data.metrics
    print(f"\n{_summary(metrics, tasks, lineage.doubted_labels.location)}")
    return lineage
