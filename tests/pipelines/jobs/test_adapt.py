import re

import lxml.html
import pandas as pd
import pytest

from ml_project.data import holdout
from ml_project.synthetic.corpus import generate
from pipelines.tracking.lineage import folder_of
from registry.history import Ledger
from registry.packages.loading import load


@pytest.fixture(scope="module")
def audited():
    return generate(3000, seed=11, registries=1).assign(registry="North")


def recalibrated(promoted, table, *options, command="recalibrate"):
    table.to_parquet(promoted.folder / "audit.parquet")
    return promoted(command, "--data", "audit.parquet", *options)


def test_an_adapted_model_is_promoted_beside_its_parent_and_knows_what_it_learned_from(promoted, audited):
    table = audited.head(1800).assign(registry="East", facility="<East> " + audited.facility)
    result = recalibrated(promoted, table, command="adapt")
    assert "models:/pathcoder-East@production" in result.out and "with 4 times the labels" in result.out, result
    card = promoted.client.get_run(result.run_id).info.artifact_uri.removeprefix("file://") + "/model_card.html"
    page = lxml.html.parse(card).getroot()
    cells = {row[0].text: [cell.text for cell in row] for row in page.get_element_by_id("parent").iterfind(".//tr")}
    before, after = (float(cell.split("%")[0]) for cell in cells["histology"][2:4])
    assert cells["histology"][1] == "local" and after > before and cells["grade"][1] == "advisory"
    assert "<East> R1-F1" in page.get_element_by_id("labs").text
    lineage = promoted.lineage(result.run_id)
    assert "<East> R1-F1" in load(lineage.package.source).description.provenance.labs.names
    learned = table[table.report_id.isin(holdout.truth(folder_of(lineage.training)).report_id)]
    again = recalibrated(promoted, learned, "--model", "models:/pathcoder-East@production", command="adapt")
    assert again.code == 2 and "No labelled report is new" in again.err


def test_new_thresholds_are_promoted_under_the_registrys_own_name(promoted, audited, reports):
    shared = promoted.client.get_registered_model("pathcoder").aliases
    trained_on = reports[reports.registry == "R1"].head(50).assign(registry="North")
    result = recalibrated(promoted, pd.concat([audited, trained_on]), "--advisory", "histology")
    assert "models:/pathcoder-North@production" in result.out and "The current thresholds" in result.out, result
    assert "Left out 50 reports" in result.err
    assert promoted.client.get_registered_model("pathcoder").aliases == shared
    lineage = promoted.lineage(result.run_id)
    setting, test = (holdout.truth(folder_of(stored)) for stored in (lineage.training, lineage.holdout))
    assert len(setting) + len(test) == 3000 and set(setting.patient_id).isdisjoint(test.patient_id)
    as_shared = promoted("promote", result.run_id, "--model-name", "pathcoder")
    assert as_shared.code == 2 and "pathcoder-North" in as_shared.err


def test_the_shared_name_is_refused(promoted, audited):
    result = recalibrated(promoted, audited.head(400), "--model-name", "pathcoder")
    assert result.code == 2 and "shared model" in result.err


def test_too_few_reports_are_told_how_many_are_needed(promoted, audited):
    result = recalibrated(promoted, audited.head(120))
    assert result.code == 2 and 198 <= int(re.search(r"site: at least (\d+)", result.err)[1]) < 400


def test_a_registry_that_codes_otherwise_is_not_promoted(promoted, audited):
    table = audited.head(1200).assign(registry="South")
    table.loc[::8, "behavior"] = "1"
    result = recalibrated(promoted, table, "--require-promotion")
    assert result.code == 3 and "behavior: retention 0.0%" in result.out
    assert "behavior accepts nothing: " in result.out
    assert not promoted.client.search_model_versions("name = 'pathcoder-South'")


@pytest.fixture(scope="module")
def package(promoted):
    """The folder of the promoted model."""
    return Ledger(promoted.client, "pathcoder").read().production.source.removeprefix("file://")


@pytest.mark.parametrize("door", ["models", "folder", "runs"])
def test_the_models_own_reports_are_found_through_every_door(promoted, reports, package, door):
    calibrated = promoted.lineage(promoted.result.run_id).runs["calibrate"]
    model = {"models": "models:/pathcoder/1", "folder": package, "runs": f"runs:/{calibrated}/model"}[door]
    own = reports[reports.registry == "R1"].drop(columns="registry").reset_index(drop=True)
    # Half keep their patient's id and have other words; half lose it and are printed again.
    own.loc[::2, "text"] = generate(len(own.loc[::2]), seed=5).text.to_numpy()
    own.iloc[1::2] = own.iloc[1::2].assign(patient_id="", text=own.text + " 12/31/2021")
    result = recalibrated(promoted, own, "--model", model, "--registry", "North")
    assert result.code == 2 and "No labelled report is new" in result.err, result.err


def test_another_store_takes_only_reports_that_the_package_shows_to_be_new(workspace, reports, audited, package):
    own = reports[reports.registry == "R1"]
    for name, table in (("R1", own), ("North", own.drop(columns="registry")), ("North", own.assign(registry="North"))):
        result = recalibrated(workspace, table, "--model", package, "--registry", name)
        assert result.code == 2 and "cannot be compared" in result.err
    elsewhere = audited.head(150).assign(facility="a new lab")
    result = recalibrated(workspace, pd.concat([elsewhere, own.assign(registry="North")]), "--model", package)
    assert f"Left out {len(own)} reports" in result.err and "(150 are usable)" in result.err


def test_a_purged_data_store_does_not_make_training_reports_new(promoted, reports):
    training = folder_of(promoted.lineage(promoted.result.run_id).training)
    aside = training.rename(training.with_name("aside"))
    try:
        result = recalibrated(promoted, reports[reports.registry == "R1"])
    finally:
        aside.rename(training)
    assert result.code == 2 and "cannot be compared" in result.err


def test_a_model_that_has_not_passed_is_not_recalibrated(promoted, workspace, audited):
    unproven = promoted.lineage(promoted.result.run_id).package.source.removeprefix("file://")
    result = recalibrated(workspace, audited.head(400), "--model", unproven)
    assert result.code == 2 and "has not passed the gates" in result.err


def test_the_models_own_codes_are_no_labels_even_without_their_marks(promoted, audited, package):
    coder, sample = load(package), audited.head(600)
    result = recalibrated(promoted, sample.assign(**coder.code(sample)[coder.tasks]))
    assert result.code == 2 and "never a label" in result.err


@pytest.mark.parametrize("sheet", ["codes.csv", "codes.xlsx"])
def test_a_sheet_of_predictions_gives_only_the_labels_that_were_coded_blind(promoted, audited, sheet):
    sample = audited.head(400)
    sample[["report_id", "registry", "text"]].to_parquet(promoted.folder / "new.parquet")
    assert promoted("predict", "new.parquet", "--out", sheet).code == 0
    blind = 0
    if sheet.endswith("xlsx"):
        table = pd.read_excel(promoted.folder / sheet, engine="openpyxl", dtype=str)
        blind = (table.reason == "blind audit").sum()
        table.loc[table.reason == "blind audit", "site"] = "C50"
        table.to_excel(promoted.folder / sheet, index=False)
    config = promoted.config("sheet.yaml", data={"sources": ["new.parquet"], "labels": [sheet]})
    result = promoted("recalibrate", "--config", config)
    assert result.code == 2 and f"predictions as labels: {400 - blind}" in result.err
    assert (f"({blind} are usable)" if blind else "No report has a label") in result.err
