"""A store that a release made, with that release's own code, works with this code."""

import io
import subprocess
import sys
import tarfile

import pandas as pd
import pytest
import yaml

from ml_project.synthetic.corpus import generate
from tests.support.workspace import ROOT, Workspace

RELEASES = ["64233e2"]
# A policy, two promoted versions, and what the second makes of some new reports.
MAKE_A_STORE = """
import sys
from pipelines.cli import main
assert sys.modules["pipelines"].__file__.startswith(sys.argv[1])
run = "run --data reports.parquet --holdout R4 --require-promotion --config "
for command in (
    "policy --set policy.yaml --reason stricter",
    run + "first.yaml",
    run + "config.yaml",
    "predict new.parquet --out released.parquet",
):
    assert main(command.split()) == 0, command
"""

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=RELEASES)
def store(request, reports, tmp_path_factory):
    archive = subprocess.run(["git", "archive", request.param], cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip("this copy of the project lacks the release's commit")
    source, workspace = tmp_path_factory.mktemp("release"), Workspace(tmp_path_factory.mktemp("released"))
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(source, filter="data")
    reports.to_parquet(workspace.folder / "reports.parquet")
    generate(300, seed=7).to_parquet(workspace.folder / "new.parquet")
    (workspace.folder / "policy.yaml").write_text("retention: 0.12")
    # In floats, because releases round differently when they train in 8 bits.
    in_floats = {"path": "exact"}
    workspace.config("first.yaml", training=in_floats, calibration={"target": 0.975})
    workspace.config(training=in_floats)
    made = Workspace(workspace.folder, PYTHONPATH=str(source)).shell(sys.executable, "-c", MAKE_A_STORE, source)
    assert made.code == 0, made.out + made.err
    workspace.main_run = workspace.runs("main")[-1].info.run_id
    return workspace


def predicted(store, *options):
    result = store("predict", "new.parquet", "--out", "codes.parquet", *options)
    assert result.code == 0, result.err
    return pd.read_parquet(store.folder / "codes.parquet")


def test_its_model_proposes_the_same_codes_and_accepts_no_other(store):
    released, found = pd.read_parquet(store.folder / "released.parquet"), predicted(store)
    flags = released.filter(like="_accepted").columns
    same = released.columns.difference([*flags, "decision", "reason", "model_digest"])
    pd.testing.assert_frame_equal(found[same], released[same], check_exact=True)
    assert not (found[flags] & ~released[flags]).any(axis=None)
    assert found[flags].sum(axis=None) > 0.85 * released[flags].sum(axis=None) > 0


def test_its_history_and_policy_are_whole_and_it_rolls_back(store):
    history = store("history").out
    assert "stricter" in history and "promoted  version 1" in history and "promoted  version 2" in history
    assert yaml.safe_load(store("policy").out)["retention"] == 0.12
    second = predicted(store)
    assert "Version 1 is" in store("rollback", "--reason", "a test").out
    first = predicted(store)
    assert first.equals(predicted(store, "--model", "models:/pathcoder/1")) and not first.equals(second)
    assert "Version 2 is" in store("rollback", "--version", 2).out


@pytest.mark.parametrize("step", ["train", "aggregate", "distill"])
def test_a_step_from_its_run_makes_what_the_release_made(store, step):
    released, result = store.lineage(store.main_run), store(step, store.main_run)
    made = store.lineage(result.run_id, step)
    assert made.runs[step] != released.runs[step]
    if step == "aggregate":
        assert made.soft_labels == released.soft_labels
        return
    field = "members" if step == "train" else "students"
    for key, stored in getattr(released, field).items():
        old, new = stored.load(), getattr(made, field)[key].load()
        assert list(old) == list(new) and all((old[name] == new[name]).all() for name in old)


def test_its_student_is_brought_up_to_date_as_the_changelog_says(store):
    run_id = store.main_run
    for step in ("calibrate", "evaluate", "promote"):
        result = store(step, run_id)
        assert result.code == 0, result.out + result.err
        run_id = result.run_id
    assert "Version 3 is models:/pathcoder@production" in result.out
    assert set(predicted(store).model_digest) == {store.lineage(run_id).package.model_digest}
