from dataclasses import replace

import numpy as np
import pytest
from scipy.optimize import brentq
from scipy.special import expit

from ml_project.adaptation.corrections import NO_LAB, UNKNOWN_CODE, Examples, cross_fitted, fit_correction, fit_offsets
from ml_project.tasks.classes import MISSING, Classes

CLASSES = Classes({"taught": ["a", "b"], "unlabelled": ["x", "y", "z"]})


@pytest.fixture
def examples():
    """The label follows the first feature, which the logits ignore."""
    features = np.random.default_rng(0).standard_normal((400, 5), np.float32) + 3
    labels = np.column_stack([features[:, 0] > 3, np.full(400, MISSING)])
    return Examples(CLASSES, features, np.zeros((400, 5), np.float32), labels, np.arange(400) % 2, 2)


@pytest.mark.parametrize("reports", [1, 10, 100])
def test_an_offset_is_the_posterior_mode_and_other_labs_keep_none(reports):
    labels = np.tile([1, MISSING], (reports + 50, 1))
    lab = np.repeat([0, NO_LAB], [reports, 50])
    offsets = fit_offsets(CLASSES, np.zeros((len(lab), 5), np.float32), labels, lab, 2)
    exact = brentq(lambda offset: reports * expit(-2 * offset) - offset / 0.4**2, 0, 10)
    assert offsets[0, :2] == pytest.approx([-exact, exact], abs=0.02)
    assert not offsets[1].any() and not offsets[:, 2:].any()


def test_a_correction_learns_what_the_heads_missed_and_leaves_a_task_without_labels(examples):
    gains = cross_fitted(examples, np.arange(400) % 5)
    assert (gains[:, :2].argmax(axis=1) == examples.labels[:, 0]).mean() > 0.95
    assert not gains[:, 2:].any()


def test_a_folds_own_labels_never_reach_its_scores(examples):
    fold = np.arange(400) % 5
    flipped = examples.labels.copy()
    flipped[fold == 0, 0] ^= 1
    before, after = (cross_fitted(one, fold) for one in (examples, replace(examples, labels=flipped)))
    assert np.array_equal(before[fold == 0], after[fold == 0]) and not np.allclose(before, after)


def test_a_code_that_the_model_lacks_makes_it_unsure(examples):
    sure = np.tile(np.float32([5, 0, 0, 0, 0]), (400, 1))
    labels = np.column_stack([np.where(examples.lab == 0, UNKNOWN_CODE, 0), np.full(400, MISSING)])
    gains = fit_correction(replace(examples, logits=sure, labels=labels)).of(examples.features, examples.lab)
    confidence = CLASSES.softmax(sure + gains)[:, 0]
    assert confidence[examples.lab == 0].max() < 0.7 and confidence[examples.lab == 1].min() > 0.95
