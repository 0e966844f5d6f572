"""The main job, and the model that it promotes."""

import json
import re
from pathlib import Path
from xml.etree import ElementTree

import mlflow.pyfunc
import numpy as np
import pandas as pd
import pytest

from benchmarks.input_formats import FORMATS, write_reports
from benchmarks.screen import written_texts
from ml_project.coder.package import open_package
from ml_project.data.prepared import Prepared
from ml_project.errors import InputError
from ml_project.synthetic.corpus import generate
from ml_project.tasks.catalogue import STANDARD_TASKS
from pipelines.tracking.lineage import STEPS, folder_of
from tests.support.workspace import Workspace

ACCEPTED = [f"{task}_accepted" for task in STANDARD_TASKS]


def digest(workspace, result):
    return workspace.client.get_run(result.run_id).data.tags["model_digest"]


def predicted(workspace, table, *options):
    table.to_parquet(workspace.folder / "in.parquet")
    result = workspace("predict", "in.parquet", "--out", "out.parquet", *options)
    assert result.code == 0, result.err
    return pd.read_parquet(workspace.folder / "out.parquet")


@pytest.fixture(scope="module")
def new_reports():
    return generate(300, seed=7)[["report_id", "text"]]


@pytest.fixture(scope="module")
def production(promoted):
    return Path(promoted.client.get_model_version_by_alias("pathcoder", "production").source.removeprefix("file://"))


def test_every_step_and_member_is_a_run(promoted):
    parent = promoted.client.get_run(promoted.result.run_id)
    for step in STEPS:
        assert promoted.runs(step)[0].data.tags["mlflow.parentRunId"] == parent.info.run_id
    member = promoted.runs("member")[0]
    assert member.data.metrics["epochs"] == len(promoted.client.get_metric_history(member.info.run_id, "loss")) == 8
    assert member.data.metrics["train_reports_per_second"] > 0 and member.inputs.dataset_inputs
    figures = ("retention", "accuracy", "accuracy_lower", "micro_f1", "macro_f1")
    for run in (parent, promoted.runs("evaluate")[0]):
        assert run.data.tags["gate"] == "passed"
        assert all(0.5 < run.data.metrics[f"holdout/site/{figure}"] <= 1 for figure in figures)
    assert parent.info.run_name == "passed: R4, seed 0, cross-registry"
    assert "restart any that serves models:/pathcoder@production" in promoted.result.out
    assert parent.data.params["config.ensemble.members"] == "3"
    assert re.search(r"histology +\d+\.\d% +(9[7-9]|100)\.\d%.*passed", promoted.result.out)


def test_logged_figures_are_those_of_predict(promoted, reports):
    held_out = reports[reports.registry == "R4"].reset_index(drop=True)
    found = predicted(promoted, held_out[["report_id", "text"]])[held_out.histology != ""]
    kept = found[found.histology_accepted]
    metrics = promoted.client.get_run(promoted.result.run_id).data.metrics
    assert metrics["holdout/histology/retention"] == pytest.approx(len(kept) / len(found))
    assert metrics["holdout/histology/accuracy"] == pytest.approx(
        (kept.histology == held_out.histology[kept.index]).mean()
    )


def test_finished_work_is_reused(promoted, reports_file):
    members = len(promoted.runs("member"))
    again = promoted("run", "--data", reports_file, "--holdout", "R4", "--config", "config.yaml", "--require-promotion")
    assert again.code == 0 and again.err.count("reusing") == 6
    assert len(promoted.runs("member")) == members
    assert len(promoted.client.search_model_versions("name = 'pathcoder'")) == 1


def test_the_steps_one_by_one_give_the_same_student(promoted, workspace, reports_file):
    result = workspace("prepare", "--data", reports_file, "--holdout", "R4", "--config", workspace.config())
    assert workspace("distill", result.run_id).code == 2
    for step in STEPS[1:]:
        result = workspace(step, result.run_id)
    assert result.code == 0
    assert digest(workspace, result) == digest(promoted, promoted.result)
    late = workspace("calibrate", workspace.runs("distill")[-1].info.run_id, "--seed", "5")
    assert late.code == 2 and "Start again from `train`" in late.err


def test_the_holdout_touches_nothing(promoted, reports, tmp_path):
    """With other held-out reports, words and classes, the training data is the same to the byte."""
    changed = reports.copy()
    changed.loc[changed.registry == "R4", "histology"] = "9991"
    changed.loc[changed.registry == "R4", "text"] += " zymurgy"
    changed.to_parquet(tmp_path / "changed.parquet")
    other = Workspace(tmp_path)
    result = other("prepare", "--data", "changed.parquet", "--holdout", "R4", "--config", other.config())
    ours, theirs = promoted.lineage(promoted.result.run_id), other.lineage(result.run_id, "prepare")
    assert ours.training.digest == theirs.training.digest and ours.holdout.digest != theirs.holdout.digest
    assert Prepared(folder_of(ours.training)).registries == ["R1", "R2", "R3"]


def test_a_refused_student_is_not_registered_and_accepts_nothing(promoted, reports, new_reports):
    miscoded = (reports.registry == "R4") & (reports.site == "C50") & (reports.index % 2 == 0)
    reports.assign(subsite=reports.subsite.mask(miscoded, "C500")).to_parquet(promoted.folder / "miscoded.parquet")
    config = promoted.config("loose.yaml", calibration={"target": 0.5}, advisory=[])
    refused = promoted(
        "run", "--data", "miscoded.parquet", "--holdout", "R4", "--config", config, "--require-promotion"
    )
    assert refused.code == 3 and re.search(r"subsite: accuracy .* is below 97%", refused.out)
    assert promoted.client.get_run(refused.run_id).data.tags["gate"] == "refused"
    assert promoted.client.get_run(refused.run_id).info.run_name.startswith("refused: ")
    assert promoted.client.get_registered_model("pathcoder").aliases == {"production": 1}
    uri = f"runs:/{promoted.lineage(refused.run_id).runs['calibrate']}/model"
    found = predicted(promoted, new_reports, "--model", uri)
    assert not found[ACCEPTED].any(axis=None) and set(found.decision) == {"review"}
    assert not mlflow.pyfunc.load_model(uri).predict(new_reports)[ACCEPTED].any(axis=None)


def test_the_pyfunc_answers_as_predict_does(promoted, production, new_reports):
    expected, model = predicted(promoted, new_reports), mlflow.pyfunc.load_model(str(production))
    pd.testing.assert_frame_equal(model.predict(new_reports), expected, check_dtype=False, check_exact=True)
    assert list(expected) == model.metadata.get_output_schema().input_names()
    assert set(expected.decision) == {"auto", "partial", "review"}
    odd = model.predict(pd.DataFrame({"text": [None, 7, "half \ud800 a character"]}, index=[5, 5, 3], dtype=object))
    assert odd.decision.tolist() == ["review"] * 3
    assert not [path for path in production.rglob("*") if path.suffix in (".pkl", ".nbi", ".nbc")]


def test_text_that_cannot_be_coded_goes_to_review(promoted):
    cancer = "Left breast, biopsy: invasive ductal carcinoma. "
    texts = {
        "": "empty",
        "invasive ductal carcinoma": "fewer than 8 words",
        cancer + "qwx zzk " * 20: "unknown",
        "Left breast, core biopsy: benign breast tissue with fibrosis. Negative for carcinoma.": "no cancer",
    }
    found = predicted(promoted, pd.DataFrame({"text": list(texts)}))
    assert set(found.decision) == {"review"} and not found[ACCEPTED].any(axis=None)
    for expected, reason in zip(texts.values(), found.reason, strict=True):
        assert expected in reason
    benign = written_texts("measurement").query("kind == 'benign'")
    assert len(benign) >= 30 and not predicted(promoted, benign[["text"]])[ACCEPTED].any(axis=None)


def test_a_blind_share_is_flagged_for_audit(production):
    found = open_package(production).code(generate(5000, seed=3))
    assert found.audit.mean() == pytest.approx(0.02, abs=0.007)
    assert set(found.decision[found.audit]) >= {"auto", "partial"}


def test_explanations_quote_the_report(promoted, new_reports):
    found = predicted(promoted, new_reports.head(40), "--explain")
    for row, text in zip(found.itertuples(), new_reports.text, strict=False):
        assert row.site_top3.startswith(row.site) and row.site_top3.count(";") == 2
        words = " ".join(re.findall("[a-z0-9]+", text.lower()))
        phrases = row.site_phrases.split(";")[0].removeprefix(f"{row.site}: ").split(" | ")
        assert all(phrase and phrase in words for phrase in phrases)
    sided = found[(found.laterality_confidence > 0.9) & (found.laterality == "2")].laterality_phrases
    assert np.mean([bool(re.search(r"\b(left|lt|l)\b", phrases.split(";")[0])) for phrases in sided]) > 0.8


@pytest.mark.parametrize("source", ["synthetic", "real"])
def test_every_input_format_gets_the_same_codes(promoted, new_reports, source, request, tmp_path):
    table = generate(60, seed=7)
    if source == "real":
        table = pd.read_parquet(request.getfixturevalue("test_data") / "data/tcga.parquet").query("registry == 'R1'")[
            ::25
        ]
    coded = []
    for name in FORMATS:
        (tmp_path / name).mkdir()
        written = write_reports(table, name, tmp_path / name)
        sources = [written if isinstance(written, str) else written.model_dump()]
        config = promoted.config("format.yaml", data={"sources": sources})
        assert promoted("predict", "--config", config, "--out", "out.parquet").code == 0
        found = pd.read_parquet(promoted.folder / "out.parquet").set_index("report_id").loc[table.report_id]
        coded.append(found.loc[:, :"audit"])
    assert len(coded) >= 8 and all(other.equals(coded[0]) for other in coded)


READERS = {
    "csv": lambda path: pd.read_csv(path, dtype=str, keep_default_na=False),
    "jsonl": lambda path: pd.read_json(path, lines=True, dtype=False),
    "xlsx": lambda path: pd.read_excel(path, engine="openpyxl", dtype=str, keep_default_na=False),
}


@pytest.mark.parametrize("suffix", READERS)
def test_each_table_holds_the_same_predictions(promoted, suffix):
    expected = predicted(promoted, generate(30, seed=7), "--explain")
    assert "Coded 30 reports" in promoted("predict", "in.parquet", "--out", f"out.{suffix}", "--explain").out
    found = READERS[suffix](promoted.folder / f"out.{suffix}")
    assert list(found) == list(expected) and found.report_id.tolist() == expected.report_id.tolist()
    for column in (*STANDARD_TASKS, *ACCEPTED, "decision", "reason", "site_phrases"):
        # The workbook hides what the model made of an audited report.
        assert (
            found[column][~expected.audit].astype(str).tolist()
            == expected[column][~expected.audit].astype(str).tolist()
        )


def test_naaccr_xml_holds_the_accepted_codes(promoted):
    reports = generate(30, seed=7)[["report_id", "text"]]
    expected = predicted(promoted, reports).set_index("report_id")
    assert promoted("predict", "in.parquet", "--out", "out.xml").code == 0
    tumours = ElementTree.parse(promoted.folder / "out.xml").iterfind(".//{*}Tumor")
    items = [{item.get("naaccrId"): item.text for item in tumour} for tumour in tumours]
    written = {tumour["pathReportNumber1"]: tumour["laterality"] for tumour in items if "laterality" in tumour}
    assert (
        len(written) > 10 and written == expected.laterality[expected.laterality_accepted & ~expected.audit].to_dict()
    )


def test_a_model_of_a_later_format_asks_for_an_upgrade(production, tmp_path):
    coder = open_package(production)
    coder.save(tmp_path)
    assert type(coder).load(tmp_path).digest == coder.digest
    (tmp_path / "coder.json").write_text(json.dumps({"format": 99}))
    with pytest.raises(InputError, match="Upgrade"):
        type(coder).load(tmp_path)
