import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import SGDClassifier

from ml_project.selection.screen import CANCER, NO_CANCER, screen
from ml_project.synthetic.corpus import COLUMNS, generate
from ml_project.synthetic.organs import ORGANS, TUMOURS
from ml_project.synthetic.scale import batches
from ml_project.tasks.catalogue import STANDARD_TASKS, task_named


@pytest.fixture(scope="module")
def corpus():
    return generate(3000)


@pytest.fixture(scope="module")
def large():
    return pd.concat(batches(25_000))


def accuracy_elsewhere(reports, task):
    """Of a linear model at R1, trained on the other registries, and of always giving the commonest code."""
    reports = reports[reports[task] != ""]
    train, test = reports[reports.registry != "R1"], reports[reports.registry == "R1"]
    words = CountVectorizer(binary=True, min_df=3)
    model = SGDClassifier(max_iter=8, tol=None, average=True, random_state=0)
    model.fit(words.fit_transform(train.text), train[task])
    return model.score(words.transform(test.text), test[task]), np.mean(test[task] == train[task].mode()[0])


@given(st.integers(0, 30), st.integers(0, 2**32), st.integers(1, 6))
def test_the_arguments_fix_the_corpus(reports, seed, registries):
    table = generate(reports, seed, registries)
    assert table.shape == (reports, len(COLUMNS))
    assert (table.dtypes == "str").all() and not table.isna().any(axis=None)
    assert table.equals(generate(reports, seed, registries))
    assert set(table.registry) <= {f"R{number + 1}" for number in range(registries)}


def test_another_seed_gives_other_reports_and_patients(corpus):
    other = generate(200, seed=1)
    for column in ("text", "report_id", "patient_id"):
        assert set(other[column]).isdisjoint(corpus[column])


@pytest.mark.parametrize("wrong", [{"reports": -1}, {"registries": 0}, {"non_reportable": 1.5}])
def test_impossible_arguments_are_refused(wrong):
    with pytest.raises(ValueError, match="Need"):
        generate(**{"reports": 10, **wrong})


def test_patients_and_facilities_nest_in_registries(corpus):
    assert corpus.report_id.is_unique and corpus.text.is_unique
    assert corpus.patient_id.duplicated().any()
    assert corpus.groupby("patient_id").facility.nunique().max() == 1
    assert corpus.groupby("facility").registry.nunique().max() == 1
    assert corpus.groupby("registry").facility.nunique().min() > 3
    assert pd.to_datetime(corpus.date, format="%Y-%m-%d").dt.year.nunique() >= 10


def test_labels_have_gaps_and_a_long_tail(corpus):
    assert all((corpus[task] == "").any() for task in STANDARD_TASKS)
    counts = corpus.histology[corpus.histology != ""].value_counts()
    assert counts.iloc[0] > 500 and (counts < 10).sum() > 15
    both = corpus[(corpus.site != "") & (corpus.subsite != "")]
    assert (both.subsite.str[:3] == both.site).all()


def test_the_corpus_can_be_learned_but_not_perfectly(corpus):
    assert 0.9 < accuracy_elsewhere(corpus, "site")[0] < 0.995
    assert 0.7 < accuracy_elsewhere(corpus, "histology")[0] < 0.97


def test_non_reportable_reports_are_unlabelled_and_read_as_benign():
    table = generate(1500, non_reportable=0.3)
    benign = table.reportable == "0"
    assert 0.25 < benign.mean() < 0.35
    assert (table.loc[benign, list(STANDARD_TASKS)] == "").all(axis=None)
    assert np.mean(screen(table.text[benign]) == NO_CANCER) > 0.95
    assert np.mean(screen(table.text[~benign]) == CANCER) > 0.99


def test_the_codes_are_in_icd_o_3(test_data):
    folder = test_data / "data" / "icdo3"
    topography = set(pd.read_csv(folder / "topography.csv").code)
    assert {organ.site + digit for organ in ORGANS for digit in organ.subsites} <= topography
    assert set(TUMOURS) <= set(pd.read_csv(folder / "morphology.csv").code)


@pytest.mark.parametrize("task", STANDARD_TASKS)
def test_every_code_is_already_normal(corpus, large, task):
    for code in {*corpus[task], *large[task]} - {""}:
        assert task_named(task).read(code)[task] == code


def test_batches_add_up_and_repeat():
    first, again, other = (pd.concat(batches(50, seed)) for seed in (3, 3, 4))
    assert len(first) == 50 and first.equals(again) and set(first.text).isdisjoint(other.text)
    assert list(batches(0)) == []


def test_batches_have_the_papers_shape(large, corpus):
    assert len(large) == 25_000 and large.report_id.is_unique
    assert large.dtypes.equals(corpus.dtypes)
    assert large[["registry", *STANDARD_TASKS]].nunique().tolist() == [6, 70, 326, 7, 639, 4, 9]
    assert (large.subsite.str[:3] == large.site).all()
    assert (screen(large.text) == CANCER).all()


def test_batches_have_a_large_vocabulary_and_weak_signal(large):
    words = pc.list_flatten(pc.split_pattern(pa.array(large.text[:10_000]), " "))
    assert 280 < len(words) / 10_000 < 320
    assert pc.count_distinct(words).as_py() > 180_000
    learned, guessed = accuracy_elsewhere(large[:2000], "behavior")
    assert guessed + 0.1 < learned < 0.97
