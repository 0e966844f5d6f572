import os
import shutil
import subprocess
import time

import optuna
import pytest

from pipelines.config.files import read_config_file
from pipelines.config.search_space import values_of
from pipelines.config.settings import build

QUICK = {"training": {"epochs": 4, "batch_size": 16}, "data": {"folds": 2}, "ensemble": {"members": 2}}


@pytest.fixture
def command(workspace, reports):
    reports.head(700).to_parquet(workspace.folder / "few.parquet")
    return ["tune", "--data", "few.parquet", "--holdout", "R4", "--config", workspace.config(**QUICK)]


def trials(workspace):
    storage = f"sqlite:///{workspace.folder}/store/optuna.db"
    return optuna.load_study(study_name=None, storage=storage).trials


def test_the_best_trial_is_a_config_and_the_holdout_is_never_opened(workspace, command, monkeypatch):
    from pipelines.jobs import tune

    prepare = tune.prepare

    def prepare_and_remove_the_holdout(scope, config):
        lineage = prepare(scope, config)
        shutil.rmtree(lineage.holdout.location)
        return lineage

    monkeypatch.setattr(tune, "prepare", prepare_and_remove_the_holdout)
    result = workspace(*command, "--trials", 3, "--out", "best.yaml")
    assert result.code == 0, result.err
    found = trials(workspace)
    assert found[0].params == values_of(build(read_config_file(workspace.folder / "config.yaml")))
    best = max(found, key=lambda trial: trial.value)
    assert values_of(build(read_config_file(workspace.folder / "best.yaml"))) == best.params
    assert [run.data.tags["mlflow.parentRunId"] for run in workspace.runs("trial")] == [result.run_id] * 3
    artifacts = {artifact.path for artifact in workspace.client.list_artifacts(result.run_id)}
    assert artifacts == {"best.yaml", "history.png", "importance.png"}
    plan = workspace.lineage(workspace("prepare", "--config", "best.yaml").run_id, "prepare").plan()
    tuned, bounded = (set(plan.data.patient[plan.scored_rows(0, for_tuning)]) for for_tuning in (True, False))
    assert not tuned & bounded and 0.25 < len(tuned) / len(tuned | bounded) < 0.4

    def tuning_patients(holdout):
        run_id = workspace("prepare", "--config", "best.yaml", "--holdout", holdout).run_id
        data = workspace.lineage(run_id, "prepare").plan().data
        index = data.index()
        return set(index.patient_id[data.lasting_share(0.3) & (index.registry == "R2")])

    assert tuning_patients("R1") == tuning_patients("R3") != set()
    refused = workspace("tune", "--config", "best.yaml", "--out", "best.yaml")
    assert refused.code == 2 and "also an input" in refused.err


@pytest.mark.slow
def test_a_killed_study_loses_no_finished_trial_and_repeats_none(workspace, command):
    command = [*map(str, command), "--trials", "10"]
    with subprocess.Popen(
        ["pathcoder", *command], cwd=workspace.folder, env=os.environ | workspace.env, stderr=subprocess.PIPE, text=True
    ) as process:
        for line in process.stderr:
            if "trial 2:" in line:
                break
        while trials(workspace)[-1].state.is_finished() and process.poll() is None:
            time.sleep(0.01)
        process.kill()
    before = [trial for trial in trials(workspace) if trial.state.is_finished()]
    assert 3 <= len(before) < 10
    assert workspace(*command).code == 0
    finished = [trial for trial in trials(workspace) if trial.state.name in ("COMPLETE", "PRUNED")]
    assert finished[: len(before)] == before
    assert len(finished) == len({tuple(trial.params.values()) for trial in finished}) == 10
    assert "RUNNING" not in {run.info.status for run in workspace.runs("trial")}


def test_a_trial_below_the_median_stops_after_its_first_fold(workspace, command, monkeypatch):
    falling = iter(range(90, 0, -1))
    monkeypatch.setattr("ml_project.distillation.tuning_trial.retentions", lambda *_: {"site": next(falling) / 100})
    assert workspace(*command, "--trials", 4).code == 0
    found = [(trial.state.name, len(trial.intermediate_values)) for trial in trials(workspace)]
    assert found == [("COMPLETE", 2)] * 3 + [("PRUNED", 1)]
