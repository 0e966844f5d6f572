import sqlite3
from contextlib import closing

import openpyxl
import pandas as pd
import pytest
from lxml import etree

from ml_project.errors import InputError
from ml_project.storage.addresses import SqlSource
from ml_project.writing import excel
from ml_project.writing.predictions import CARRIED, write_predictions, write_table
from pipelines.config.settings import Config
from pipelines.jobs.inspect import inspect

SUFFIXES = ["csv", "tsv", "parquet", "jsonl", "xlsx", "xml"]


@pytest.fixture
def predictions():
    table = {"report_id": ["007", "=1+1", "a\rb\x01", "<r>&</r>"]}
    for task, code in {"site": "C50", "subsite": "C509", "histology": "8500", "grade": "2"}.items():
        table |= {task: code, f"{task}_confidence": 0.75, f"{task}_accepted": True}
    return pd.DataFrame(table).assign(
        subsite_accepted=[True, False, True, True],
        site_top3="C50 C34 C18",
        decision="auto",
        reason="",
        model_digest="abc",
        audit=[False, False, True, False],
        patient_id=["01", "02", "01", ""],
        tumor_id="",
        registry="KY",
        facility="11D1",
        year=["2015", "2019", "2015", ""],
    )


def write(predictions, destination):
    destination = destination if isinstance(destination, SqlSource) else str(destination)
    assert write_predictions([predictions[:1], predictions[:0], predictions[1:]], destination) == len(predictions)
    return destination


def failing(batch):
    yield batch
    raise RuntimeError("stopped")


def never_pulled():
    raise AssertionError
    yield


def test_parquet_and_json_lines_keep_every_value(predictions, tmp_path):
    expected = predictions.drop(columns=CARRIED).to_dict("records")
    assert pd.read_parquet(write(predictions, tmp_path / "a.parquet")).to_dict("records") == expected
    assert (
        pd.read_json(write(predictions, tmp_path / "a.jsonl"), lines=True, dtype=False).to_dict("records") == expected
    )


def test_csv_holds_no_formula_and_reads_back(predictions, tmp_path, read):
    path = write(predictions.assign(text="- finding"), tmp_path / "a.csv")
    assert list(pd.read_csv(path, dtype=str)["report_id"]) == ["007", "'=1+1", "a\rb\x01", "<r>&</r>"]
    reports = read(path)
    assert list(reports["report_id"]) == list(predictions["report_id"]) and set(reports["text"]) == {"- finding"}


def test_the_review_sheet(predictions, tmp_path, monkeypatch):
    monkeypatch.setattr(excel, "SHEET_ROWS", 3)
    first, second = openpyxl.load_workbook(write(predictions, tmp_path / "a.xlsx")).worksheets
    assert [(cell.value, cell.data_type) for cell in first["A"][1:3]] == [("007", "s"), ("=1+1", "s")]
    assert first["E2"].fill.fill_type is None and first["E3"].fill.fill_type == "solid"
    assert [cell.value for cell in first[4][1:] if cell.value is not None] == [
        "review",
        "blind audit",
        "abc",
        True,
    ]
    assert [cell.value for cell in second["A"]] == ["report_id", "<r>&</r>"]


def test_excel_refuses_to_cut_a_text(tmp_path):
    with pytest.raises(InputError, match="Row 1, column text"):
        write_table([pd.DataFrame({"text": ["x" * 40_000]})], str(tmp_path / "a.xlsx"))


def items(element):
    return {item.get("naaccrId"): item.text for item in element.iterchildren("{*}Item")}


def test_naaccr_xml_has_accepted_codes_only(predictions, tmp_path):
    root = etree.parse(write(predictions, tmp_path / "a.xml")).getroot()
    assert items(root) == {"registryId": "KY"}
    patients = root.findall("{http://naaccr.org/naaccrxml}Patient")
    assert [items(patient).get("patientIdNumber") for patient in patients] == ["01", "02", None]
    coded, audited, partial, _ = map(items, root.iter("{*}Tumor"))
    ids = {"pathReportNumber1", "pathReportingFacId1"}
    assert coded.items() >= {"primarySite": "C509", "histologicTypeIcdO3": "8500", "grade": "2"}.items()
    assert set(audited) == ids
    assert set(partial) == ids | {"histologicTypeIcdO3"}


def test_naaccr_xml_keeps_the_patients_of_two_registries_apart(predictions, tmp_path):
    root = etree.parse(write(predictions.assign(registry=["KY", "KY", "LA", "LA"]), tmp_path / "a.xml")).getroot()
    assert items(root) == {}
    assert [patient.findtext("{urn:pathcoder}registry") for patient in root] == ["KY", "KY", "LA", "LA"]


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_file_is_private_and_whole_or_absent(predictions, tmp_path, suffix):
    path = tmp_path / f"a.{suffix}"
    assert write_predictions([], str(path)) == 0
    write(predictions, path)
    before = path.read_bytes()
    with pytest.raises(RuntimeError, match="stopped"):
        write_predictions(failing(predictions[:1]), str(path))
    assert list(tmp_path.iterdir()) == [path] and path.read_bytes() == before
    assert path.stat().st_mode & 0o777 == 0o600


def test_the_destination_is_checked_first(tmp_path):
    (tmp_path / "folder.csv").mkdir()
    paths = [str(tmp_path / name) for name in ("a.pdf", "absent/a.csv", "absent/a.xml", "folder.csv")]
    for destination in [*paths, "s3://bucket/a.csv", SqlSource(url_env="UNSET_URL", table="a")]:
        with pytest.raises(InputError):
            write_predictions(never_pulled(), destination)


def test_inspect_does_not_write_over_its_input(save):
    path = save("a.csv", "text,other\na,b\n")
    with pytest.raises(InputError, match="also an input"):
        inspect(Config(data={"sources": [path]}), path)


def test_sql_rows_are_added_whole_or_not_at_all(predictions, tmp_path, monkeypatch):
    monkeypatch.setenv("CODES_URL", f"sqlite:///{tmp_path}/a.db")
    table = SqlSource(url_env="CODES_URL", table='codes"; --')
    with pytest.raises(RuntimeError, match="stopped"):
        write_predictions(failing(predictions), table)
    assert (tmp_path / "a.db").stat().st_mode & 0o777 == 0o600
    with closing(sqlite3.connect(tmp_path / "a.db", isolation_level=None)) as database:
        assert not database.execute("SELECT * FROM sqlite_master").fetchall()
        write(predictions[1:], table)
        database.execute('CREATE UNIQUE INDEX one ON "codes""; --" (report_id)')
        with pytest.raises(InputError, match="IntegrityError") as caught:
            write(predictions, table)
        assert "=1+1" not in str(caught.value)
        with pytest.raises(InputError, match="no column extra"):
            write(predictions.assign(extra=""), table)
        write(predictions[:1], table)
        rows = database.execute('SELECT report_id, site_confidence FROM "codes""; --" ORDER BY rowid').fetchall()
    assert rows == [(name, 0.75) for name in predictions["report_id"][[1, 2, 3, 0]]]
