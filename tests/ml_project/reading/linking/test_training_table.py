import pandas as pd
import pytest

from ml_project.errors import InputError
from ml_project.reading import limits
from ml_project.reading.linking.training_table import training_reports
from ml_project.reading.options import ReadOptions
from ml_project.selection.screen import states_no_cancer


@pytest.fixture
def prepare(log, save, monkeypatch):
    monkeypatch.setattr(limits, "BATCH_ROWS", 2)

    def prepare(*reports, labels=(), suffix="csv", label_suffix="csv"):
        sources = [save(f"{number}/reports.{suffix}", content) for number, content in enumerate(reports)]
        label_sources = [save(f"labels{number}.{label_suffix}", one) for number, one in enumerate(labels)]
        batches = training_reports(sources, label_sources, ReadOptions(), log, ["site", "grade"], states_no_cancer)
        return pd.concat(batches, ignore_index=True)

    return prepare


def message(number, status="F", **sections):
    codes = {"dx": "22637-3", "addendum": "22639-9", "gross": "22634-0"}
    header = f"MSH|^~\\&||Lab^11D1\rPID|1||77^^^^MR\rOBR|1||{number}{'|' * 22}{status}\r"
    return header + "".join(f"OBX|1|TX|{codes[name]}||{text}\r" for name, text in sections.items())


def test_addenda_and_corrections_are_merged_and_repeats_dropped(prepare, log):
    original = message("S1", dx="benign", gross="2 cm")
    feed = [
        message("S2", dx="other"),
        original,
        message("S3"),
        original,
        message("S1", addendum="ER positive"),
    ]
    reports = prepare(message("S1", "C", dx="carcinoma"), "".join(feed), suffix="hl7")
    assert reports[["report_id", "text"]].values.tolist() == [
        ["S1", "FINAL DIAGNOSIS:\ncarcinoma\n\nADDENDUM:\nER positive\n\nGROSS DESCRIPTION:\n2 cm"],
        ["S2", "FINAL DIAGNOSIS:\nother"],
    ]
    assert {
        "records": 6,
        "rejected": 1,
        "superseded_messages": 3,
        "reports": 2,
    }.items() <= log.counts().items()
    assert "problem" not in reports


def test_a_version_that_repeats_the_text_does_not_double_it(prepare):
    reports = prepare("report_id,text,site,grade\n1,dx,C50,1\n2,x,,\n1,dx and more,,2\n1,addendum,,\n")
    assert list(reports.loc[1, ["text", "site", "grade"]]) == ["dx and more\naddendum", "C50", ""]


def test_identical_text_is_dropped_only_for_the_same_patient(prepare):
    rows = "1,A,p,same\n2,A,p,same\n3,A,q,same\n4,B,p,same\n5,A,,same\n6,A,,same\n"
    assert list(prepare("report_id,registry,patient_id,text\n" + rows)["report_id"]) == list("13456")


@pytest.mark.parametrize(
    ("first", "second", "suffix"),
    [
        ("text\na\n", "text\nb\n", "csv"),
        ("report_id,text\n1,a\n", "report_id,text\n1,b\n", "csv"),
        ("report_id,lab,text\n1,X,a\n", "report_id,lab,text\n1,Y,b\n", "csv"),
        ("report_id,mrn,text\n1,X,a\n", "report_id,mrn,text\n1,Y,b\n", "csv"),
        ("report_id,lab,text\nrecord-1,X,a\n", "report_id,lab,text\nrecord-1,X,b\n", "csv"),
        ("a", "b", "txt"),
    ],
)
def test_different_reports_are_never_merged(prepare, first, second, suffix):
    assert list(prepare(first, second, suffix=suffix)["text"]) == ["a", "b"]


def test_a_column_that_is_no_id_is_refused(prepare, monkeypatch):
    monkeypatch.setattr(limits, "BATCH_ROWS", 1_000)
    with pytest.raises(InputError, match="ignore"):
        prepare("report_id,text\n" + "".join(f"1,text {number}\n" for number in range(limits.VERSIONS + 1)))


def test_labels_by_report_number_and_lab(prepare, log):
    def tumour(site, *slots):
        items = {"primarySite": site}
        for slot, (number, lab) in enumerate(slots, 1):
            items |= {f"pathReportNumber{slot}": number, f"pathReportingFacId{slot}": lab}
        return "<Tumor>" + "".join(f'<Item naaccrId="{k}">{v}</Item>' for k, v in items.items()) + "</Tumor>"

    tumours = tumour("C509", ("S2", "other"), ("S1", "11D1"), ("S3", "11D1")) + tumour("C341", ("S3", "11D1"))
    abstracts = f'<NaaccrData><Item naaccrId="registryId">KY</Item><Patient>{tumours}</Patient></NaaccrData>'
    feed = "".join(message(number, dx=number) for number in ("S1", "S2", "S3"))
    reports = prepare(feed, labels=[abstracts], suffix="hl7", label_suffix="xml")
    assert reports[["site", "registry"]].values.tolist() == [["C50", "KY"], ["", ""], ["", ""]]
    assert {"labels_matched": 1, "labels_unmatched": 1, "labels_ambiguous": 1}.items() <= log.counts().items()


TUMOURS = """registry,patient_id,tumor_id,dateOfDiagnosis,rxDateSurgery,site
KY,01,1,20150310,20150601,C50
KY,01,2,20160310,,C34
LA,01,1,20150310,,C18
"""


@pytest.mark.parametrize(
    ("report", "site", "outcome"),
    [
        ("KY,01,2,", "C34", "labels_matched"),
        ("KY,01,,2015-03-19", "C50", "labels_matched"),
        ("KY,01,,2015-03-01", "C50", "labels_matched"),
        ("KY,01,,2015-06-02", "C50", "labels_matched"),
        ("KY,01,,2016", "C34", "labels_matched"),
        ("KY,01,1,2015-03-20", "", "labels_outside_window"),
        ("KY,01,,", "", "labels_ambiguous"),
        (",01,1,2015-03-10", "", "labels_ambiguous"),
        ("KY,1,1,2015-03-10", "", "labels_unmatched"),
    ],
)
def test_labels_by_patient_and_tumour(prepare, log, report, site, outcome):
    reports = prepare(f"registry,patient_id,tumor_id,date,text\n{report},x\n", labels=[TUMOURS])
    assert list(reports["site"]) == [site] and log.counts()[outcome] == 1


def test_labels_are_not_guessed(prepare, log):
    reports = "report_id,patient_id,text,site\n,,a,\nS2,p,b,\nS3,q,c,C18\nS4,r,d,\n"
    labels = "report_id,patient_id,site\nrecord-1,,C50\nS1,p,C50\nS3,q,C50\nS4,s,C50\n"
    assert list(prepare(reports, labels=[labels])["site"]) == [""] * 4
    assert log.counts()["conflicting_labels"] == 1


def test_labels_from_one_file_to_a_task(prepare):
    reports = prepare("report_id,text\n1,a\n", labels=["report_id,site\n1,C50\n", "report_id,grade\n1,G2\n"])
    assert list(reports.loc[0, ["site", "grade"]]) == ["C50", "2"]


def test_labels_with_nothing_to_join_on(prepare):
    with pytest.raises(InputError, match="join on"):
        prepare("report_id,text\n1,a\n", labels=["id,site\n1,C50\n"])


def test_the_same_report_for_two_tumours_takes_neither_label(prepare, log):
    reports = prepare("report_id,patient_id,text,site,grade\n1,p,same,C50,\nx,q,other,,\n2,p,same,C34,2\n")
    assert list(reports.loc[0, ["site", "grade"]]) == ["", "2"] and log.counts()["repeats_dropped"] == 1


def test_a_labs_number_is_not_the_registrys(prepare):
    feed = message("S1", dx="carcinoma")
    for column, site in ("patientIdNumber", ""), ("medicalRecordNumber", "C50"), ("patient_id", "C50"):
        assert list(prepare(feed, labels=[f"{column},site\n77,C50\n"], suffix="hl7")["site"]) == [site]


def test_a_report_without_cancer_keeps_labels_that_name_it(prepare):
    text = "Breast left re-excision no residual carcinoma received in formalin"
    reports = f"report_id,patient_id,tumor_id,text\nS1,p,,{text}\nS2,q,1,{text}\nS3,r,,{text}\n"
    labels = "report_id,patient_id,tumor_id,site\nS1,p,1,C50\n,q,1,C50\n,r,1,C50\n"
    assert list(prepare(reports, labels=[labels])["site"]) == ["C50", "C50", ""]


@pytest.mark.parametrize(
    ("reports", "labels"),
    [
        ("report_id,dxDate,text\n1,2019,x\n", "report_id,grade\n1,2\n"),
        ("report_id,grade,text\n1,2,x\n", "report_id,dxDate,site\n1,2019,C50\n"),
    ],
)
def test_the_era_of_a_grade_holds_across_a_join(prepare, log, reports, labels):
    assert list(prepare(reports, labels=[labels])["grade"]) == [""] and log.counts()["grades_of_the_wrong_era"] == 1


@pytest.mark.parametrize(
    ("patient", "outcome"), [("UNKNOWN", "unmatched"), ("000000", "unmatched"), ("Doe", "ambiguous")]
)
def test_a_placeholder_is_no_patient(prepare, log, patient, outcome, monkeypatch):
    monkeypatch.setattr(limits, "BATCH_ROWS", 1_000)
    labels = "patient_id,tumor_id,site\np,1,C18\n" + "".join(f"{patient},{number},C50\n" for number in range(600))
    assert list(prepare(f"patient_id,tumor_id,text\n{patient},1,x\n", labels=[labels])["site"]) == [""]
    assert log.counts()[f"labels_{outcome}"] == 1
