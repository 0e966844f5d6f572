"""The second reader in a model that was trained and promoted on synthetic reports."""

import shutil
import subprocess
import sys

import pytest

import pathcoder
from ml_project.selection.checks.text import too_long
from ml_project.selection.digest import checks_digest
from ml_project.synthetic.corpus import generate
from tests.support.workspace import ROOT


def packaged(workspace, run_id):
    return pathcoder.load(workspace.lineage(run_id, "calibrate").package.source).as_if_passed()


@pytest.fixture(scope="module")
def coder(promoted):
    return packaged(promoted, promoted.result.run_id)


@pytest.fixture(scope="module")
def new_reports():
    return generate(2000, seed=11)


def share_accepted_of_the_right(coder, reports, task):
    """The model is tiny, and proposes the right code for only some."""
    found = coder.code(reports[["text"]])
    right = found[found[task] == reports[task]]
    assert len(right) > 0.4 * len(reports) > 20
    return right[f"{task}_accepted"].mean()


def test_a_model_that_learned_in_situ_cancers_has_them_accepted(coder, new_reports):
    assert share_accepted_of_the_right(coder, new_reports[new_reports.behavior == "2"], "behavior") > 0.85


def test_a_model_that_learned_metastases_has_the_primarys_site_accepted(coder, new_reports):
    metastases = new_reports[new_reports.text.str.contains("metastatic", case=False)]
    assert share_accepted_of_the_right(coder, metastases, "site") > 0.85


def test_a_report_that_the_network_did_not_read_to_the_end_goes_to_review(coder):
    benign = "Left breast, excision: benign breast tissue with fibrocystic change. " * 500
    found = coder.code(benign + "Final diagnosis: Sigmoid colon, resection: Invasive adenocarcinoma.")
    assert found[["decision", "reason"]].to_numpy().tolist() == [["review", too_long.reason]]


def test_a_users_terms_travel_with_the_model_and_change_its_digest(promoted, coder, new_reports, tmp_path):
    (tmp_path / "terms.csv").write_text("kind,phrases\nretraction,scratch that\n")
    (tmp_path / "terms.yaml").write_text("calibration: {terms: terms.csv}")
    distilled = promoted.lineage(promoted.result.run_id).runs["distill"]
    extended = packaged(promoted, promoted("calibrate", distilled, "--config", tmp_path / "terms.yaml").run_id)
    (tmp_path / "terms.csv").unlink()
    texts = list(new_reports.text[:50] + " Scratch that.")
    assert coder.code(texts).site_accepted.any() and not extended.code(texts).site_accepted.any()
    assert extended.digest != coder.digest


@pytest.mark.parametrize("file", ["tasks/terms/sites.csv", "selection/checks/side.py", "kernels/language/context.py"])
def test_a_change_to_a_rule_or_a_term_changes_the_digest(coder, tmp_path, file):
    assert coder.description.checks_digest == checks_digest()
    shutil.copytree(ROOT / "ml_project", tmp_path / "ml_project", ignore=shutil.ignore_patterns("__pycache__"))

    def digest():
        code = "from ml_project.selection.digest import checks_digest; print(checks_digest(), end='')"
        return subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)

    assert digest() == checks_digest()
    with (tmp_path / "ml_project" / file).open("a") as changed:
        changed.write("\n")
    assert digest() != checks_digest()
