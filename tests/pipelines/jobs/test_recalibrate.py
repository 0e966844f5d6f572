import re

import pandas as pd
import pytest

from ml_project.data import holdout
from ml_project.synthetic.corpus import generate
from pipelines.tracking.lineage import folder_of


@pytest.fixture(scope="module")
def audited():
    return generate(3000, seed=11, registries=1).assign(registry="North")


def recalibrated(promoted, table, *options):
    table.to_parquet(promoted.folder / "audit.parquet")
    return promoted("recalibrate", "--data", "audit.parquet", *options)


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
    assert not promoted.client.search_model_versions("name = 'pathcoder-South'")
