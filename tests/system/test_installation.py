"""Pathcoder outside its checkout."""

import os
import shutil
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pandas as pd
import pytest
import yaml

from benchmarks.serving import ask, served
from ml_project.synthetic.corpus import generate
from pipelines.cli.parser import build_parser
from pipelines.tracking.lineage import STEPS
from tests.support.workspace import ROOT, Workspace


def call(*command, **options):
    return subprocess.run(list(map(str, command)), check=True, capture_output=True, text=True, **options).stdout


def digest(workspace, result):
    return workspace.client.get_run(result.run_id).data.tags["model_digest"]


def test_conda_has_the_pins_of_pyproject():
    pins = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    assert yaml.safe_load((ROOT / "conda.yaml").read_text())["dependencies"][-1] == {"pip": pins}


def test_every_entry_point_is_a_command():
    entry_points = yaml.safe_load((ROOT / "MLproject").read_text())["entry_points"]
    assert entry_points.keys() >= {"main", *STEPS}
    for name, entry in entry_points.items():
        assert build_parser().parse_args(entry["command"].split()[3:]).command == name.replace("main", "run")


def test_help_imports_nothing_heavy():
    loaded = call(sys.executable, "-c", "import sys, pipelines.cli as cli; cli.build_parser(); print(*sys.modules)")
    assert not {"numpy", "mlflow", "pydantic"} & set(loaded.split())


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A throwaway repository of the working tree's files."""
    folder = tmp_path_factory.mktemp("repository") / "pathcoder"
    for name in ("ml_project", "registry", "pipelines"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("MLproject", "conda.yaml", "pyproject.toml", "pathcoder.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    for command in ("init", "add .", "-c user.name=test -c user.email=test@example.invalid commit -m test"):
        call("git", *command.split(), cwd=folder)
    return folder


@pytest.mark.slow
def test_the_steps_through_mlflow_run_give_the_student_of_main(promoted, workspace, reports_file):
    result = workspace.mlflow_run(ROOT, "prepare", data=reports_file, holdout="R4", config=workspace.config())
    for step in STEPS[1:]:
        result = workspace.mlflow_run(ROOT, step, run_id=result.run_id)
    assert result.code == 0 and digest(workspace, result) == digest(promoted, promoted.result)


@pytest.mark.slow
def test_mlflow_run_from_a_git_url(repository, tmp_path, reports_file):
    manager = "conda" if "MLFLOW_CONDA_HOME" in os.environ else "local"
    # Git replaces this address before it is used, and MLflow treats it as remote.
    url = "https://example.invalid/pathcoder.git"
    rewrite = {"GIT_CONFIG_COUNT": "1", "GIT_CONFIG_KEY_0": f"url.{repository}.insteadOf", "GIT_CONFIG_VALUE_0": url}
    workspace = Workspace(tmp_path, GIT_ALLOW_PROTOCOL="file", **rewrite)
    result = workspace.mlflow_run(url, manager=manager, data=reports_file, holdout="R4", config=workspace.config())
    assert "Passed" in result.out, result.err
    assert workspace("predict", reports_file, "--out", "codes.csv").code == 0


@pytest.mark.slow
def test_a_wheel_built_from_git_runs_the_main_job(repository, tmp_path, reports_file):
    """It goes into a folder that is ahead of this environment, which supplies only the dependencies."""
    pip = (sys.executable, "-m", "pip")
    call(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, f"git+file://{repository}")
    (wheel,) = tmp_path.glob("*.whl")
    call(*pip, "install", "--no-deps", "--target", tmp_path / "site", wheel)
    workspace = Workspace(tmp_path, PYTHONPATH=str(tmp_path / "site"))
    assert str(tmp_path) in workspace.shell("python", "-c", "import pipelines; print(pipelines.__file__)").out
    arguments = ("run", "--data", reports_file, "--holdout", "R4", "--config", workspace.config())
    assert "Passed" in workspace.shell(tmp_path / "site/bin/pathcoder", *arguments).out


@pytest.mark.slow
def test_a_model_serves_from_its_own_requirements_alone(promoted, tmp_path):
    source = promoted.client.get_model_version_by_alias("pathcoder", "production").source.removeprefix("file://")
    call(sys.executable, "-m", "venv", tmp_path / "clean")
    call(tmp_path / "clean/bin/pip", "install", "--no-compile", "-r", Path(source, "requirements.txt"))
    installed = call(tmp_path / "clean/bin/pip", "list").lower()
    assert "numba" in installed and not any(name in installed for name in ("tensorflow", "keras", "pathcoder"))
    table = generate(80, seed=9)[["report_id", "text"]]
    table.to_parquet(tmp_path / "new.parquet")
    promoted("predict", tmp_path / "new.parquet", "--out", tmp_path / "codes.parquet")
    environment = os.environ | promoted.env | {"PATH": f"{tmp_path}/clean/bin:/usr/bin:/bin", "PYTHONPATH": ""}
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path)
        with served("models:/pathcoder@production", environment) as port, ThreadPoolExecutor(8) as clients:
            answers = [row for (row,) in clients.map(lambda record: ask(port, [record]), table.to_dict("records"))]
    assert answers == pd.read_parquet(tmp_path / "codes.parquet").to_dict("records")
