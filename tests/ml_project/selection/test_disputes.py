import numpy as np
import pandas as pd
import pytest

from ml_project.selection.calibration import Scored
from ml_project.selection.checks.codes import disputed_code
from ml_project.selection.disputes import disputed_codes, with_disputes_stopped
from ml_project.selection.proposals import Proposer
from ml_project.selection.rules import Rules
from ml_project.tasks.classes import Classes
from tests.support.facts import facts_of

CLASSES = Classes({"site": ["C18", "C61"], "histology": ["8140", "8550"]})
RULES = Rules(combination=["site", "histology"], combinations=["C18/8140", "C61/8140"])


def proposals(sites, rules=RULES, sureness=9.0):
    labels = CLASSES.number(pd.DataFrame({"site": sites, "histology": "8140"}))
    return Proposer(CLASSES, rules)(CLASSES.softmax(CLASSES.one_hot(labels) * sureness), facts_of(len(sites)))


def fold(lab, agreeing, dissenting=0, sureness=9.0, patients=None):
    """One lab's prostates, some of which it coded 8550, and a colon."""
    sites = ["C61"] * (agreeing + dissenting) + ["C18"]
    truth = pd.DataFrame({"site": sites, "histology": ["8140"] * agreeing + ["8550"] * dissenting + ["8140"]})
    truth = truth.assign(lab=lab, patient=[f"{lab}-{number % (patients or len(sites))}" for number in truth.index])
    return Scored(proposals(sites, sureness=sureness), truth)


def test_a_code_that_one_lab_habitually_gives_otherwise_goes_to_review_at_that_site_alone():
    disputed = disputed_codes([fold("a", 60), fold("b", 1, 8)])
    assert disputed == {"histology": ["C61/8140"]}
    reviews = proposals(["C61", "C18"], RULES.model_copy(update={"disputed": disputed})).reviews
    assert reviews.reasons.tolist() == [["", disputed_code.reason], ["", ""]]


@pytest.mark.parametrize(
    "folds",
    [
        [fold("a", 60), fold("b", 40, 8)],
        [fold("a", 60), fold("b", 0, 4)],
        [fold("a", 60), fold("b", 0, 8, patients=2)],
        [fold("a", 60), fold("b", 0, 8, sureness=1.0)],
        [fold("a", 600), fold("b", 0, 8)],
    ],
    ids=["scattered errors", "few reports", "few patients", "an unsure model", "a tiny share"],
)
def test_other_errors_are_no_dispute(folds):
    assert disputed_codes(folds) == {}


def test_a_folds_own_labels_never_excuse_its_errors():
    agreeing, dissenting = with_disputes_stopped([fold("a", 60), fold("b", 1, 8)])
    assert np.sum(agreeing.proposals.reviews.of("histology")) == 60
    assert not dissenting.proposals.reviews.of("histology").any()
