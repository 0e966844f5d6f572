import sqlite3
from contextlib import closing

import openpyxl
import pandas as pd
import pyarrow as pa
import pytest
import sqlalchemy as sa
from sqlalchemy.dialects import mssql, oracle

from ml_project.errors import InputError
from ml_project.storage.addresses import SqlSource
from ml_project.writing import excel, sql
from ml_project.writing.predictions import write_predictions, write_table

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
        registry="1544",
        facility="11D1",
        patient_id=["01", "02", "01", ""],
        tumor_id="",
        date="",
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
    expected = predictions.to_dict("records")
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
        "1544",
        "11D1",
        "01",
    ]
    assert [cell.value for cell in second["A"]] == ["report_id", "<r>&</r>"]


def test_excel_refuses_to_cut_a_text(tmp_path):
    with pytest.raises(InputError, match="Row 1, column text"):
        write_table([pd.DataFrame({"text": ["x" * 40_000]})], str(tmp_path / "a.xlsx"))


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_file_is_private_and_whole_or_absent(predictions, tmp_path, suffix):
    path = tmp_path / f"a.{suffix}"
    assert write_predictions([], str(path)) == 0
    write(predictions.drop(index=2), path)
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


@pytest.mark.parametrize(
    ("dialect", "audit", "key"), [(mssql, "[audit] BIT", "NVARCHAR(255)"), (oracle, '"audit" ', "VARCHAR2(255 CHAR)")]
)
def test_sql_server_and_oracle_can_take_the_table(predictions, dialect, audit, key):
    table = sql.table_for(pa.Schema.from_pandas(predictions), "registry.codes")
    statement = str(sa.schema.CreateTable(table).compile(dialect=dialect.dialect()))
    assert audit in statement and "NTEXT" not in statement
    assert all(f"\t{name} {key}" in statement for name in ("report_id", "patient_id", "site", "model_digest"))
    assert dialect is mssql or '"date" ' in statement


def test_a_table_that_is_there_keeps_its_names_and_may_lack_the_ids(predictions, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("CODES_URL", f"sqlite:///{tmp_path}/a.db")
    names = ", ".join(name.upper() for name in predictions.loc[:, :"audit"])
    with closing(sqlite3.connect(tmp_path / "a.db", isolation_level=None)) as database:
        database.execute(f"CREATE TABLE CODES (ID INTEGER PRIMARY KEY, {names}, FACILITY TEXT)")
        database.execute(f"CREATE TABLE strict ({names}, owner TEXT NOT NULL)")
        write(predictions, SqlSource(url_env="CODES_URL", table="codes"))
        assert database.execute("SELECT ID, REPORT_ID, FACILITY FROM CODES").fetchone() == (1, "007", "11D1")
    assert "no column registry, patient_id, tumor_id, date" in capsys.readouterr().out
    with pytest.raises(InputError, match="needs a value in owner"):
        write_predictions(failing(predictions[:0]), SqlSource(url_env="CODES_URL", table="strict"))
