"""Bad input exits 2 with the cause and the fix, before any training."""

import pytest


def refused(result, *words):
    assert result.code == 2 and "Traceback" not in result.err, result
    assert all(word in result.err for word in words), result.err


@pytest.mark.parametrize(
    ("change", "holdout", "words"),
    [
        (lambda table: table.rename(columns={"text": "x"}), "R4", ["text", "columns"]),
        (lambda table: table, "R9", ["'R9'", "R1, R2, R3, R4"]),
        (lambda table: table.drop(columns="registry"), "R4", ["no registry column", "date:2017"]),
        (lambda table: table[["text", "registry"]], "R4", ["no labels", "data.labels"]),
        (lambda table: table.head(60), "R4", ["Too little data", "At least 100"]),
        (lambda table: table.head(0), "R4", ["no readable report"]),
        (lambda table: table, "date:1990", ["no training reports"]),
        (lambda table: table.assign(registry="R1"), "all", ["two or more"]),
        (lambda table: table, "", ["--holdout"]),
    ],
)
def test_data(prepared_workspace, reports, change, holdout, words):
    change(reports.head(400)).to_csv(prepared_workspace.folder / "bad.csv", index=False)
    refused(prepared_workspace("run", "--data", "bad.csv", "--holdout", holdout), *words)
    assert not prepared_workspace.runs("member")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("trainng: {}\ncnn: {filters: -1}", ["trainng: no such setting", "cnn.filters"]),
        ("training: {patience: 3}", ["validation_share"]),
        ("recipe: papers", ["recipe", "'paper'"]),
        ("advisory: [stage]", ["advisory names stage"]),
        ("seed: 1\nseed: 2", ["'seed' is given twice"]),
        ("seed: [", ["not valid", "YAML"]),
        ("- seed", ["name: value"]),
        ("data: {tasks: [text]}", ["cannot be named text"]),
        ('model_name: "a\' or 1"', ["model_name"]),
        ("data: {sources: [{url_env: 'postgresql://u:hunter2@db', table: t}]}", ["url_env"]),
    ],
)
def test_config(workspace, text, words):
    (workspace.folder / "bad.yaml").write_text(text)
    result = workspace("run", "--holdout", "R4", "--config", "bad.yaml")
    refused(result, *words)
    assert "hunter2" not in result.err and not (workspace.folder / "mlflow.db").exists()


def test_no_production_model_yet(workspace, prepared_workspace, reports_file):
    for place in (workspace, prepared_workspace):
        refused(place("predict", reports_file, "--out", "out.csv"), "no model at", "pathcoder run")
        assert not (place.folder / "out.csv").exists()
    refused(workspace("predict", reports_file, "--out", reports_file), "also an input")
    refused(workspace("predict", reports_file, "--out", "out.csv", "--model", "."), "not a Pathcoder model")


def test_an_unknown_run(prepared_workspace):
    refused(prepared_workspace("train", "0" * 32), "not a finished `prepare` run")
    refused(prepared_workspace("train"), "RUN_ID")
