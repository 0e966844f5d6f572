import pandas as pd
import pytest

from ml_project.reading.records.dates import AMBIGUOUS, INVALID, parse_date
from ml_project.tasks import codes
from ml_project.tasks.catalogue import task_named

BREAST = {"site": "C50", "subsite": "C509"}
DUCTAL = {"histology": "8500", "behavior": "3"}


@pytest.mark.parametrize(
    ("column", "spellings", "expected"),
    [
        ("site", ["C50.9", "c509", " C509 ", "509", "509.0", "C50.9-Breast, NOS"], BREAST),
        ("subsite", ["C50", "c50"], {"site": "C50"}),
        ("site", ["C12.3", "C456", "C99", "50", "C5099", "breast", "C50.9 or C34.1", "C50.9/C34.1"], None),
        (
            "histology",
            ["8500/3", "85003", "85003.0", "M-8500/3", "8500/3: Duct carcinoma", "8500-03-01"],
            DUCTAL,
        ),
        ("histology", ["8500", "8500.0", "8,500", "8 500", "\uff18500"], {"histology": "8500"}),
        ("histology", ["850", "7999", "9999", "8500/5", "8500.3", "8500 and 8520"], None),
        ("laterality", ["Left", "L", "2", "2.0", "lt", "2 - Left"], {"laterality": "2"}),
        ("laterality", ["7", "12", "left or right", "1 or 2", "1 - Left"], None),
        ("laterality", ["1 \u2013 Left", "1\u2013Left", "1 = Left.", "1 (Left);"], None),
        ("laterality", ["1 \u2013 Right", "1 = Right.", "1 (Right);"], {"laterality": "1"}),
        ("behavior", ["1 \u2013 Malignant"], None),
        ("behavior", ["3", "/3", "Malignant"], {"behavior": "3"}),
        ("grade", ["G2", "2", "grade II", "Moderately differentiated"], {"grade": "2"}),
        ("grade", ["h", "High grade"], {"grade": "H"}),
        ("grade", ["0", "A", "2-3", "2 to 3"], None),
        ("grade_pathological", ["a"], {"grade_pathological": "A"}),
        ("reportable", ["Yes", "TRUE", "1"], {"reportable": "1"}),
        ("reportable", ["no", "False", "0"], {"reportable": "0"}),
        ("grade", ["", " ", "NA", "NULL", "#N/A"], {}),
        ("stage", [" pT1c "], {"stage": "pT1c"}),
    ],
)
def test_spellings(column, spellings, expected):
    assert {one: task_named(column).read(one) for one in spellings} == dict.fromkeys(spellings, expected)


def test_ranges_agree_with_icd_o_3(test_data):
    tables = test_data / "data" / "icdo3"
    assert set(pd.read_csv(tables / "topography.csv")["code"]) == codes.SUBSITES
    for code in pd.read_csv(tables / "morphology.csv")["code"]:
        assert codes.morphology(code) == {"histology": code[:4], "behavior": code[5]}


@pytest.mark.parametrize(
    ("spellings", "expected"),
    [
        (
            ["20190317", "201903171212-0500", "2019-03-17T10:00:00", "3/17/2019", "17.03.19"],
            ("2019-03-17", ""),
        ),
        (["17-MAR-19", "17MAR2019", "March 17, 2019", "43541"], ("2019-03-17", "")),
        (["201903", "20190399", "2019-03", "Mar 2019"], ("2019-03", "")),
        (["2019", "2019.0", "20199999"], ("2019", "")),
        (["", "99999999", "00000000", "NULL"], ("", "")),
        (["20190231", "20191301", "soon", "1066"], ("", INVALID)),
        (["01/02/2019"], ("2019", AMBIGUOUS)),
    ],
)
def test_dates(spellings, expected):
    assert {one: parse_date(one, None) for one in spellings} == dict.fromkeys(spellings, expected)


def test_day_first_settles_a_date():
    assert parse_date("01/02/2019", True) == ("2019-02-01", "")
    assert parse_date("01/02/2019", False) == ("2019-01-02", "")
    assert parse_date("13/02/2019", False) == ("", INVALID)
