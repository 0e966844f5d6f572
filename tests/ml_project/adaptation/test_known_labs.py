"""The promoted student stands in for every fold's, on its own training reports divided into made-up periods."""

import numpy as np
import pytest

from ml_project.adaptation.known_labs import score_student
from ml_project.coder.criteria import OTHER_LAB
from ml_project.coder.heads import offsets_name
from ml_project.data.prepared import Prepared
from ml_project.data.splits import FORWARD
from ml_project.distillation.soft_labels import teachers
from ml_project.ensemble.members import NO_FOLD, Plan
from ml_project.ensemble.settings import LearningSettings
from pipelines.tracking.lineage import folder_of


@pytest.fixture(scope="module")
def lineage(promoted):
    return promoted.lineage(promoted.result.run_id)


@pytest.fixture
def data(lineage):
    data = Prepared(folder_of(lineage.training))
    data.folds_by, data.fold, data.fold_count = FORWARD, data.patient % 4, 4
    data.labels = data.labels.copy()
    return data


@pytest.fixture
def score(lineage, data):
    student = lineage.students[NO_FOLD].load()
    return lambda: score_student(Plan(data, LearningSettings()), lambda fold: student, (), 5)


def test_a_periods_models_learn_only_from_earlier_ones_and_the_final_students_from_all(data):
    plan = Plan(data, LearningSettings())
    learned = {
        fold: [set(data.fold[plan.training_set(member).train]) for member in team]
        for fold, team in teachers(plan).items()
    }
    assert learned == {1: [{0}] * 2, 2: [{0, 1}] * 2, 3: [{0, 1, 2}] * 2, NO_FOLD: [{0, 1, 2, 3}] * 2}


def test_a_periods_labels_move_only_the_offsets_of_later_periods(data, score):
    before = score()
    task, codes = data.classes.tasks.index("behavior"), data.classes.codes["behavior"]
    data.labels[(data.fold == 2) & (data.facility == 1), task] = codes.index("2")
    after = score()
    period = np.sort(data.fold[data.labelled & (data.fold > 0)])
    moved = before.scored.proposals.confidence[:, task] != after.scored.proposals.confidence[:, task]
    assert set(period[moved]) == {3}
    gain = (after.weights[offsets_name(0)] - before.weights[offsets_name(0)])[:, data.classes.starts[task] :]
    assert gain[0, codes.index("2")] > 0.2 and np.abs(gain[1:]).max() < 0.05


def test_a_lab_with_few_patients_is_neither_named_nor_evidence(data, score):
    index = data.index()
    few = np.isin(data.patient, data.patient[data.fold == 3][:4])
    data.index = lambda: index.assign(facility=index.facility.mask(few, "few patients"))
    student = score()
    assert student.labs == sorted(set(index.facility))
    assert (student.scored.proposals.reviews.reasons == OTHER_LAB).all(axis=1).sum() == few.sum()


def test_data_that_names_no_lab_is_evidence_for_every_report(data, score):
    index = data.index()
    data.index = lambda: index.assign(facility="")
    student = score()
    assert student.labs is None and offsets_name(0) not in student.weights
    assert (~student.scored.proposals.reviews.of("site")).mean() > 0.5
