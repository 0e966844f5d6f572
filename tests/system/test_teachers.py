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
    parameters = {"data": reports_file, "holdout": "R4", "config": config, "recipe": recipe}
    result = shared.mlflow_run(ROOT, **parameters)
    run = shared.client.get_run(result.run_id)
    assert result.code == 0 and run.info.status == "FINISHED"
    assert run.data.tags["gate"] in ("passed", "refused", "insufficient")
    assert run.data.metrics["holdout/site/micro_f1"] > 0.5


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
