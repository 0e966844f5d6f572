import csv
import io
import tempfile
from contextlib import suppress
from pathlib import Path
from unittest import mock

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.input_formats import write_reports
from ml_project.errors import InputError
from ml_project.reading.linking.versions import REASONS
from ml_project.reading.log import ReadLog
from ml_project.reading.options import ReadOptions
from ml_project.reading.reports import read_reports
from ml_project.reading.sources import text_lines
from ml_project.tasks.catalogue import STANDARD_TASKS

FILE_FORMATS = ["csv", "parquet", "jsonl", "xlsx", "hl7", "xml", "csv.gz", "zip"]
NOT_CODED = ["rejected", "reports_in_doubt", *(f"{state}_messages" for state in REASONS)]
QUICK = settings(max_examples=25)
TEXTS = st.lists(st.text('ab ,"|\t\n\\^~&<é', max_size=8), min_size=1, max_size=8)


def read_and_balance(source):
    """Every record must be either text or a counted rejection."""
    log = ReadLog()
    batches = read_reports([source], ReadOptions(), log, STANDARD_TASKS)
    rows = [row for batch in batches for row in batch.to_dict("records")]
    assert all(isinstance(value, str) for row in rows for value in row.values())
    assert all(row["report_id"] and bool(row["text"]) != bool(row["problem"]) for row in rows)
    assert log.counts()["records"] == len(rows)
    counted = sum(log.counts().get(name, 0) for name in NOT_CODED)
    assert counted == sum(bool(row["problem"]) for row in rows)
    return rows


def read_bytes(name, content):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, name)).write_bytes(content)
        return read_and_balance(str(path))


@pytest.fixture(scope="module", params=FILE_FORMATS)
def sample(request, tmp_path_factory):
    table = pd.DataFrame({"report_id": ["1", "2"], "text": ["a, b", "c\nd"], "subsite": "C509", "year": "2015"})
    return Path(write_reports(table, request.param, tmp_path_factory.mktemp("sample")))


@QUICK
@given(st.data())
def test_any_damage_gives_reports_or_a_clear_error(sample, data):
    content = sample.read_bytes()
    start = data.draw(st.integers(0, len(content)))
    patch = data.draw(st.binary(max_size=12))
    length = data.draw(st.sampled_from([len(patch), 0, 1, len(content)]))
    with suppress(InputError):
        read_bytes(sample.name, content[:start] + patch + content[start + length :])


@QUICK
@given(st.sampled_from([*FILE_FORMATS, "txt", "xls", "dat", "pdf", "rtf", "html"]), st.binary(max_size=200))
def test_any_bytes_give_reports_or_a_clear_error(suffix, content):
    with suppress(InputError):
        read_bytes(f"a.{suffix}", content)


@pytest.mark.parametrize("name", ["csv", "psv", "jsonl", "xlsx", "hl7", "xml", "folder"])
@QUICK
@given(texts=TEXTS)
def test_every_report_comes_back_or_is_rejected(name, texts):
    table = pd.DataFrame({"report_id": map(str, range(len(texts))), "text": ["x" * bool(t) + t for t in texts]})
    table.loc[len(table)] = ["9", "last"]
    with tempfile.TemporaryDirectory() as folder:
        rows = read_and_balance(write_reports(table, name, Path(folder)))
    assert [row["report_id"] for row in rows] == list(table["report_id"])
    assert [row["text"] for row in rows] == [text.strip() for text in table["text"]]


@QUICK
@given(TEXTS, st.sampled_from(["\r\n", "\n", "\r"]), st.text('a,"\r\n ', max_size=6), st.integers(1, 60))
def test_csv_reads_the_same_at_any_block_size(texts, line_end, noise, block):
    csv.writer(buffer := io.StringIO(), lineterminator=line_end).writerows(enumerate(texts))
    content = f"report_id,text\n{buffer.getvalue()}{noise}{buffer.getvalue()}".encode()
    with mock.patch.object(text_lines, "_BLOCK_CHARACTERS", block):
        in_small_blocks = read_bytes("a.csv", content)
    assert in_small_blocks == read_bytes("a.csv", content)
