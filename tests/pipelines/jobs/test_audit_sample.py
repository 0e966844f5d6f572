import numpy as np
import pandas as pd
import pytest

from ml_project.errors import InputError
from ml_project.selection.decisions import Acceptance
from pipelines.jobs.audit_sample import refuse_own_output
from registry.gates import Test


def labelled(accepted_labels, open_labels, confidence=0.98):
    """The model codes every site as C50. It is sure of those that it accepts, and half sure of the others."""
    accepted = np.repeat([True, False], [len(accepted_labels), len(open_labels)])
    predictions = pd.DataFrame(
        {"site": "C50", "site_accepted": accepted, "site_confidence": np.where(accepted, confidence, 0.5)}
    )
    truth = pd.DataFrame({"site": accepted_labels + open_labels})
    return Test("North", predictions, truth, Acceptance(thresholds={"site": 0.9}))


HALF_RIGHT = ["C50", "C18"] * 50


@pytest.mark.parametrize(
    ("test", "sign"),
    [
        (labelled(["C50"] * 300, ["C50"] * 100), "in 0 fields, where about 56 were expected"),
        (labelled(["C50"] * 1200, HALF_RIGHT), "every one of the 1,200 codes"),
        (labelled(["C50"] * 300, [""] * 100), "none for the fields that it sends to review"),
    ],
    ids=["every code", "with registrars' codes for the rest", "accepted codes alone"],
)
def test_a_models_output_is_known_without_its_marks(test, sign):
    with pytest.raises(InputError, match=sign):
        refuse_own_output(test)


@pytest.mark.parametrize(
    "test",
    [
        labelled(["C50"] * 1195 + ["C18"] * 5, HALF_RIGHT),
        labelled(["C50"] * 300, HALF_RIGHT, confidence=0.9),
        labelled(["C50"] * 1200, HALF_RIGHT, confidence=0.999),
        labelled(["C50"] * 297 + ["C18"] * 3, [""] * 100),
    ],
    ids=["a few errors", "a small sample", "an easy task", "an audit of accepted codes"],
)
def test_registrars_who_nearly_always_agree_are_believed(test):
    assert refuse_own_output(test) is None
