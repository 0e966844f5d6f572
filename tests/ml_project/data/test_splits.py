import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ml_project.data import splits
from ml_project.errors import InputError


def index_of(**columns):
    defaults = {"patient_id": "", "registry": "", "facility": "", "date": "", "year": "", "labels": 1}
    table = pd.DataFrame(defaults | columns)
    return table if "fingerprint" in table else table.assign(fingerprint=range(len(table)))


rows = st.tuples(
    st.sampled_from(["", *"abcdefghijkl"]),
    st.sampled_from(["", "R1", "R2", "R3", "R4"]),
    st.sampled_from(["", "F1", "F2", "F3"]),
    st.sampled_from(["", "2015", "2016-07", "2016-07-02", "2017-01-01"]),
    st.integers(0, 30),
)


@given(st.lists(rows, min_size=20, max_size=60), st.sampled_from(["R1", "facility:F1", "date:2016-07-02"]))
def test_no_patient_or_text_is_on_two_sides(table, holdout):
    table += [("x", "R1", "F1", "2017", 98), ("y", "R2", "F2", "2015", 99)]
    names = ["patient_id", "registry", "facility", "date", "fingerprint"]
    index = index_of(**dict(zip(names, zip(*table, strict=True), strict=True)))
    patient = splits.patients(index, np.arange(len(index)), shared_by_registries=True)
    train, test, left_out = splits.hold_out(index, patient, holdout)
    assert train.sum() + test.sum() + sum(left_out.values()) == len(index)
    side = np.full(len(index), -1)
    side[train] = splits.folds(index[train].reset_index(drop=True), patient[train], 4)[0]
    used = index.assign(side=side)[train | test]
    assert (used[used.patient_id != ""].groupby("patient_id").side.nunique() == 1).all()
    assert used.fingerprint.is_unique


def test_a_partial_date_that_straddles_the_start_is_left_out():
    index = index_of(date=["2016-06-30", "2016-07", "2016", "2016-07-02", "", ""], year=["", "", "", "", "2017", ""])
    train, test, _ = splits.hold_out(index, np.arange(6), "date:2016-07-02")
    assert np.flatnonzero(train).tolist() == [0]
    assert np.flatnonzero(test).tolist() == [3, 4]


@pytest.mark.parametrize("sizes", [(200, 20, 20, 20), (200, 40, 30, 20), (50, 50, 50, 50)])
def test_registries_that_each_count_from_one_keep_their_patients_and_their_folds(sizes):
    registry = np.repeat(["R1", "R2", "R3", "R4"], sizes)
    index = index_of(patient_id=[str(number + 1) for size in sizes for number in range(size)], registry=registry)
    patient = splits.patients(index, np.arange(len(index)))
    train, _, _ = splits.hold_out(index, patient, "R4")
    assert train.sum() == sum(sizes[:3])
    fold, _ = splits.folds(index[train], patient[train], 4)
    assert pd.crosstab(registry[train], fold).gt(0).sum(axis=1).tolist() == [1, 1, 1]
    assert splits.ids_at_several_registries(index) == sum(sizes[1:])


def test_copies_join_their_patients_and_two_labs_numbers_stay_apart():
    index = index_of(patient_id=["a", "a", "b", "", "", "7", "7"], facility=[*"xxxxxxy"])
    index["patient_scope"] = ["registry"] * 5 + ["lab"] * 2
    assert splits.patients(index, np.array([0, 1, 1, 2, 3, 4, 5])).tolist() == [0, 0, 0, 1, 2, 3, 4]


@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        ({"registry": [*"ABC"] * 4, "facility": [*"wxyz"] * 3}, "registry"),
        ({"registry": [*"AB"] * 6, "facility": [*"wxyz"] * 3}, "facility"),
        ({"year": [str(2000 + year) for year in range(12)]}, "time"),
        ({"registry": ["A"] * 12}, "patient"),
    ],
)
def test_folds_fall_back_in_order(columns, expected):
    fold, by = splits.folds(index_of(**columns), np.arange(12), 4)
    assert by == expected
    assert len(set(np.bincount(fold))) == 1 and fold.max() >= 2


@pytest.mark.parametrize(
    ("reports_by_year", "periods"),
    [([26, 24, 26, 24], [0, 1, 2, 3]), ([24, 26, 24, 26], [0, 1, 2, 3]), ([2, 90, 8], [0, 0, 1]), ([2, 98], None)],
)
def test_forward_folds_split_no_year_and_never_start_with_a_sliver(reports_by_year, periods):
    year = np.repeat(2000 + np.arange(len(reports_by_year)), reports_by_year).astype(str)
    fold, by = splits.folds(index_of(year=year, facility=[*"wxyz"] * 25), np.arange(100), 4, forward=True)
    assert by == (splits.FORWARD if periods else "facility")
    assert not periods or fold.tolist() == np.repeat(periods, reports_by_year).tolist()


@given(st.lists(st.tuples(st.integers(0, 15), st.integers(2000, 2009)), min_size=10, max_size=40))
def test_no_forward_fold_learns_from_a_report_as_late_as_its_own_patients_last(drawn):
    patient, year = np.array(drawn).T
    fold, by = splits.folds(index_of(year=year.astype(str)), patient, 4, forward=True)
    last = pd.Series(year).groupby(patient).transform("max")
    assert pd.Series(fold).groupby(patient).nunique().max() == 1
    assert by != splits.FORWARD or all(year[fold < own].max() < last[fold == own].min() for own in set(fold) - {0})


@pytest.mark.parametrize("holdout", ["R9", "facility:none", "date:17", "date:2017-13"])
def test_an_unknown_holdout_is_named(holdout):
    with pytest.raises(InputError, match=holdout.split(":")[-1]):
        splits.hold_out(index_of(registry=["R1", "R2"]), np.arange(2), holdout)
