"""Ordinary mistakes and odd machines: each recovers, or names its cause and a fix that works."""

import os
import re
import subprocess
import sys

import optuna
import pytest

from ml_project.errors import InputError
from pipelines.config.settings import Config
from pipelines.execution.scope import command_scope
from pipelines.jobs.tune import _Study
from tests.support.workspace import ROOT, Workspace


def test_a_renamed_working_folder_is_named_with_a_command_that_mends_it(tmp_path, reports):
    (tmp_path / "old name").mkdir()
    before = Workspace(tmp_path / "old name")
    reports.head(300).to_parquet(tmp_path / "few.parquet")
    prepared = before("prepare", "--data", tmp_path / "few.parquet", "--holdout", "R4", "--config", before.config())
    after = Workspace(before.folder.rename(tmp_path / "new"))
    for command in (("train", prepared.run_id), ("predict", tmp_path / "few.parquet", "--out", "codes.csv")):
        result = after(*command)
        assert result.code == 2 and "was made in" in result.err
    subprocess.run(re.search(r"ln -s .*", result.err)[0], shell=True, check=True)
    assert "reusing" in after("prepare", "--data", "../few.parquet", "--holdout", "R4", "--config", "config.yaml").err


def test_a_deleted_experiment_is_named_with_the_way_to_restore_it(prepared_workspace, monkeypatch):
    client = prepared_workspace.client
    number = client.create_experiment("deleted")
    client.delete_experiment(number)
    monkeypatch.setenv("MLFLOW_TRACKING_URI", prepared_workspace.uri)
    monkeypatch.setenv("MLFLOW_EXPERIMENT_NAME", "deleted")
    with pytest.raises(InputError, match=f"restore --experiment-id {number}"), command_scope("a", "b", Config()):
        pass
    client.restore_experiment(number)
    with command_scope("a", "b", Config()) as scope:
        assert scope.run.experiment_id == number


@pytest.mark.parametrize("variable", ["XDG_CACHE_HOME", "NUMBA_CACHE_DIR"])
def test_kernels_run_with_nowhere_to_keep_them(variable, tmp_path):
    (tmp_path / "file").touch()
    script = (
        "import numpy; from ml_project.kernels.words import fingerprint as kernel;"
        "kernel(numpy.zeros(1, numpy.uint64), numpy.arange(2)); print(kernel.stats.cache_path)"
    )
    environment = os.environ | {variable: str(tmp_path / "file" / "cache")}
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, env=environment, capture_output=True, text=True)
    assert done.stdout == "None\n", done.stderr


@pytest.mark.slow
def test_a_plot_that_fails_does_not_block_promotion(promoted, monkeypatch):
    monkeypatch.setattr("pipelines.presentation.plots.retention_curves", lambda *_: 1 / 0)
    monkeypatch.setattr("pipelines.presentation.verdict.model_card", lambda *_: 1 / 0)
    apart = Workspace(promoted.folder, MLFLOW_EXPERIMENT_NAME="no plots")
    evaluated = apart("evaluate", promoted.result.run_id)
    result = apart("promote", evaluated.run_id, "--model-name", "no-plots")
    assert "plots and tables could not be made" in evaluated.err and "card could not be made" in result.err
    assert result.code == 0 and "Version 1" in result.out


@pytest.mark.slow
def test_trials_leave_no_connection_to_postgresql_open(database):
    psycopg = pytest.importorskip("psycopg")
    where = _Study(database, "study", 0.97)
    optuna.create_study(storage=where.database(), study_name=where.name)
    studies = [where.open() for _ in range(10)]
    assert all(study.trials == [] for study in studies)
    with psycopg.connect(database) as connection:
        query = "select count(*) from pg_stat_activity where datname = current_database()"
        assert connection.execute(query).fetchone()[0] <= 2  # This one, and one that may still be closing.
