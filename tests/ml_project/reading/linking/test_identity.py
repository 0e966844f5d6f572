import pandas as pd
import pytest

from ml_project.reading.linking.identity import patient_keys, report_keys, split_by_patient


def same(keys):
    first, second = keys.to_pylist()
    return first == second != ""


@pytest.mark.parametrize(
    ("columns", "one_patient"),
    [
        ({"facility": ["A", "B"]}, True),
        ({"facility": ["A", "B"], "patient_scope": "lab"}, False),
        ({"facility": "A", "patient_scope": "lab", "registry": ["KY", ""]}, True),
        ({"facility": "A", "patient_scope": ["lab", "registry"]}, False),
        ({"registry": ["KY", "LA"]}, False),
        ({"patient_id": ["7", "007"]}, False),
        *(({"patient_id": [one] * 2}, False) for one in ("", None, "UNKNOWN", "Not given", "00000000", "999-99-9999")),
    ],
)
def test_a_patient_is_an_id_within_its_scope(columns, one_patient):
    assert same(patient_keys(pd.DataFrame({"patient_id": ["7", "7"], **columns}))) == one_patient


def test_registries_can_share_their_ids():
    table = pd.DataFrame({"patient_id": "7", "registry": ["KY", "LA"]})
    assert same(patient_keys(table, shared_by_registries=True))


@pytest.mark.parametrize(
    ("columns", "one_report"),
    [
        ({"facility": "A", "file": ["a", "b"], "patient_id": ["1", "2"]}, True),
        ({"facility": ["A", "B"]}, False),
        ({"patient_id": "1", "file": ["a", "b"]}, True),
        ({"patient_id": ["1", "2"]}, False),
        ({"file": ["a", "b"]}, False),
        ({"report_id": ["record-1"] * 2}, False),
    ],
)
def test_a_report_is_its_lab_and_its_number(columns, one_report):
    assert same(report_keys(pd.DataFrame({"report_id": ["S1", "S1"], **columns}))) == one_report


def test_a_number_used_for_two_patients_is_two_reports_unless_one_revises_the_other():
    assert split_by_patient(["p", "q", "p"], revised=False) == [[0, 2], [1]]
    assert split_by_patient(["p", "", "p"], revised=False) == [[0, 1, 2]]
    assert split_by_patient(["p", "q"], revised=True) == [[0, 1]]
