import re
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

from ml_project.analysis import label_audit
from ml_project.analysis.single_models import single_models
from ml_project.ensemble.members import Plan
from pipelines.config.settings import build
from pipelines.tracking.records import lineage_of
from tests.support.workspace import Workspace


def rows_of(result):
    return pd.read_csv(re.search(r"\S+audit\.csv", result.out)[0], dtype=str)


@pytest.fixture(scope="module")
def audited(reports, tmp_path_factory):
    """Thirty reports of the breast are labelled as the prostate, and their ids read as formulas."""
    workspace, reports = Workspace(tmp_path_factory.mktemp("audit")), reports.drop(columns="subsite")
    planted = reports.query("site == 'C50' and registry != 'R4'").sample(30, random_state=0).index
    reports.loc[planted, "site"] = "C61"
    reports.loc[planted, "report_id"] = "=" + reports.report_id[planted]
    reports.to_parquet(workspace.folder / "reports.parquet")
    changes = {"data": {"tasks": ["site", "histology"]}, "advisory": [], "calibration": {"required": None}}
    config = workspace.config(**changes, ensemble={"members": 6})
    prepared = workspace("prepare", "--data", "reports.parquet", "--holdout", "R4", "--config", config)
    trained = workspace("train", prepared.run_id)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MLFLOW_TRACKING_URI", workspace.uri)
        lineage = lineage_of(trained.run_id, "train")
    result = workspace("audit", trained.run_id)
    return SimpleNamespace(workspace=workspace, lineage=lineage, planted=reports.report_id[planted], result=result)


def test_planted_label_errors_are_found_among_few_others(audited):
    errors = rows_of(audited.result).query("task == 'site' and finding == 'likely label error'")
    found = errors[errors.report_id.isin("'" + audited.planted)]
    assert len(found) >= 28
    assert len(errors) < 80
    assert set(zip(found.label, found.votes, strict=True)) == {("C61", "C50 (2)")}
    assert errors.confidence.astype(float).is_monotonic_decreasing


def test_the_run_has_the_counts_and_no_report_id(audited):
    rows, folder = rows_of(audited.result), audited.workspace.folder
    metrics = audited.workspace.client.get_run(audited.result.run_id).data.metrics
    counts = rows.groupby(["task", "finding"]).size()
    assert metrics["audit/site/label_errors"] == counts["site", label_audit.LABEL_ERROR]
    assert metrics["audit/histology/split_votes"] == counts["histology", label_audit.SPLIT_VOTE]
    assert metrics["audit/reports"] == metrics["audit/labelled_reports"]
    tracked = [*folder.glob("mlflow.db*"), *(path for path in folder.glob("mlruns/**/*") if path.is_file())]
    assert not any(re.search(rb"S0-\d{6}", path.read_bytes()) for path in tracked)


def test_a_second_audit_is_reused(audited):
    again = audited.workspace("audit", audited.lineage.runs["train"])
    assert f"reusing run {audited.result.run_id}" in again.err
    assert again.out.split("Run id")[0] == audited.result.out.split("Run id")[0]


def test_one_voter_is_not_unanimity(audited):
    trained = audited.workspace("train", audited.lineage.runs["prepare"], "--members", 3)
    result = audited.workspace("audit", trained.run_id)
    assert result.code == 2
    assert "--members 6" in result.err


def plan_with(audited, **changes):
    return Plan(audited.lineage.plan().data, build(changes, audited.lineage.config))


def test_a_model_votes_on_its_fold_the_validation_split_and_out_of_bag(audited):
    plan = plan_with(audited, training={"validation_share": 0.1})
    (member,) = single_models(plan, 200)[0]
    left_out = (plan.data.fold == member.fold) | plan.validation
    assert (label_audit.unseen_by(plan, [member]) == left_out)[plan.data.labelled].all()

    bagged = plan_with(audited, training={"validation_share": 0.1}, ensemble={"sampling": "bootstrap"})
    unseen = label_audit.unseen_by(bagged, [member])
    assert unseen[left_out].all()
    assert unseen[~left_out].mean() == pytest.approx(1 / np.e, abs=0.05)
    assert not unseen[bagged.training_set(member).train].any()

    grouped = plan_with(audited, ensemble={"partition": "a", "groups": 2})
    model = single_models(grouped, 200)[0]
    assert not label_audit.unseen_by(grouped, model)[(plan.data.fold != model[0].fold) & (grouped.group_of >= 0)].any()


@pytest.mark.parametrize(
    ("others", "finding"),
    [
        ([0, 0, 0, 0, 0], None),
        ([1, 1, 1, 1, 1], label_audit.LABEL_ERROR),
        ([1, 1, 1, 1, 0], None),
        ([1, 1, 1, 0, 0], label_audit.SPLIT_VOTE),
        ([0, 0, 1, 1, 2], label_audit.SPLIT_VOTE),
        ([1, 1, 1, 2, 3], None),
    ],
)
def test_what_five_votes_amount_to(audited, monkeypatch, others, finding):
    """Each voter names the class that is so many places from the label. The reports are counted in parts."""
    plan = plan_with(audited, ensemble={"members": 15})
    classes, labels = plan.data.classes, plan.data.labels

    def vote(plan, member, weights, tokens, rows):
        assert (plan.data.fold[rows] == member.fold).all()
        return classes.one_hot((labels[rows] + others[member.index // 3]) % classes.sizes)

    monkeypatch.setattr(label_audit, "member_output", vote)
    monkeypatch.setattr(label_audit, "_COUNTS_AT_ONCE", 1000 * classes.total)
    found, reports = label_audit.doubted_labels(plan, single_models(plan, 200), lambda member: [])
    assert reports == plan.data.labelled.sum()
    assert found.finding.value_counts().to_dict() == ({finding: (labels >= 0).sum()} if finding else {})
