"""Codes that pass edits, and reports as a whole."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ml_project.errors import InputError
from ml_project.selection import decisions
from ml_project.selection.calibration import Scored, calibrate
from ml_project.selection.checks import codes as code_checks
from ml_project.selection.checks.text import too_short
from ml_project.selection.decisions import Acceptance, decide
from ml_project.selection.proposals import Proposer
from ml_project.selection.reviews import Reviews
from ml_project.selection.rules import learn_rules
from ml_project.statistics.thresholds import bounded_threshold
from ml_project.tasks.anatomy import PAIRED_SUBSITES
from ml_project.tasks.classes import Classes
from ml_project.tasks.validation_list import read_validation_list
from tests.support.facts import facts_of

TASKS = ["site", "subsite", "laterality", "histology", "behavior", "grade", "reportable"]
BREAST = ["C50", "C509", "1", "8500", "3", "2", "1"]
COLON = ["C18", "C187", "", "8140", "3", "2", "1"]
LUNG = ["C34", "C341", "2", "8070", "3", "", "1"]
THYROID = ["C73", "C739", "1", "8260", "3", "", "1"]
RARE = [["C50", "C504", "0", "8500", "2", "3", "1"], ["", "", "", "", "", "", "0"]]
TABLE = pd.DataFrame([BREAST, COLON, LUNG, THYROID] * 20 + RARE, columns=TASKS)
CLASSES = Classes({task: sorted(set(TABLE[task]) - {""}) for task in TASKS})
ACCEPTANCE = Acceptance(thresholds=dict.fromkeys(TASKS, 0.8), required=TASKS[:5])


def proposer(validation_list=None):
    return Proposer(CLASSES, learn_rules(CLASSES, CLASSES.number(TABLE), 20, validation_list))


def outcome(case, unsure=(), words=100, acceptance=ACCEPTANCE, validation_list=None, **codes):
    """Each task's code and reason, from a model that is sure of the case, with these codes changed."""
    labels = pd.DataFrame([dict(zip(TASKS, case, strict=True)) | codes])
    sureness = np.repeat([0.5 if task in unsure else 9.0 for task in TASKS], CLASSES.sizes)
    probabilities = CLASSES.softmax(CLASSES.one_hot(CLASSES.number(labels)) * sureness)
    proposals = proposer(validation_list)(probabilities, facts_of(1, words))
    return dict(zip(TASKS, zip(proposals.codes[0], decide(proposals, acceptance).reasons[0], strict=True), strict=True))


def opened(found):
    return {task: reason for task, (_, reason) in found.items() if reason}


def test_a_plain_case_is_accepted():
    assert outcome(BREAST) == {task: (code, "") for task, code in zip(TASKS, BREAST, strict=True)}


@given(st.integers(0, 10_000))
def test_site_and_subsite_never_disagree(seed):
    logits = np.random.default_rng(seed).normal(size=(50, CLASSES.total)) * 5
    codes = proposer()(CLASSES.softmax(logits), facts_of(50)).codes
    assert all(subsite[:3] == site for site, subsite in codes[:, :2])


def test_doubt_about_the_site_opens_what_depends_on_it():
    assert opened(outcome(BREAST, unsure=["site"])).keys() == {"site", "subsite", "histology", "behavior"}
    assert outcome(BREAST, subsite="C187")["subsite"][1] == decisions.LOW_CONFIDENCE


def test_laterality_is_settled_at_an_accepted_unpaired_site():
    assert outcome(COLON, laterality="2")["laterality"] == ("0", "")
    assert outcome(COLON, unsure=["site"])["laterality"] == ("0", "depends on the site")
    lenient = ACCEPTANCE.model_copy(update={"thresholds": dict.fromkeys(TASKS, 0.1)})
    found = opened(outcome(COLON, unsure=["site"], acceptance=lenient))
    assert found == {
        "site": code_checks.may_have_a_side.reason,
        "subsite": "depends on the site",
        "laterality": "depends on the site",
        "behavior": "depends on the site",
    }


def test_a_side_at_an_unpaired_site_is_allowed_and_none_at_a_paired_one_is_not():
    assert outcome(THYROID)["laterality"] == ("1", "")
    assert opened(outcome(BREAST, laterality="0")) == {"laterality": code_checks.paired_organ.reason}


def test_a_task_needs_support_at_the_site():
    assert opened(outcome(LUNG, grade="2")) == {"grade": code_checks.no_support.reason}


def test_combinations_come_from_training_or_the_users_list(tmp_path):
    invalid = dict.fromkeys(["histology", "behavior"], code_checks.invalid_combination.reason)
    assert opened(outcome(BREAST, histology="8140")) == invalid
    path = tmp_path / "list.csv"
    path.write_text('\ufeffSite recode,Name,Histology/Behavior\r\n"C500-C506,C508-C509",BREAST,8140/3\r\n', "utf-8")
    listed = read_validation_list(str(path))
    assert opened(outcome(BREAST, histology="8140", validation_list=listed)) == {}
    assert opened(outcome(BREAST, validation_list=listed)) == invalid
    path.write_text("Site recode,Histology/Behavior\nbreast,8140/3\n")
    with pytest.raises(InputError, match="row 2"):
        read_validation_list(str(path))


def test_the_rules_agree_with_the_public_tables(test_data):
    assert set(pd.read_csv(test_data / "data/icdo3/paired_sites.csv").code) == PAIRED_SUBSITES
    seer = read_validation_list(str(test_data / "data/icdo3/seer_site_histology_validation_20150918.csv"))
    assert opened(outcome(BREAST, validation_list=seer)) == {}
    assert "histology" in opened(outcome(COLON, histology="8500", validation_list=seer))


def test_reportability_guards_the_other_tasks():
    guarded = dict.fromkeys(TASKS[:-1], decisions.NOT_REPORTABLE)
    assert opened(outcome(BREAST, reportable="0")) == guarded
    assert opened(outcome(BREAST, unsure=["reportable"])) == guarded | {"reportable": decisions.LOW_CONFIDENCE}


def test_a_text_problem_opens_every_field():
    assert opened(outcome(BREAST, words=7)) == dict.fromkeys(TASKS, too_short.reason)


def test_advisory_and_uncalibrated_tasks_accept_nothing():
    changes = {"advisory": ["grade"], "thresholds": ACCEPTANCE.thresholds | {"laterality": None}}
    found = outcome(COLON, acceptance=ACCEPTANCE.model_copy(update=changes))
    assert opened(found) == {"grade": decisions.ADVISORY, "laterality": decisions.NO_THRESHOLD}


def test_a_threshold_for_settled_laterality_alone_accepts_no_side_however_sure():
    labels = CLASSES.number(pd.DataFrame([BREAST, COLON], columns=TASKS))
    proposals = proposer()(CLASSES.one_hot(labels), facts_of(2))
    by_rule = ACCEPTANCE.model_copy(update={"thresholds": ACCEPTANCE.thresholds | {"laterality": 1.0}})
    assert decide(proposals, by_rule).of("laterality").tolist() == [True, False]


def test_reasons_read_as_sentences():
    reviews = Reviews.none(["site", "grade"], 3)
    reviews.send_whole(np.array([False, True, False]), too_short.reason)
    reviews.send("site", np.array([False, True, True]), decisions.LOW_CONFIDENCE)
    expected = ["", "the text has fewer than 8 words", "site: confidence below the threshold"]
    assert reviews.sentences().tolist() == expected


def test_a_whole_report_target_holds_back_reports_whose_fields_each_pass():
    random, tasks = np.random.default_rng(0), ["a", "b", "c"]
    classes, doubt = Classes(dict.fromkeys(tasks, ("x", "y"))), random.random((8000, 3)) ** 2 * 0.055
    probabilities = np.stack([1 - doubt, doubt], axis=2).reshape(-1, 6)
    truth = classes.name((random.random(doubt.shape) < doubt).astype(int)).assign(patient=range(8000))
    proposals = Proposer(classes, learn_rules(classes, None, 1, None))(probabilities, facts_of(8000))

    def accuracy_in_full(whole_report):
        search = lambda name, evidence: bounded_threshold(evidence, 0.97, 0.1)  # noqa: E731
        acceptance = calibrate(Scored(proposals, truth), Acceptance(required=tasks), search, whole_report)
        return 1 - doubt[~decide(proposals, acceptance).sent.any(axis=1)].sum(axis=1).mean()

    assert accuracy_in_full(False) < 0.96 < 0.97 < accuracy_in_full(True)
