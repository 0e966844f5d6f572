import datetime
import json
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import xlsxwriter

from ml_project.errors import InputError
from ml_project.reading import limits
from ml_project.reading.log import PLACES_FOR_A_CAUSE
from ml_project.reading.options import ReadOptions
from ml_project.reading.reports import read_reports

CLEAN = 'report_id,registry,text,site\n007,NA,"Left, ""clear""\nmargins",C50.9\n008,KY,Hôpital,c341\n'


@pytest.mark.parametrize(
    ("name", "content", "options"),
    [
        ("a.csv", CLEAN, {}),
        ("a.csv", "\ufeff" + CLEAN.replace("\n", "\r\n"), {}),
        ("a.csv", CLEAN.replace("\n", "\r"), {}),
        ("a.csv", CLEAN.rstrip(), {}),
        ("a.csv", "Pathology report\n\n" + CLEAN + "\n,,,\n", {}),
        ("a.csv", CLEAN.replace("\n008", "\nreport_id,registry,text,site\n008"), {}),
        ("a.csv", CLEAN.replace("c341", "c341,,"), {}),
        ("a.csv", "sep=;\n" + CLEAN.replace(",", ";").replace("Left;", "Left,"), {}),
        ("a.txt", CLEAN.replace(",", "|").replace("Left|", "Left,"), {}),
        ("a.csv", CLEAN.replace(",", ", ").replace("Left, ", "Left,"), {}),
        (
            "a.csv",
            CLEAN.replace("report_id,registry,text,site", '"Record\nDocument ID",RegistryId,TEXT,Primary Site'),
            {},
        ),
        ("a.csv", CLEAN.replace("text", "BODY"), {"columns": {"body": "text"}}),
        ("a.csv", CLEAN.encode("cp1252"), {"encoding": "cp1252"}),
        ("a.csv", CLEAN.encode("utf-16"), {"encoding": "utf-16"}),
    ],
)
def test_a_table_as_people_save_it(read, save, name, content, options):
    assert read(save(name, content), **options)[["report_id", "registry", "text", "subsite"]].values.tolist() == [
        ["007", "NA", 'Left, "clear"\nmargins', "C509"],
        ["008", "KY", "Hôpital", "C341"],
    ]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (b'2,"open', "quote"),
        (b'2,"a 5" nodule"', "quote"),
        (b"2,one,two", "more or fewer"),
        (b"2", "more or fewer"),
        (b"2,caf\xe9", "encoding"),
        (b"2,  ", "text is empty"),
        (b"2," + b"x" * (limits.REPORT_BYTES + 1), "limit"),
    ],
    ids=range(7),
)
def test_a_bad_row_neither_vanishes_nor_swallows_others(read, save, log, bad, cause):
    reports = read(save("a.csv", b"report_id,text\n1,first\n" + bad + b'\n3,third\n4,"fourth"\n'))
    assert list(reports["text"]) == ["first", "", "third", "fourth"]
    [problem] = log.problems()
    assert problem.row == 3 and cause in problem.cause and problem.cause == reports["problem"][1]


def test_a_form_feed_does_not_end_a_row(read, save):
    assert list(read(save("a.csv", "report_id,text\n1,one\ftwo\u2028three\n"))["text"]) == ["one\ftwo\u2028three"]


def test_invalid_codes_are_placed_but_never_quoted(read, save, log):
    path = save("a.csv", "report_id,text,histology\n" + "".join(f"SECRET{n},SECRET2,SECRET3\n" for n in range(500)))
    assert set(read(path)["histology"]) == {""}
    assert log.counts()["invalid_histology"] == 500
    assert len(log.problems()) == PLACES_FOR_A_CAUSE
    printed = "\n".join(log.lines())
    assert f"{path}, row 2, column histology" in printed and "490 more" in printed and "SECRET" not in printed


def test_columns_that_disagree_give_no_label(read, save, log):
    reports = read(save("a.csv", "text,site,subsite,histology,behavior\nx,C50,C341,8500/3,2\n"))
    assert list(reports.loc[0, ["site", "subsite", "histology", "behavior"]]) == ["", "", "8500", ""]
    assert log.counts()["conflicting_labels"] == 2


def test_the_eras_of_grade_stay_apart(read, save):
    path = save("a.csv", "text,dateOfDiagnosis,grade,gradePathological\nx,20171231,2,\nx,20180101,2,3\n")
    reports = read(path, tasks=["grade", "grade_pathological"])
    assert reports[["grade", "grade_pathological"]].values.tolist() == [["2", ""], ["", "3"]]


def test_diagnosis_and_addenda_come_first_and_summaries_never(read, save):
    header = "textPathGrossPathology,textPathSuppReportsAddenda,textDxProcPath,comments,textPathFormalDx"
    assert (
        read(save("a.csv", f"{header}\ngross,addendum,answer,note,dx\n"))["text"][0]
        == "FINAL DIAGNOSIS:\ndx\n\nADDENDUM:\naddendum\n\nGROSS DESCRIPTION:\ngross"
    )


def test_ids_that_mean_nothing_are_dropped(read, save):
    reports = read(save("a.csv", 'report_id,patient_id,text\n,NULL,x\n"=""007""",1.23E+11,y\n'))
    assert reports[["report_id", "patient_id"]].values.tolist() == [["record-1", ""], ["007", ""]]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "case,body\n1,SECRET\n", "are case, body.*columns: "),
        ("a.csv", "S24-1,SECRET\nS24-2,SECRET\n", "no header row"),
        ("a.txt", "report_id|body\n1|SECRET\n", "columns: "),
        ("a.jsonl", '{"body": "SECRET", "SECRET0042": 1}\n', "columns: "),
        ("a.csv", "text,site,SITE\nSECRET,C50,C34\n", "more than once"),
        ("a.csv", "text\nSECRET\n".encode("utf-16"), "encoding"),
        ("a.parquet", "SECRET", "damaged"),
        ("a.xlsx", "SECRET", "damaged"),
        ("a.xls", "SECRET", "damaged"),
        ("a.pdf", "%PDF SECRET", "damaged"),
        ("a.docx", "SECRET", "format"),
    ],
)
def test_a_file_that_cannot_be_read_is_named(read, save, name, content, message):
    with pytest.raises(InputError, match=f"{name}: .*{message}") as caught:
        read(save(name, content))
    assert "SECRET" not in str(caught.value)


def test_typed_parquet_in_partitions(read, tmp_path):
    table = {
        "registry": ["KY", "KY"],
        "report_id": [2**60 + 1, None],
        "text": pa.array(["a", "b"]).dictionary_encode(),
        "date": [datetime.datetime(2015, 3, 17, 23), None],
        "histology": [8500.0, float("nan")],
    }
    pq.write_to_dataset(pa.table(table), tmp_path, ["registry"])
    assert read(tmp_path)[list(table)].values.tolist() == [
        ["KY", str(2**60 + 1), "a", "2015-03-17", "8500"],
        ["KY", "record-2", "b", "", ""],
    ]


def test_json(read, save):
    items = [
        {"text": ["a", "b"], "histology": 8500.0},
        3,
        {"text": {"a": "b"}},
        {"TEXT": "c", "histology": None},
    ]
    expected = [["a\nb", "8500"], ["", ""], ["", ""], ["c", ""]]
    for path in (
        save("a.jsonl", "\n\n".join(map(json.dumps, items))),
        save("a.json", json.dumps(items, indent=1)),
    ):
        assert read(path)[["text", "histology"]].values.tolist() == expected
    assert list(read(save("b.jsonl", '{"text": "a"}\n' + "[" * 100_000))["text"]) == ["a", ""]


@pytest.mark.parametrize("options", [{}, {"constant_memory": True}, {"date_1904": True}])
def test_a_workbook_reads_as_it_looks(read, log, tmp_path, options):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx", options) as book:
        book.add_worksheet("Notes").write("A1", "Exported in March")
        sheet = book.add_worksheet("Reports")
        sheet.write("A1", "Pathology report")
        sheet.write_row("B3", ["patient_id", "date", "text", "histology", "grade"])
        sheet.write("B4", 42, book.add_format({"num_format": "00000"}))
        sheet.write("C4", datetime.date(2015, 3, 17), book.add_format({"num_format": 14}))
        sheet.write_rich_string("D4", "in", book.add_format({"bold": True}), "vasive")
        sheet.write_formula("E4", "=8000+500", value=8500)
        sheet.write("F4", "G7x")
        sheet.write("D5", "a\r\n_x0041_")
        hidden = book.add_worksheet("Old")
        hidden.write_column("A1", ["text", "stale"])
        hidden.hide()
    columns = ["patient_id", "date", "text", "histology"]
    assert read(tmp_path / "a.xlsx")[columns].values.tolist() == [
        ["00042", "2015-03-17", "invasive", "8500"],
        ["", "", "a\n_x0041_", ""],
    ]
    assert log.counts()["sheets_skipped"] == 2
    assert any("sheet 2, row 4, column grade" in line for line in log.lines())
    assert list(read(tmp_path / "a.xlsx", sheet="Old")["text"]) == ["stale"]
    with pytest.raises(InputError, match="no sheet named"):
        read(tmp_path / "a.xlsx", sheet="New")


def test_an_excel_97_workbook(read):
    reports = read(Path(__file__).with_name("excel97.xls"))
    assert list(reports.loc[0, ["report_id", "date", "text", "histology"]]) == [
        "007",
        "2015-03-17",
        "Ductal carcinoma",
        "8500",
    ]


@pytest.mark.parametrize("name", ["a.csv", "a.parquet", "a.jsonl"])
def test_batches_are_bounded_in_rows_and_bytes(log, tmp_path, monkeypatch, name):
    monkeypatch.setattr(limits, "BATCH_ROWS", 50)
    monkeypatch.setattr(limits, "BATCH_BYTES", 20_000)
    for width, most in (1, 50), (2_000, 10):
        table = pd.DataFrame({"text": [f"{number}" + "x" * width for number in range(120)]})
        table.to_csv(tmp_path / "a.csv"), table.to_parquet(tmp_path / "a.parquet")
        table.to_json(tmp_path / "a.jsonl", orient="records", lines=True)
        batches = list(read_reports([str(tmp_path / name)], ReadOptions(), log))
        assert max(map(len, batches)) <= most
        assert list(pd.concat(batches)["text"]) == list(table["text"])


def test_a_format_costs_no_import_until_it_is_met(save):
    script = """import sys
from pathlib import Path
from ml_project.reading.options import ReadOptions
assert not {"pandas", "pyarrow", "numpy"} & set(sys.modules)
from ml_project.reading.reports import ReadLog, read_reports
import ml_project.writing.predictions
assert list(read_reports(sys.argv[1:], ReadOptions(), ReadLog()))
assert not {"lxml", "openpyxl", "sqlalchemy", "boto3", "xlsxwriter", "pypdf", "striprtf"} & set(sys.modules)"""
    subprocess.run([sys.executable, "-c", script, save("a.csv", CLEAN)], check=True)
