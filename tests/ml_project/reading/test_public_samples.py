import re

import pandas as pd
import pytest

from benchmarks.input_formats import FORMATS, URL_ENV, write_reports
from ml_project.errors import InputError
from ml_project.reading.options import ReadOptions
from ml_project.reading.records.sections import HEADINGS
from ml_project.reading.reports import read_records, report_table
from pipelines.config.settings import Config
from pipelines.jobs.inspect import inspect


@pytest.fixture(params=["\r", "\n", "\r\n"], ids=["CR", "LF", "CRLF"])
def hl7(request, test_data, save, log):
    def hl7(pattern):
        [path] = (test_data / "formats" / "hl7").glob(pattern)
        source = save(path.name, path.read_text(encoding="utf-8").replace("\n", request.param))
        [messages] = read_records([source], ReadOptions(), log, ())
        reports = report_table(messages, ["problem"])
        assert (reports["problem"] == "").all()
        assert "123456789" not in set(reports["patient_id"])
        assert not reports["text"].str.contains(r"<CR>|\||\\").any()
        return reports

    return hl7


def test_official_messages(hl7, log):
    reports = hl7("hl7_samples*")
    assert list(reports["report_id"]) == ["06-123456-MH"] + ["97 810430"] * 4
    assert reports["text"][1:].str.contains("Infiltrating duct carcinoma, left breast.").all()
    assert log.counts()["hl7_observations"] == 5 + 6 + 12 + 14 + 14


def test_escape_and_missing_diagnosis(hl7):
    first, second = hl7("fake*").itertuples()
    assert first.report_id == second.report_id == "06-123456-MH"
    assert first.text.startswith("FINAL DIAGNOSIS:\nA small population") and "B^cell" in first.text
    assert "A small population" not in second.text


def test_narrative(hl7, log):
    [report] = hl7("*Narrative_short*").itertuples()
    assert (report.report_id, report.date, report.facility) == ("06-123456-MH", "2005-05-02", "33D1234567")
    assert "92% maturing myeloid" in report.text
    assert log.counts()["hl7_observations"] == 5


def test_three_orders_are_one_report(hl7):
    [report] = hl7("*Comprehensive*").itertuples()
    assert report.report_id == "97 810430"
    assert "in greatest\ndimensions" in report.text
    assert "Protocol for the Examination" in report.text


def test_synoptic(hl7):
    [report] = hl7("*NAACCRv5_Synoptic*").itertuples()
    assert report.report_id == "123456789"
    assert "Histologic Type: Adenocarcinoma" in report.text


@pytest.fixture
def xml(test_data, tmp_path):
    def xml(name):
        out = tmp_path / "table.parquet"
        inspect(Config(data={"sources": [str(test_data / "formats" / "naaccr-xml" / name)]}), str(out))
        return pd.read_parquet(out)

    return xml


def test_abstracts(xml):
    tumours = xml("naaccr-xml-sample-v250-abstract-10.xml.gz")
    assert " ".join(tumours["subsite"]) == "C501 C099 C421 C348 C252 C539 C678 C619 C649 C186"
    assert tumours["patient_id"].nunique() == 8
    assert list(tumours.loc[0, ["patient_id", "laterality", "histology", "behavior"]]) == [
        "00000001",
        "1",
        "8500",
        "3",
    ]
    assert set(tumours["text"]) == {""}


def test_nine_sections(xml):
    [report] = xml("HL7_AS_NAACCR_XML_V18_ABS.XML").itertuples()
    assert (report.report_id, report.registry, report.site) == ("REC-1234", "0000001234", "")
    sections = [line for line in report.text.split("\n") if line and line not in HEADINGS.values()]
    assert len(sections) == 9 and sections[:2] == ["Final DX", "Supp Rpt Add"]


def test_zip(xml):
    assert list(xml("HL7_AS_NAACCR_XML_V18_ABS.zip")["report_id"]) == ["REC-1234"] * 4


def test_dictionary_is_refused(xml):
    with pytest.raises(InputError, match="dictionary, not data"):
        xml("path-text-dictionary.xml")


@pytest.mark.parametrize(
    ("name", "tumours"),
    [
        ("xml-reader-one-patient-two-tumors.xml", 2),
        ("valid_namespace-with-prefix-1.xml", 1),
        ("test_UTF-8_with_bom.xml", 1),
        ("test-cdata.xml", 1),
    ],
)
def test_sites_that_are_not_icd_o_3(xml, capsys, name, tumours):
    assert list(xml(name)["site"]) == [""] * tumours
    printed = capsys.readouterr().out
    assert f"invalid site: {tumours}" in printed and f"{name}, row 1, column site" in printed


@pytest.fixture(scope="module")
def real_reports(test_data):
    return pd.read_parquet(test_data / "data" / "tcga.parquet").sort_values("report_id")[::40]


@pytest.mark.parametrize("name", FORMATS)
def test_real_reports_read_the_same_in_every_format(name, real_reports, read, tmp_path, monkeypatch):
    monkeypatch.setenv(URL_ENV, "")
    reports = read(write_reports(real_reports, name, tmp_path))
    assert list(reports["report_id"]) == list(real_reports["report_id"])
    for ours, theirs in zip(reports["text"], real_reports["text"], strict=True):
        assert re.findall(r"[^\x00-\x20]+", ours) == re.findall(r"[^\x00-\x20]+", theirs)
    if name not in ("hl7", "folder"):
        assert list(reports["subsite"]) == list(real_reports["subsite"].str.replace(".", ""))
        for column in ("patient_id", "facility", "site", "laterality", "histology", "behavior", "grade"):
            assert list(reports[column]) == list(real_reports[column])
