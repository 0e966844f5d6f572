"""`predict` and `inspect` on a feed, and the ids that go through each interface."""

import json
import sqlite3
from contextlib import closing
from unittest import mock

import mlflow.pyfunc
import pandas as pd
import pytest
from mlflow.pyfunc import scoring_server

import pathcoder
from ml_project.coder.coder import Coder
from ml_project.reading.linking.identity import IDENTITY_COLUMNS
from ml_project.synthetic.corpus import generate
from tests.support.messages import message


@pytest.fixture(scope="module")
def source(promoted):
    return promoted.client.get_model_version_by_alias("pathcoder", "production").source.removeprefix("file://")


@pytest.fixture(scope="module")
def coder(source):
    return pathcoder.load(source)


@pytest.fixture(scope="module")
def texts(coder):
    """Of two different sites, which are accepted."""
    table = generate(100, seed=7)
    table = table.assign(text=table.text.str.replace(r"[|^~\\&\s]+", " ", regex=True).str.strip())
    return list(table[coder.code(table).site_accepted].drop_duplicates("site").text[:2])


@pytest.fixture
def feed(texts, tmp_path):
    first, second = texts
    messages = [
        message("S1", "C", "20150302", text=second),
        message("S2", "P", text=first),
        message("S1", "F", "20150301", text=first),
        message("S3", "F", patient="88", text=first),
    ]
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "feed.hl7").write_text("".join(messages))
    return tmp_path / "in" / "feed.hl7"


def test_only_a_current_report_is_coded_and_every_row_says_whose_it_is(promoted, coder, texts, feed, tmp_path):
    assert promoted("predict", feed, "--out", tmp_path / "out.parquet").code == 0
    found = pd.read_parquet(tmp_path / "out.parquet")
    assert list(found.site[[3, 0]]) == list(coder.code(texts).site)
    assert list(found.filter(like="_accepted").any(axis=1)) == [True, False, False, True]
    assert "preliminary" in found.reason[1] and "superseded" in found.reason[2]
    assert tuple(found)[-6:] == ("audit", *IDENTITY_COLUMNS)
    assert found.loc[3, ["facility", "patient_id"]].tolist() == ["11D1", "88"]
    pd.testing.assert_frame_equal(coder.code(pathcoder.read(feed)), found, check_dtype=False)


def test_day_first_says_which_correction_is_coded(promoted, coder, texts, tmp_path):
    corrections = {"report_id": "S1", "facility": "A", "status": "C", "result_time": ["01/03/2024", "13/02/2024"]}
    pd.DataFrame(corrections | {"text": texts}).to_csv(tmp_path / "in.csv", index=False)
    (tmp_path / "read.yaml").write_text("data: {read: {day_first: true}}")
    promoted("predict", tmp_path / "in.csv", "--out", tmp_path / "out.parquet", "--config", tmp_path / "read.yaml")
    found = pd.read_parquet(tmp_path / "out.parquet")
    assert list(found.site[found.site_accepted]) == [coder.code(texts).site[0]]


def test_inspect_shows_each_message_and_its_table_reads_as_the_feed_does(promoted, texts, feed, tmp_path):
    assert promoted("inspect", feed, "--out", tmp_path / "table.csv").code == 0
    assert list(pd.read_csv(tmp_path / "table.csv").text) == [texts[1], texts[0], texts[0], texts[0]]
    pd.testing.assert_frame_equal(pathcoder.read(tmp_path / "table.csv"), pathcoder.read(feed))


def test_a_grade_is_accepted_in_its_own_era_only(coder, texts):
    lenient = coder.acceptance.model_copy(update={"advisory": [], "thresholds": dict.fromkeys(coder.tasks, 0.0)})
    grader = coder.with_acceptance(lenient).as_if_passed()
    table = generate(100, seed=7)[["text"]]
    text = table.text[grader.code(table).grade_accepted].iloc[0]
    dates = {
        "diagnosis_date": ["", "", "", "", "2019"],
        "year": [2017, None, None, 2018, 2017],
        "date": ["2018-01-02", "", "3/15/2024", "", ""],
    }
    found = grader.code(pd.DataFrame({"text": text, **dates}))
    assert list(found.grade_accepted) == [True, True, False, False, False]
    assert "grade: not coded after 2017" in found.reason[2]


@pytest.mark.parametrize("command", ["predict", "inspect"])
def test_the_output_never_replaces_an_input(promoted, feed, tmp_path, command):
    paths = [tmp_path / name for name in ("in/old.csv", "labels.csv", "linked.csv", "training.csv")]
    _, labels, linked, training = paths
    for path in paths:
        path.write_text("report_id,text,site\n1,a,C50\n")
    (tmp_path / "in" / "link.csv").symlink_to(linked)
    config = promoted.config("labels.yaml", data={"labels": [str(labels)], "sources": [str(training)]})
    for path in paths:
        result = promoted(command, feed.parent, "--config", config, "--out", path)
        assert result.code == 2 and "also an input" in result.err
        assert path.read_text() == "report_id,text,site\n1,a,C50\n"


def test_a_destination_that_will_not_do_is_refused_before_coding(promoted, tmp_path, monkeypatch):
    monkeypatch.setenv("CODES_URL", f"sqlite:///{tmp_path}/a.db")
    with closing(sqlite3.connect(tmp_path / "a.db")) as database:
        database.execute("CREATE TABLE codes (report_id TEXT)")
    (tmp_path / "a.csv").write_text("registry,text\nKY,a report\n")
    for out, cause in ("sql:CODES_URL:codes", "no column site"), (tmp_path / "a.xml", "row 2: NAACCR's registryId"):
        with mock.patch.object(Coder, "code", autospec=True, side_effect=Coder.code) as code:
            result = promoted("predict", tmp_path / "a.csv", "--out", out)
        assert result.code == 2 and cause in result.err
        assert not any(call.args[1].text.any() for call in code.call_args_list)


def records(*ids):
    return json.dumps({"dataframe_records": [{"text": "x", "report_id": one, "patient_id": one} for one in ids]})


@pytest.mark.parametrize(
    ("kind", "body", "ids"),
    [
        ("application/json", records(7, None), ["7", ""]),
        ("application/json", records("NA", "007", None), ["NA", "007", ""]),
        ("text/csv", "text,report_id,patient_id\nx,NA,NA\nx,007,007\nx,,\n", ["NA", "007", ""]),
    ],
    ids=range(3),
)
def test_ids_survive_the_server(source, kind, body, ids):
    model = mlflow.pyfunc.load_model(source)
    answer = scoring_server.invocations(body.encode(), kind, model, model.metadata.get_input_schema())
    rows = json.loads(answer.response)["predictions"]
    assert [row["report_id"] for row in rows] == [row["patient_id"] for row in rows] == ids


def test_the_pyfunc_takes_a_report_table_and_typed_columns(source, coder, feed):
    model = mlflow.pyfunc.load_model(source)
    table = pathcoder.read(feed)
    pd.testing.assert_frame_equal(model.predict(table), coder.code(table))
    typed = pd.DataFrame({"text": "x", "patient_id": [7], "year": [2015], "date": pd.to_datetime(["2015-03-01"])})
    assert model.predict(typed).loc[0, ["patient_id", "date"]].tolist() == ["7", "2015-03-01"]
