"""Nothing of a patient reaches MLflow, a log or an error, and nothing calls the outside."""

import json
import logging
import os
import shutil
import sys
import tempfile
import urllib.error
import urllib.request
from pathlib import Path

import mlflow.pyfunc
import pandas as pd
import pytest

from ml_project.synthetic.corpus import generate
from tests.support.leaks import files_holding, holds
from tests.support.processes import in_namespaces, serving
from tests.support.workspace import Workspace

NAME, PATIENT, REPORT = "Zebulonquist", "MRN-XQZVKPLMTRGW", "ACC-WJYHBNSDCFUK"
PLANTED = (NAME, "XQZVKPLMTRGW", "WJYHBNSDCFUK")
TEXT = f"Patient {NAME}, {PATIENT}. Invasive ductal carcinoma of the left breast."


def planted(table, registries):
    """In each registry one patient has 40 reports, at every facility, and each names the patient many times."""
    table = table.copy()
    for registry in registries:
        rows = table.index[table.registry == registry][:40]
        table.loc[rows, "patient_id"] = f"{PATIENT}-{registry}"
        table.loc[rows, "report_id"] = [f"{REPORT}-{row}" for row in rows]
        table.loc[rows, "text"] = f"Patient {NAME}, {PATIENT}. " * 5 + table.loc[rows, "text"]
    return table


def bad_inputs(table, folder):
    """Files that are wrong, each in a way that involves the patient."""
    own = table[table.text.str.contains(NAME)]
    own.assign(site=NAME, date=PATIENT).to_csv(folder / "codes.csv", index=False)
    own.to_csv(folder / "no-header.csv", index=False, header=False)
    own.drop(columns="text").assign(**{"comment": TEXT}).to_csv(folder / "no-text.csv", index=False)
    files = {
        "ragged.csv": f'report_id,text\n{REPORT},{TEXT},{NAME},{NAME}\n{REPORT},"{TEXT}',
        "cut.jsonl": f'{{"report_id": "{REPORT}", "text": "{TEXT}',
        "nested.jsonl": json.dumps({"report_id": {NAME: 1}, "text": [TEXT, 1]}),
        "broken.xml": f"<NaaccrData><Patient><{NAME}>{TEXT}</Patient>",
        "broken.hl7": f"MSH|^~\\&|{NAME}\rPID|1||{PATIENT}||{NAME}\rOBX|{TEXT}",
        "not.parquet": TEXT,
        "not.xlsx": TEXT,
    }
    for name, content in files.items():
        (folder / name).write_text(content)
    return sorted(folder.iterdir())


@pytest.mark.slow
def test_a_planted_patient_is_found_nowhere(reports, tmp_path, capfd, caplog, recwarn, monkeypatch):
    for name in ("inputs/bad", "outputs", "work", "tmp"):
        (tmp_path / name).mkdir(parents=True)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "tmp"))
    caplog.set_level(logging.INFO)
    workspace = Workspace(tmp_path / "work", PATHCODER_STORE=str(tmp_path / "store"), TMPDIR=str(tmp_path / "tmp"))
    table, data, audited = planted(reports, ["R1", "R4"]), tmp_path / "inputs/all.csv", tmp_path / "inputs/R1.csv"
    table.to_csv(data, index=False)
    planted(generate(1500, seed=1, registries=1), ["R1"]).to_csv(audited, index=False)
    said = []

    def pathcoder(*command, codes=(0,)):
        said.append(result := workspace(*command))
        assert result.code in codes, result
        return result

    source, out = ("--data", data, "--holdout", "R4", "--config"), ("--out", tmp_path / "outputs/codes.csv")
    run_id = pathcoder("prepare", *source, workspace.config()).run_id
    for step in ("train", "aggregate", "distill", "calibrate", "evaluate", "promote"):
        run_id = pathcoder(step, run_id).run_id
    pathcoder("run", *source, workspace.config())
    quick = workspace.config("quick.yaml", training={"epochs": 1}, ensemble={"groups": 2}, text={"max_tokens": 40})
    pathcoder("audit", pathcoder("train", pathcoder("prepare", *source, quick).run_id, "--members", 15).run_id)
    pathcoder("tune", *source, quick, "--trials", 1)
    pathcoder("compare", *source, quick, "--members", 1)
    pathcoder("adapt", "--data", audited)
    pathcoder("predict", data, "--explain", *out)
    pathcoder("inspect", data)
    pathcoder("history")
    pathcoder("policy")
    pathcoder("rollback", codes=[2])
    for path in bad_inputs(table, tmp_path / "inputs/bad"):
        pathcoder("inspect", path, codes=[0, 2])
        pathcoder("predict", path, *out, codes=[0, 2])
        pathcoder("run", "--data", path, "--holdout", "R4", codes=[2])
    pathcoder("run", "--data", data, "--holdout", "facility:nowhere", codes=[2])

    def fail_as_a_library_would(*_):
        raise ValueError(f"could not convert {TEXT}")

    monkeypatch.setattr("pipelines.steps.prepare.Corpus", fail_as_a_library_would)
    assert "Unexpected ValueError" in pathcoder("run", *source, quick, codes=[1]).err

    assert files_holding(tmp_path / "store", [NAME]) and files_holding(tmp_path / "store", [REPORT])
    assert files_holding(tmp_path / "work", PLANTED) == files_holding(tmp_path / "tmp", PLANTED) == []
    assert [result for result in said if holds(str(result), PLANTED)] == []
    assert not holds(str([capfd.readouterr(), caplog.text, [str(found.message) for found in recwarn]]), PLANTED)


@pytest.fixture
def source(promoted):
    return promoted.client.get_model_version_by_alias("pathcoder", "production").source


def test_the_pyfuncs_errors_quote_no_report(source):
    model = mlflow.pyfunc.load_model(source)
    for request, params in (
        (pd.DataFrame({"report": [TEXT], "report_id": [REPORT]}), None),
        (pd.DataFrame({"text": [TEXT], "report_id": [1.5]}), None),
        (pd.DataFrame({"text": pd.Categorical([TEXT])}), None),
        ({"report": TEXT}, None),
        (pd.DataFrame({"text": [TEXT]}), {"explain": "perhaps"}),
    ):
        try:
            model.predict(request, params)
        except Exception as error:
            assert not holds(str(error), PLANTED)
        else:
            assert "text" in request, "a request without text was coded"


@pytest.mark.slow
def test_a_served_model_neither_logs_nor_quotes_a_report(source, workspace):
    """MLflow returns a request that it refuses to its sender, as docs/privacy.md says. The rest is ours."""
    command = ("mlflow", "models", "serve", "-m", source, "--env-manager", "local", "--host", "127.0.0.1")
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def post(body):
        request = urllib.request.Request(
            f"{server.url}/invocations", json.dumps(body).encode(), {"Content-Type": "application/json"}
        )
        try:
            return 200, direct.open(request).read().decode()
        except urllib.error.HTTPError as error:
            return error.code, error.read().decode()

    with serving(workspace, *command) as server:
        for text in (TEXT, TEXT * 100_000, f"{TEXT}\0"):
            status, answer = post({"dataframe_records": [{"text": text}]})
            assert status == 200 and not holds(answer, PLANTED)
        for body in (
            {"dataframe_records": [{"report": TEXT, "report_id": REPORT}]},
            {"dataframe_split": {"columns": ["report"], "data": [[TEXT]]}},
            {"dataframe_records": [{"text": TEXT}], "params": {"explain": "perhaps"}},
        ):
            status, answer = post(body)
            echo, _, cause = json.loads(answer)["message"].partition("\nError: ")
            assert status == 400 and echo.startswith("Failed to predict data")
            assert cause and not holds(cause, PLANTED)
        assert post({"dataframe_records": TEXT})[0] == post(TEXT)[0] == 400
    assert not holds(server.log.read_text(), PLANTED)


@pytest.mark.slow
def test_nothing_calls_the_outside(reports_file, tmp_path):
    """With none of this process's variables, since MLflow's telemetry is silent under CI and pytest."""
    path = os.pathsep.join([os.environ["PATH"], "/usr/sbin", "/sbin"])
    if not shutil.which("ip", path=path):
        pytest.skip("iproute2 is not installed")
    cache = os.environ.get("XDG_CACHE_HOME") or str(Path.home() / ".cache")
    environment = {"PATH": path, "HOME": str(tmp_path), "XDG_CACHE_HOME": cache}
    command = (sys.executable, "-m", "tests.support.sealed", tmp_path, reports_file)
    found = json.loads(in_namespaces(["--net", "--mount", "--uts"], *command, env=environment))
    assert found == {"control": ["192.0.2.1", "look-up"], "pathcoder": []}


def test_neither_the_names_of_report_files_nor_a_query_is_logged(workspace, reports, tmp_path_factory):
    folder, few = tmp_path_factory.mktemp("sources"), reports.head(300)
    few[2:].assign(name="").to_sql("reports", f"sqlite:///{folder}/reports.db", index=False)
    query = {"url_env": "REPORTS", "query": "select * from reports where name <> 'Zebulon'"}
    files = [folder / f"S24-77701{number}.txt" for number in range(2)]
    for file, text in zip(files, few.text, strict=False):
        file.write_text(text)
    workspace.env["REPORTS"] = f"sqlite:///{folder}/reports.db"
    for sources in ([query], [query, *map(str, files)]):
        config = workspace.config(folder / "config.yaml", data={"sources": sources}, ensemble={"members": 1})
        # With one member the run stops after `prepare`, which is as far as sources matter.
        assert "members are too few" in workspace("run", "--holdout", "R4", "--config", config).err
    shutil.rmtree(workspace.folder / "store")
    assert files_holding(workspace.folder, ["Zebulon", "S24-77701"]) == []
