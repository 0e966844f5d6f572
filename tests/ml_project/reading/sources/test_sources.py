import errno
import gzip
import io
import os
import sqlite3
import zipfile
from contextlib import closing
from unittest import mock

import pandas as pd
import pyarrow as pa
import pytest

from ml_project.errors import InputError
from ml_project.reading import limits
from ml_project.reading.formats import delimited
from ml_project.storage import s3
from ml_project.storage.addresses import SqlSource


def zipped(**members):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name.replace("_", "."), content)
    return buffer.getvalue()


def parquet(text):
    return pd.DataFrame({"text": [text]}).to_parquet()


def test_a_folder_of_anything(read, save, log, tmp_path):
    save("a/0042.txt", "Final diagnosis, left breast\nAccession: 12")
    save("b.csv.gz", gzip.compress(b"text\nsecond\n"))
    save("c.zip", zipped(x_parquet_gz=gzip.compress(parquet("third")), y_zip=zipped(z_txt="fourth")))
    save("d-SECRET.pdf", "%PDF")
    save("e-SECRET.txt", "")
    save(".DS_Store", "x"), save("~$a.xlsx", "x")
    (tmp_path / "loop").symlink_to(tmp_path)
    reports = read(tmp_path)
    assert [text[:6] for text in reports["text"]] == ["Final ", "second", "third", "fourth", "", ""]
    assert list(reports["report_id"][[0, 4]]) == ["a/0042", "d-SECRET.pdf"]
    assert [problem.file for problem in log.problems()] == [f"{tmp_path}, file 4", f"{tmp_path}, file 5"]


def test_the_name_of_a_text_file_stays_out_of_the_log(read, save, log):
    read(save("SECRET.txt", ""), save("SECRET.txt.gz", gzip.compress(b"")))
    assert log.counts()["rejected"] == 2 and "SECRET" not in "".join(log.lines())


def test_sources_that_give_nothing(read, save, tmp_path):
    for source, cause in [
        (tmp_path, "no files"),
        (tmp_path / "absent", "does not exist"),
        ("postgresql://user:SECRET@127.0.0.1/db", "environment variable"),
    ]:
        with pytest.raises(InputError, match=cause) as caught:
            read(source)
        assert "SECRET" not in str(caught.value)
    with pytest.raises(InputError, match="cut short"):
        read(save("a.csv.gz", gzip.compress(b"text\n" + b"report\n" * 99_999)[:-20]))


def test_limits_stop_the_run_even_inside_a_folder(read, save, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "EXPANSION_FLOOR", 100_000)
    bomb = b"text\n" + b"a\n" * 500_000
    deep = b"text\na\n"
    for _ in range(limits.ARCHIVE_DEPTH + 1):
        deep = gzip.compress(deep)
    for name, content, cause in [
        ("1/a.csv.gz", gzip.compress(bomb), "expands"),
        ("2/a.zip", zipped(a_csv=bomb), "expands"),
        ("3/a.xlsx", zipped(a_xml=bomb), "expands"),
        ("4/a.csv.gz", deep, "layers"),
    ]:
        save(name, content), save(f"{name[0]}/good.txt", "report")
        with pytest.raises(InputError, match=cause):
            read(tmp_path / name[0])


def test_s3(read, s3_server, monkeypatch):
    client = s3.client()
    client.create_bucket(Bucket="reading")
    for key, body in {"in/a.parquet": parquet("a"), "in/b.zip": zipped(b_txt="b"), "inner.txt": b"c"}.items():
        client.put_object(Bucket="reading", Key=key, Body=body)
    assert list(read("s3://reading/in", "s3://reading/inner.txt")["text"]) == ["a", "b", "c"]
    with pytest.raises(InputError, match="no files"):
        read("s3://reading/absent.csv")
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "a-wrong-key")
    with pytest.raises(InputError, match="SignatureDoesNotMatch"):
        read("s3://reading/in")


def test_s3_client_follows_mlflow_and_leaves_the_metadata_address_alone(monkeypatch):
    for name in ("AWS_ENDPOINT_URL", "AWS_ENDPOINT_URL_S3", "AWS_EC2_METADATA_DISABLED"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("MLFLOW_S3_ENDPOINT_URL", "http://127.0.0.1:9")
    assert s3.client().meta.endpoint_url == "http://127.0.0.1:9"
    assert os.environ["AWS_EC2_METADATA_DISABLED"] == "true"


@pytest.fixture
def database(tmp_path, monkeypatch):
    with closing(sqlite3.connect(tmp_path / "a.db")) as connection:
        connection.executescript("""
            CREATE TABLE "path; reports" (report_id TEXT PRIMARY KEY, "Report Text" TEXT, histology REAL);
            INSERT INTO "path; reports" VALUES ('02', 'at :noon 5%', 8500), ('01', 'b', NULL);
        """)
    monkeypatch.setenv("REPORTS_URL", f"sqlite:///{tmp_path}/a.db")


def test_sql(read, database):
    reports = read(SqlSource(url_env="REPORTS_URL", table="path; reports"))
    assert reports[["report_id", "histology"]].values.tolist() == [["01", ""], ["02", "8500"]]
    query = """SELECT * FROM "path; reports" WHERE "Report Text" LIKE '% :noon%'"""
    assert list(read(SqlSource(url_env="REPORTS_URL", query=query))["report_id"]) == ["02"]


def test_sql_errors_change_nothing_and_quote_nothing(read, database, monkeypatch, tmp_path):
    monkeypatch.setenv("BAD_URL", "nonsense://user:SECRET@host/db")
    monkeypatch.setenv("ABSENT_URL", f"sqlite:///{tmp_path}/absent.db")
    for source, cause in [
        ({"url_env": "REPORTS_URL", "query": 'DROP TABLE "path; reports"'}, "refused"),
        ({"url_env": "REPORTS_URL", "query": "SELECT SECRET"}, "refused"),
        ({"url_env": "REPORTS_URL", "table": "absent"}, "no such table"),
        ({"url_env": "BAD_URL", "table": "a"}, "Cannot connect"),
        ({"url_env": "ABSENT_URL", "table": "a"}, "Cannot connect"),
        ({"url_env": "UNSET_URL", "table": "a"}, "not set"),
    ]:
        with pytest.raises(InputError, match=cause) as caught:
            read(SqlSource(**source))
        assert "SECRET" not in str(caught.value)
    assert len(read(SqlSource(url_env="REPORTS_URL", table="path; reports"))) == 2
    assert not (tmp_path / "absent.db").exists()


@pytest.mark.parametrize("fault", [ValueError(), MemoryError(), pa.ArrowMemoryError(), OSError(errno.EIO, "I/O error")])
def test_a_fault_is_not_taken_for_a_damaged_file(read, save, tmp_path, fault):
    save("a.csv", "text\na\n")
    save("b.txt", "report")
    with mock.patch.object(delimited, "from_cells", side_effect=fault), pytest.raises(type(fault)):
        read(tmp_path)
