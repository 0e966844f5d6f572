"""The Python API."""

import inspect
import os
import re
from contextlib import chdir
from unittest import mock

import numpy as np
import pandas as pd
import pytest

import pathcoder
from ml_project.synthetic.corpus import generate
from tests.support.workspace import ROOT, TINY


@pytest.fixture(scope="module")
def in_workspace(promoted):
    with mock.patch.dict(os.environ, promoted.env), chdir(promoted.folder):
        yield promoted


@pytest.fixture(scope="module")
def model(in_workspace):
    return pathcoder.load()


@pytest.fixture(scope="module")
def new():
    return generate(40, seed=5)


def test_read_and_code_give_what_predict_writes(in_workspace, model, new, tmp_path):
    new.rename(columns={"text": "PATH_TXT"}).to_csv(tmp_path / "new.csv", index=False)
    reports = pathcoder.read(tmp_path / "new.csv", config={"data": {"read": {"columns": {"PATH_TXT": "text"}}}})
    assert reports.text.tolist() == new.text.str.strip().tolist()
    assert reports.histology.tolist() == new.histology.tolist()
    new.to_parquet(tmp_path / "new.parquet")
    assert in_workspace("predict", tmp_path / "new.parquet", "--out", tmp_path / "codes.parquet").code == 0
    coded = model.code(reports)
    pd.testing.assert_frame_equal(coded, pd.read_parquet(tmp_path / "codes.parquet")[list(coded)], check_dtype=False)
    assert coded.site_accepted.mean() > 0.5


def test_a_string_a_list_and_a_table_get_the_same_codes_and_a_table_keeps_its_index(model, new):
    table = new[["text"]].set_axis([f"row {number // 2}" for number in range(40)])
    by_table = model.code(table, explain=True)
    assert by_table.index.equals(table.index)
    assert by_table.reset_index(drop=True).equals(model.code(new.text.tolist(), explain=True))
    assert model.code(table.text).equals(model.code(table))
    assert model.code(new.text[0]).equals(model.code(new[["text"]]).head(1))
    assert list(model.code([])) == list(model.code(table))


@pytest.mark.parametrize("ids", [[7, None, 12], pd.array([7, None, 12], "Int64"), ["7", None, "12"], [7.0, np.nan, 12]])
def test_whole_numbers_as_ids_stay_whole(model, new, ids):
    assert model.code(pd.DataFrame({"report_id": ids, "text": new.text[:3]})).report_id.tolist() == ["7", "", "12"]


def test_a_report_with_a_problem_goes_to_review_for_that_reason(model, new):
    coded = model.code(new.assign(problem=["withdrawn", ""] * 20))
    assert set(coded.reason[::2]) == {"withdrawn"} and not coded.filter(like="_accepted")[::2].any(axis=None)
    assert coded[1::2].equals(model.code(new)[1::2])


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (pd.DataFrame({"Report": ["secret"]}), "no column `text`"),
        (pd.DataFrame({"text": [["secret"]]}), "column `text` holds a value of type list"),
        (pd.DataFrame({"text": [b"secret"]}), "column `text` holds a value of type bytes"),
        (pd.DataFrame({"text": ["secret"], "report_id": [{}]}), "column `report_id`"),
        (pd.DataFrame([["secret", "secret"]], columns=["text", "text"]), "more than one column `text`"),
        ({"text": "secret"}, "not a dict"),
    ],
)
def test_a_mistake_names_the_column_and_quotes_nothing(model, given, message):
    with pytest.raises(pathcoder.InputError, match=message) as raised:
        model.code(given)
    assert "secret" not in str(raised.value)


def test_run_gives_the_verdict_the_figures_and_the_run(in_workspace, reports_file):
    result = pathcoder.run(TINY, data=reports_file, holdout="R4", seed=0, model_name="from-python")
    logged = in_workspace.client.get_run(result.run_id).data
    assert (result.verdict, result.reasons, result.version) == ("passed", [], "1")
    assert result.figures.accuracy["site"] == logged.metrics["holdout/site/accuracy"]
    assert pathcoder.load("models:/from-python@production").digest == logged.tags["model_digest"]
    with pytest.raises(pathcoder.InputError, match="no option `epochs`"):
        pathcoder.run(TINY, epochs=3)


def test_the_manuals_example_runs(in_workspace, new):
    new.to_csv("new.csv", index=False)
    example = re.search(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.S)[1]
    names = {}
    exec(example, names)
    assert len(names["codes"]) == 40 and 0 < len(names["to_review"]) < 40


@pytest.mark.parametrize("function", [pathcoder.load, pathcoder.read, pathcoder.run])
def test_a_signature_can_be_inspected_before_its_libraries_are_imported(function):
    assert inspect.signature(function).return_annotation in ("Coder", "pd.DataFrame", "RunResult")
