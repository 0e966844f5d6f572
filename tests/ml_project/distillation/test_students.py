"""What a student is taught, and what it never sees."""

import numpy as np
import pytest

from ml_project.data.prepared import Prepared
from ml_project.distillation import students, tuning_trial
from ml_project.distillation.students import student_targets
from ml_project.ensemble import training
from ml_project.ensemble.members import NO_FOLD, Plan
from ml_project.ensemble.settings import DistillationSettings
from ml_project.tasks.classes import MISSING, Classes
from pipelines.config.settings import build
from pipelines.tracking.lineage import folder_of

CLASSES = Classes({"site": "ab", "grade": "12"})
SOFT = np.array([[0.8, 0.2, 0.5, 0.5]] * 3, np.float32)
# Labelled for both tasks, for the site alone, and not at all.
LABELS = np.array([[1, 0], [0, MISSING], [MISSING, MISSING]])


def targets(**settings):
    return student_targets(CLASSES, SOFT, LABELS, DistillationSettings(**settings))


def test_a_missing_label_is_masked_only_in_a_report_that_has_others():
    np.testing.assert_allclose(targets(), [[0.8, 0.2, 0.5, 0.5], [0.8, 0.2, 0, 0], [0.8, 0.2, 0.5, 0.5]])
    np.testing.assert_array_equal(targets(mask_missing=False), SOFT)


def test_temperature_takes_the_root_of_the_odds():
    np.testing.assert_allclose(targets(temperature=2)[0], [2 / 3, 1 / 3, 0.5, 0.5], rtol=1e-6)
    np.testing.assert_allclose(targets(temperature=0.5)[0], [16 / 17, 1 / 17, 0.5, 0.5], rtol=1e-6)


def test_the_hard_label_gets_its_share_where_there_is_one():
    expected = [[0.6, 0.4, 0.625, 0.375], [0.85, 0.15, 0.5, 0.5], [0.8, 0.2, 0.5, 0.5]]
    np.testing.assert_allclose(targets(hard_label_weight=0.25, mask_missing=False), expected, rtol=1e-6)


def plan_of(prepared, **changes):
    return Plan(Prepared(folder_of(prepared.training)), build(changes, prepared.config))


@pytest.mark.parametrize(
    ("start", "members", "student"),
    [("random", [False] * 6, False), ("co-occurrence", [True] * 6, True), ("mixed", [True] * 3 + [False] * 3, True)],
)
def test_embeddings_start_as_the_config_says(prepared, monkeypatch, start, members, student):
    plan = plan_of(prepared, ensemble={"embeddings": start, "members": 6})

    def starts_from_co_occurrence(model, *_):
        return np.array_equal(model.named_weights()["embeddings"], plan.data.array("embeddings"))

    monkeypatch.setattr(training, "fit", starts_from_co_occurrence)
    monkeypatch.setattr(students, "fit", starts_from_co_occurrence)
    assert [training.train_member(plan, member, None) for member in plan.members] == members
    assert students.train_student(plan, NO_FOLD, None, None) == student


def test_scrambling_a_folds_labels_changes_no_proposal_of_its_student(prepared, tmp_path_factory):
    def proposals(scrambled_fold):
        changes = {"training": {"epochs": 2}, "distillation": {"hard_label_weight": 0.3}}
        plan = plan_of(prepared, **changes, calibration={"tuning_share": 0.5})
        rows = np.flatnonzero(plan.data.fold == scrambled_fold)
        plan.data.labels = plan.data.labels.copy()
        plan.data.labels[rows] = plan.data.labels[np.random.default_rng(0).permutation(rows)]
        return tuning_trial.score_on_fold(plan, 0, tmp_path_factory.mktemp("fold")).proposals

    untouched, own, other = proposals(None), proposals(0), proposals(1)
    assert np.array_equal(own.confidence, untouched.confidence)
    assert np.array_equal(own.reviews.reasons, untouched.reviews.reasons)
    assert not np.array_equal(other.confidence, untouched.confidence)
