import pandas as pd
import pytest
from lxml import etree

from ml_project.errors import InputError
from ml_project.writing.naaccr_xml import NAMESPACE
from ml_project.writing.predictions import write_predictions

CODES = {"site": "C50", "subsite": "C509", "histology": "8500", "behavior": "3", "grade": "2"}
ITEMS = {"primarySite": "C509", "histologicTypeIcdO3": "8500", "behaviorCodeIcdO3": "3", "grade": "2"}


def items(element):
    return {item.get("naaccrId"): item.text for item in element.iterchildren("{*}Item")}


def tumours(root):
    return list(map(items, root.iter("{*}Tumor")))


@pytest.fixture
def written(tmp_path):
    """The root of the file for some reports, by default two with all their codes accepted."""

    def written(report_id=("S1", "S2"), **columns):
        accepted = {f"{task}_accepted": True for task in (*CODES, "grade_clinical")}
        table = pd.DataFrame({"report_id": report_id, "audit": False} | CODES | accepted | columns)
        write_predictions([table[:1], table[1:]], str(tmp_path / "a.xml"))
        return etree.parse(tmp_path / "a.xml").getroot()

    return written


def test_ids_are_padded_and_there_is_one_namespace(written):
    root = written(["S1"], registry="1544", patient_id="1231456", tumor_id="1", diagnosis_date="2015-03")
    assert root.nsmap == {None: NAMESPACE}
    assert items(root) == {"registryId": "0000001544"}
    assert items(root.find("{*}Patient")) == {"patientIdNumber": "01231456"}
    assert tumours(root) == [
        {"tumorRecordNumber": "01", "dateOfDiagnosis": "201503", "pathReportNumber1": "S1"} | ITEMS
    ]


def test_two_labs_patients_with_one_number_are_two(written):
    root = written(["S1", "S1", "S2"], facility=list("ABA"), patient_id="X042", patient_scope="lab")
    assert [len(patient) for patient in root] == [2, 1] and not items(root[0])
    assert {tumour["medicalRecordNumber"] for tumour in tumours(root)} == {"X042"}


def test_a_tumours_reports_are_one_tumor_with_the_codes_that_they_agree_on(written, capsys):
    dates = ["2015-03-01", "2015-04"]
    [tumour] = tumours(written(patient_id="1", tumor_id="1", grade=["2", "3"], collection_date=dates))
    assert [tumour[f"pathReportNumber{slot}"] for slot in (1, 2)] == ["S1", "S2"]
    assert [tumour[f"pathDateSpecCollect{slot}"] for slot in (1, 2)] == dates
    assert tumour["primarySite"] == "C509" and "grade" not in tumour
    assert "2 accepted codes of grade" in capsys.readouterr().out


def test_only_accepted_codes_of_reports_that_stand(written):
    states = ["current", "current", "superseded", "withdrawn"]
    root = written(list("abcd"), report_state=states, subsite_accepted=False, audit=[False, True, False, False])
    partial, audited = tumours(root)
    assert set(partial) == {"pathReportNumber1", *ITEMS} - {"primarySite"} and set(audited) == {"pathReportNumber1"}


def test_codes_that_the_dictionary_forbids_are_left_out_and_named(written, capsys):
    root = written(behavior=["6", "3"], grade=["H", "2"], grade_clinical=["", "2"])
    first, second = tumours(root)
    assert not {"behaviorCodeIcdO3", "grade"} & set(first) and not {"grade", "gradeClinical"} & set(second)
    assert "behaviorCodeIcdO3, which its code list" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("columns", "item"),
    [
        ({"registry": "KY"}, "registryId"),
        ({"registry": ["1", "2"]}, "registryId"),
        ({"patient_id": "SECRET"}, "patientIdNumber"),
        ({"patient_id": "123456789"}, "patientIdNumber"),
        ({"patient_id": ["7", "007"]}, "patientIdNumber"),
        ({"patient_id": "SECRET" * 3, "patient_scope": "lab"}, "medicalRecordNumber"),
        ({"tumor_id": "100"}, "tumorRecordNumber"),
        ({"report_id": ["SECRET" * 4]}, "pathReportNumber"),
        ({"report_id": ["SECRET\x01"]}, "pathReportNumber"),
        ({"report_id": list("abcdef"), "patient_id": "1", "tumor_id": "1"}, "pathReportNumber"),
        ({"facility": "SECRET" * 5}, "pathReportingFacId"),
    ],
)
def test_what_cannot_be_written_is_refused_by_its_item(written, tmp_path, columns, item):
    with pytest.raises(InputError, match=item) as caught:
        written(**columns)
    assert "SECRET" not in str(caught.value) and not list(tmp_path.iterdir())
