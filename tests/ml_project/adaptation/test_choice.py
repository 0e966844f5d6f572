from dataclasses import replace

import numpy as np
import pytest

from ml_project.adaptation.choice import choose
from ml_project.adaptation.sides import sides
from ml_project.statistics.thresholds import Evidence


def evidence(eligible, errors=0, reports=1000):
    """The first reports are eligible, and the errors are spread evenly among them."""
    correct = np.ones(reports, bool)
    correct[np.linspace(0, eligible, errors, endpoint=False).astype(int)] = False
    found = Evidence.unchecked(np.linspace(0.999, 0.998, reports), correct)
    return replace(found, eligible=np.arange(reports) < eligible)


@pytest.mark.parametrize(
    ("parent", "local", "expected"),
    [
        (evidence(400, 4), evidence(600, 2), ("local", 0.6, False)),
        (evidence(800, 8), evidence(600, 2), ("parent", 0.8, False)),
        (evidence(400, 4), evidence(60), ("parent", 0.4, False)),
        (evidence(400, 14), evidence(60), ("parent", 0.4, False)),
        (evidence(800, 28), evidence(600, 2), ("local", 0.6, False)),
        (evidence(400, 30), evidence(60), ("local", 0.0, True)),
        (evidence(0), evidence(60), ("parent", 0.0, False)),
    ],
    ids=[
        "local keeps more",
        "the parent keeps more",
        "too little local evidence",
        "too little, and the parent may be unlucky",
        "the parent is under the target, and there is a sound one",
        "the parent is shown wrong",
        "neither has a threshold",
    ],
)
def test_the_choice(parent, local, expected):
    choice = choose(parent, local, 0.97, 0.1)
    assert (choice.evidence, choice.retention, choice.parent_is_wrong) == expected


def test_codes_that_follow_from_the_site_do_not_hide_a_wrong_threshold():
    parent = replace(evidence(200, 20), eligible=np.ones(1000, bool), settled=np.arange(1000) >= 200)
    assert choose(parent, evidence(0), 0.97, 0.1).parent_is_wrong


def test_the_forecast_counts_reports_that_are_too_few_as_yet():
    choice = choose(evidence(30, reports=200), evidence(80, reports=200), 0.97, 0.1)
    assert (choice.retention, choice.retention_with_more) == (0.15, 0.4)


def test_a_task_without_local_labels_keeps_the_parent():
    assert choose(evidence(0, reports=0), evidence(0, reports=0), 0.97, 0.1).evidence == "parent"


def test_a_head_that_is_just_under_the_target_is_seldom_chosen_over_a_sound_parent():
    random, parent = np.random.default_rng(0), evidence(200, reports=600)
    trials = (replace(evidence(600, reports=600), correct=random.random(600) < 0.9699) for _ in range(300))
    assert np.mean([choose(parent, local, 0.97, 0.1).evidence == "local" for local in trials]) <= 0.05


@pytest.mark.parametrize(("fitted", "share"), [(True, 1 / 3), (False, 1 / 2)])
def test_only_the_fair_sample_is_tested_and_no_patient_is_on_both_sides(fitted, share):
    random = np.random.default_rng(0)
    patient, fair = random.integers(3000, size=6000), random.random(6000) < 0.3
    learning, test = sides(patient, fair, ~fair, fitted)
    assert not (test & ~fair).any() and (learning | test)[fair].all()
    assert test.sum() / fair.sum() == pytest.approx(share, abs=0.04)
    assert not np.isin(patient[learning], patient[test]).any()
    assert np.array_equal(learning & ~fair, ~fair & ~np.isin(patient, patient[test]) & fitted)
