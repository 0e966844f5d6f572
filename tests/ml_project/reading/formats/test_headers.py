import pandas as pd
import pytest

from ml_project.errors import InputError


@pytest.mark.parametrize(
    "content",
    [
        "NUM,KIND,BODY\n1,Pathology Report,SECRET\n2,Consult,SECRET\n",
        "S24-1,Pathology Report,SECRET\nS24-2,Consult,SECRET\n",
        "Doe,Diagnosis,SECRET.\nRoe,Diagnosis,SECRET.\n",
        'NUM,BODY\n1,"SECRET\nGross; Diagnosis\nSECRET"\n',
        "NUM\tBODY\n1\tSECRET\nDiagnosis\nSECRET\n",
        "Pathology report\nNUM\tBODY\n1\tSECRET\n",
    ],
)
def test_data_is_never_taken_for_the_header(read, save, content):
    with pytest.raises(InputError, match="no column holds report text") as caught:
        read(save("a.csv", content))
    assert "SECRET" not in str(caught.value)


def test_nor_in_a_workbook(read, tmp_path):
    table = pd.DataFrame({"NUM": [1], "PART": ["Final Diagnosis"], "BODY": ["SECRET"]})
    table.to_excel(tmp_path / "a.xlsx", index=False)
    with pytest.raises(InputError, match="are NUM, PART, BODY"):
        read(tmp_path / "a.xlsx")


def test_a_title_may_be_as_wide_as_the_header(read, save):
    assert list(read(save("a.csv", "Exported,2024-03-01\nreport_id,text\n1,a\n")).text) == ["a"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("CASE_NO,BODY\n1,carcinoma\n", "are CASE_NO, BODY"),
        ("S24-1 Breast carcinoma\nS24-2 Colon carcinoma\n", "one to a line"),
        ("1\tBreast carcinoma\n2\tColon carcinoma\n3\tBenign\n", "one to a line"),
        ("".join(f"{name:<300}\n" for name in ("breast", "colon")), "fixed width"),
        ("Accession: S24-1\nBreast carcinoma\n\nAccession: S24-2\nColon carcinoma\n", "several reports"),
        ("Age: 1  Accession #: S24-1\nbreast\nAge: 2  Accession #: S24-2\ncolon", "several reports"),
        ("Patient: DOE, A\nbreast\n\fPatient: ROE, B\ncolon", "several reports"),
        ('1,"Breast,\ncarcinoma"\n2,"Colon,\ncarcinoma"\n', "in quotes"),
        ("CASE ID\tREPORT BODY\nA\tBreast\nB\tColon\n", "CASE ID, REPORT BODY"),
    ],
)
def test_a_text_file_of_many_records_is_not_one_report(read, save, content, cause):
    with pytest.raises(InputError, match=cause):
        read(save("a.txt", content))


@pytest.mark.parametrize(
    "content",
    [
        "Organ\tBreast\nSide\tLeft\nType\tDuctal",
        "1. Breast, left: carcinoma\n2. Node: negative",
        "Accession: S24-1\nCarcinoma\n\fAccession: S24-1\nOutside accession: X23-9",
        "Diagnosis\nStain | Result | Share\nER | positive | 90%",
        "Patient: Accession: S24-1\nCase #: 77\nCarcinoma, as in case #: S19-2\nPatient: Page 2",
        f"Lymph node, biopsy: {'no tumour seen. ' * 6}Thyroid, section, gross, carcinoma",
    ],
)
def test_one_report_stays_one(read, save, content):
    assert list(read(save("a.txt", content)).text) == [content]


def test_the_columns_that_were_used_and_left(read, save, log):
    table = read(save("a.csv", "Accession,text,Diagnosis,Surgeon,2024-0042\n1,report,C50.9,x,y\n"))
    assert list(table.text) == ["report"]
    assert log.column_lines(used=True) == ["columns used: Accession (as report_id), text"]
    assert log.column_lines(used=False) == ["columns not used: Diagnosis, Surgeon, column 5"]


def test_a_text_file_with_one_column(read, save):
    assert list(read(save("a.txt", "report_text\nbreast\ncolon\n")).text) == ["breast", "colon"]


def test_numbered_columns_of_a_section_are_joined(read, save):
    table = read(save("a.csv", "Final Diagnosis 1,Final Diagnosis 2,Diagnosis 3,Pre-op Diagnosis\na,b,C50.9,c\n"))
    assert list(table.text) == ["FINAL DIAGNOSIS:\na\nb\n\nCLINICAL HISTORY:\nc"]
