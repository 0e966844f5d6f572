import numpy as np
import pandas as pd
import pytest

from ml_project.data import holdout
from ml_project.data.corpus import Corpus
from ml_project.data.preparation import Preparation
from ml_project.data.prepared import Prepared
from ml_project.data.settings import DataSettings, TextSettings
from ml_project.selection.proposals import Proposer
from ml_project.selection.rules import Rules
from ml_project.tasks.classes import RARE


@pytest.fixture
def prepare(tmp_path):
    def prepare(table, tasks=("site",)):
        corpus = Corpus([table.assign(year="", patient_scope="", tumor_id="")], tasks, tmp_path)
        preparation = Preparation(corpus, "R4", DataSettings(), TextSettings())
        (tmp_path / "holdout").mkdir()
        preparation.write_training(tmp_path, 4, None)
        preparation.write_holdout(tmp_path / "holdout")
        return preparation, Prepared(tmp_path), holdout.truth(tmp_path / "holdout")

    return prepare


def test_near_duplicates_are_counted_and_cross_no_split(reports, prepare, tmp_path):
    first = reports[:600].assign(patient_id="", text="Printed 1/2/2020\n" + reports.text[:600])
    moved = first.registry.map({"R1": "R2", "R2": "R3", "R3": "R4", "R4": "R1"})
    second = first.assign(registry=moved, text=first.text.str.replace("1/2/2020", "3/4/2021"))
    preparation, data, truth = prepare(pd.concat([first, second], ignore_index=True))
    training = pd.read_parquet(tmp_path / "index.parquet").assign(fold=data.fold)
    assert preparation.counts["near_duplicates"] == 600
    assert not set(training.report_id) & set(truth.report_id)
    assert training.groupby("report_id").fold.nunique().max() == 1


@pytest.mark.parametrize(("with_ids", "count", "ships"), [(False, 5, False), (False, 24, False), (True, 5, True)])
def test_a_name_in_reports_without_patient_ids_stays_out_of_the_vocabulary(reports, prepare, with_ids, count, ships):
    table = reports[:600].drop_duplicates("patient_id").assign(facility="")
    table.loc[table.index[table.registry == "R1"][:count], "text"] += " Zebulon"
    table.loc[table.index[-1:] if with_ids else table.index, "patient_id"] = ""
    vocabulary = prepare(table)[1].vocabulary
    assert ("zebulon" in vocabulary) == ships
    assert "carcinoma" in vocabulary


def test_a_free_text_label_that_few_patients_have_is_never_named_or_accepted(reports, prepare):
    table = reports[:600].assign(receptor=np.resize(["positive", "negative"], 600))
    for registry in ("R1", "R4"):
        table.loc[table.index[table.registry == registry][0], "receptor"] = f"ask Mrs Zebulon of {registry}"
    _, data, truth = prepare(table, ["receptor"])
    assert data.classes.codes["receptor"] == sorted(set(truth.receptor)) == [RARE, "negative", "positive"]
    rows, facts = next(data.text_facts(np.arange(3)))
    proposals = Proposer(data.classes, Rules())(np.eye(3)[rows], facts)
    assert proposals.reviews.of("receptor").tolist() == [True, False, False]
