"""Each of the papers' teachers, to a verdict."""

import re

import pytest

from tests.support.workspace import ROOT, Workspace

BRIEF = {"epochs": 3, "patience": 1, "batch_size": 64, "learning_rate": 0.02}
TEACHERS = {
    "paper": ("paper", {"members": 2}),
    "bagging by vote": ("bagging", {"members": 2, "aggregation": "vote"}),
    "attention": ("bagging", {"members": 1, "architecture": "hcan"}),
    "combo": ("bagging", {"members": 2, "architecture": "combo"}),
    "model A": ("bagging", {"members": 3, "partition": "a", "groups": 3}),
    "model B, across registries": ("cross-registry", {"members": 9, "partition": "b", "groups": 2}),
}


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    return Workspace(tmp_path_factory.mktemp("teachers"))


@pytest.mark.slow
@pytest.mark.parametrize("teacher", TEACHERS)
def test_a_teacher_runs_through_mlflow_run(shared, reports_file, teacher):
    recipe, ensemble = TEACHERS[teacher]
    config = shared.config(ensemble=ensemble, training=BRIEF | {"class_weights": 0.2, "validation_share": 0.1})
    name = re.sub(r"\W+", "-", teacher)
    parameters = {"data": reports_file, "holdout": "R4", "config": config, "recipe": recipe, "model_name": name}
    result = shared.mlflow_run(ROOT, **parameters)
    run = shared.client.get_run(result.run_id)
    assert result.code == 0 and run.info.status == "FINISHED"
    metrics = run.data.metrics
    assert metrics["holdout/site/micro_f1"] > 0.5
    # The verdict follows from the logged figures, and the registry from the verdict.
    floors = {"accuracy": 0.97, "accuracy_lower": 0.95, "retention": 0.1}
    short = {
        task
        for task in ("site", "laterality", "histology", "behavior")
        if any(metrics.get(f"holdout/{task}/{figure}", 0) < floor for figure, floor in floors.items())
    }
    assert (run.data.tags["gate"] == "passed") == (not short)
    assert set(re.findall(r"^  (\w+): ", result.out, re.M)) == short
    assert len(shared.client.search_model_versions(f"name = '{name}'")) == (not short)
    trained = shared.lineage(result.run_id).members.values()
    params = [shared.client.get_run(member.run_id).data.params for member in trained]
    architecture = ensemble.get("architecture", "cnn")
    assert len(params) == ensemble["members"]
    assert {one["config.member.architecture"] for one in params} == (
        {"cnn", "hcan"} if architecture == "combo" else {architecture}
    )
    assert {one["config.ensemble.partition"] for one in params} == {ensemble.get("partition", "none")}


def test_compare(shared, reports):
    reports.head(900).to_parquet(shared.folder / "few.parquet")
    config = shared.config(
        ensemble={"members": 2, "groups": 2},
        training={"epochs": 4, "batch_size": 16, "warmup_steps": 0},
        data={"tasks": ["site", "histology"]},
        advisory=[],
        calibration={"required": None},
    )
    before = len(shared.runs("member")) if (shared.folder / "mlflow.db").exists() else 0
    result = shared("compare", "--data", "few.parquet", "--holdout", "R4", "--config", config)
    assert result.code == 0, result.err
    teachers = shared.runs("teacher")
    assert len(teachers) == 11 and len(re.findall(r"model B +combo +0\.\d+ / 0\.\d+", result.out)) == 2
    assert all(run.data.metrics["teacher/site/micro_f1"] > 0.3 for run in teachers)
    # For each network 1 single, 2 bagged, and 2 in each of 2 groups for A and for B; and 2 preclassifiers.
    assert len(shared.runs("member")) - before == 2 * (1 + 2 + 4 + 4) + 2
    artifacts = {artifact.path for artifact in shared.client.list_artifacts(result.run_id)}
    assert artifacts >= {"teachers.json", "students.json", "cost.json", "macro_f1_by_size.png"}
