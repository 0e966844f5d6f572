"""Other hold-outs, tasks and recipes."""

from functools import partial

import pandas as pd

from ml_project.synthetic.corpus import generate
from pipelines.jobs.pipeline import UP_TO_EVALUATION
from pipelines.steps.evaluate import evaluate
from registry.gates import Finding


def test_every_registry_is_held_out_in_turn_and_a_refusal_there_binds(workspace, reports, monkeypatch):
    reports[reports.registry != "R4"].to_parquet(workspace.folder / "three.parquet")
    config = workspace.config(
        promote_holdout="R2", data={"tasks": ["site"], "folds": 2}, advisory=[], calibration={"required": None}
    )
    monkeypatch.setitem(UP_TO_EVALUATION, "evaluate", partial(evaluate, present=lambda *_: None))  # No plots.
    with monkeypatch.context() as patch:
        patch.setattr("registry.gates.across_rotations", lambda *_: [Finding("site", "refused", "low at R3")])
        result = workspace("run", "--data", "three.parquet", "--holdout", "all", "--config", config)
    rotations = {run.data.params["config.holdout"]: run.data.metrics for run in workspace.runs("rotation")}
    parent = workspace.client.get_run(result.run_id).data
    assert list(rotations) == ["R1", "R2", "R3"] and "Hold-out R2" in result.out and "pooled" in result.out
    assert parent.metrics["holdout/site/macro_f1"] == rotations["R2"]["holdout/site/macro_f1"]
    assert parent.metrics["pooled/site/accepted"] == sum(found["holdout/site/accepted"] for found in rotations.values())
    assert len(workspace.lineage(result.run_id).rotations) == 3
    assert "across facilities" in result.err

    own_run = workspace.lineage(result.run_id).runs["evaluate"]
    assert workspace.client.get_run(own_run).data.tags["gate"] == "passed"
    for options in ((), ("--model-name", "another")):
        alone = workspace("promote", own_run, *options)
        assert alone.code == 3 and "failed with each registry held out" in alone.out
    of_another_registry = workspace("promote", workspace.lineage(result.run_id).rotations[0])
    assert of_another_registry.code == 3 and "failed with each registry held out" in of_another_registry.out
    assert "failed with each registry held out" not in workspace("promote", result.run_id).out


def test_reportability_a_custom_task_and_unlabelled_text_by_date(workspace):
    table = generate(3000, non_reportable=0.25).drop(columns=["registry", "facility"])
    table["organ_system"] = table.site.str[:2]
    table.loc[::10, ["site", "organ_system", "reportable"]] = ""
    table.to_parquet(workspace.folder / "feed.parquet")
    tasks = {"tasks": ["site", "organ_system", "reportable"], "folds": 2}
    config = workspace.config(data=tasks, advisory=[], calibration={"required": None})
    result = workspace("run", "--data", "feed.parquet", "--holdout", "date:2015", "--config", config)
    assert "later reports of the same source only" in result.err and "Passed" in result.out
    new = generate(400, seed=5, non_reportable=0.5)
    new.to_parquet(workspace.folder / "new.parquet")
    workspace("predict", "new.parquet", "--out", "out.parquet")
    found, benign = pd.read_parquet(workspace.folder / "out.parquet"), new.reportable == "0"
    assert not found.site_accepted[benign].any() and set(found.decision[benign]) == {"review"}
    assert (found.reportable[benign & found.reportable_accepted] == "0").sum() > 100
    assert found.organ_system_accepted[~benign].mean() > 0.5
