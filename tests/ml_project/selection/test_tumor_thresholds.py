import numpy as np
import pandas as pd
import pytest

from ml_project.selection.calibration import Scored
from ml_project.selection.checks import grade, morphology, site, spread
from ml_project.selection.decisions import LOW_CONFIDENCE, Acceptance
from ml_project.selection.fields import Field
from ml_project.selection.proposals import Proposals
from ml_project.selection.reviews import Reviews
from ml_project.selection.tumors.agreement import CONTRADICTED, DISAGREE, UNREAD, combined
from ml_project.selection.tumors.labelled import tumor_thresholds
from ml_project.statistics.thresholds import bounded_threshold
from pipelines.steps.evaluate import metrics_of
from registry import gates
from registry.policy import Policy


@pytest.mark.parametrize(
    ("task", "fields", "expected"),
    [
        ("histology", "8500 model, 8500 open", ("8500", "model", "")),
        ("histology", "8500 open, 8500 open", ("8500", "", "")),
        ("histology", "8500 model, 8520 open", ("8500", "", DISAGREE)),
        ("behavior", "2 registrar, 3 model", ("2", "", DISAGREE)),
        ("behavior", "3 model, 3 registrar", ("3", "registrar", "")),
        ("laterality", "9 model, 2 model", ("2", "model", "")),
        ("laterality", "9 model, 2 open", ("2", "", "")),
        ("subsite", "C509 model, C509 open", ("C509", "model", "")),
        ("site", "C50 model,  open", ("C50", "", UNREAD)),
    ],
)
def test_a_field_is_accepted_where_one_reports_is_and_no_other_disagrees(task, fields, expected):
    pairs = (field.split(" ") for field in fields.split(", "))
    found = combined(task, [Field(code, 0.9, source.replace("open", ""), "") for code, source in pairs])
    assert (found.code, found.source, found.reason) == expected


@pytest.mark.parametrize(
    ("task", "accepted", "other", "check", "reason"),
    [
        ("grade", "2", "2", grade.another_grade, CONTRADICTED),
        ("grade", "2", "9", grade.another_grade, CONTRADICTED),
        ("site", "C34", "C34", spread.metastasis, CONTRADICTED),
        ("behavior", "2", "2", morphology.another_behavior, CONTRADICTED),
        ("behavior", "3", "3", morphology.another_behavior, ""),
        ("site", "C34", "C34", site.site_not_named, ""),
        ("grade", "2", "3", grade.grade_not_stated, ""),
    ],
)
def test_a_report_also_disagrees_by_what_it_states(task, accepted, other, check, reason):
    fields = [Field.of_model(accepted, 0.9, ""), Field.of_model(other, 0.9, check.reason)]
    assert combined(task, fields) == Field.of_model(accepted, 0.9, reason)


def two_reports_each(tumors, seed):
    """A report's grade is right as often as its confidence says, and a wrong one is any of three."""
    random = np.random.default_rng(seed)
    label = np.repeat(random.integers(4, size=tumors), 2)
    confidence = random.uniform(0.6, 1, 2 * tumors)
    code = np.where(random.random(2 * tumors) < confidence, label, (label + random.integers(1, 4, 2 * tumors)) % 4)
    truth = pd.DataFrame({"grade": (label + 1).astype(str), "patient": np.arange(2 * tumors) // 2, "tumor_id": "01"})
    return (code + 1).astype(str).astype(object), confidence, truth


def thresholds_from(tumors):
    codes, confidence, truth = two_reports_each(tumors, 0)
    unsettled, unchecked = np.zeros((len(codes), 1), bool), Reviews.none(["grade"], len(codes))
    scored = Scored(Proposals(["grade"], codes[:, None], confidence[:, None], unsettled, unchecked), truth)
    return tumor_thresholds(
        scored, Acceptance(thresholds={"grade": 0.97}), lambda _, own: bounded_threshold(own, 0.97, 0.1)
    )


def held_out(for_tumors, tumors=1500, change=lambda truth: truth):
    codes, confidence, truth = two_reports_each(tumors, 1)
    accepted = confidence >= 0.97
    predictions = pd.DataFrame({"grade": codes, "grade_confidence": confidence, "grade_accepted": accepted})
    predictions = predictions.assign(reason=np.where(accepted, "", LOW_CONFIDENCE), decision="partial")
    acceptance = Acceptance(thresholds={"grade": 0.97}, required=["grade"], tumor_thresholds=for_tumors)
    return gates.Test("R1", predictions, change(truth), acceptance)


def test_reports_that_agree_keep_more_tumours_than_their_own_thresholds_do():
    by_agreement, calibrated = (metrics_of(held_out(thresholds)) for thresholds in ({}, thresholds_from(1500)))
    assert calibrated["holdout/tumor/grade/retention"] > 3 * by_agreement["holdout/tumor/grade/retention"] > 0
    assert calibrated["holdout/tumor/grade/accuracy"] >= 0.97


def test_few_tumours_set_no_threshold():
    assert thresholds_from(499) == {}


def test_the_gates_judge_tumours_too():
    def findings(*arguments, **options):
        found = gates.on_holdout(held_out(*arguments, **options), Policy(retention=0.05))
        return [(one.gate, "tumours" in one.why) for one in found]

    def with_the_least_sure_wrong(truth):
        least_sure = pd.Series(two_reports_each(1500, 1)[1]).groupby(truth.patient).transform("max") < 0.8
        return truth.assign(grade=truth.grade.mask(least_sure, "H"))

    assert findings({"grade": 0.85}, change=with_the_least_sure_wrong) == []
    assert findings({"grade": 0.6}, change=with_the_least_sure_wrong) == [("refused", True)]
    assert findings({"grade": 0.85}, change=lambda truth: truth.assign(tumor_id="")) == [("insufficient", True)]
