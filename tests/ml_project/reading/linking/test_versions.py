import tempfile
from pathlib import Path
from unittest import mock

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ml_project.reading import limits
from ml_project.reading.linking.training_table import training_reports
from ml_project.reading.linking.versions import as_they_stand, as_they_stand_alone
from ml_project.reading.log import ReadLog
from ml_project.reading.options import ReadOptions
from ml_project.reading.records.dates import parse_time
from ml_project.reading.reports import read_records
from ml_project.selection.screen import states_no_cancer
from pipelines.jobs.predict import predict
from tests.support.messages import message, observation

DX = "FINAL DIAGNOSIS:\n"
SCAN = observation("addendum", "^AP^PDF^Base64^AAAA", kind="ED")


def on(day, status="F", **more):
    return message(status=status, sent=f"202401{day:02d}1200", **more)


STORIES = {
    "an addendum adds": ([on(1, dx="left"), on(2, addendum="ER+")], f"{DX}left\n\nADDENDUM:\nER+"),
    "a correction keeps the other sections": (
        [on(1, dx="left", gross="2 cm"), on(2, "C", dx="right")],
        f"{DX}right\n\nGROSS DESCRIPTION:\n2 cm",
    ),
    "a corrected diagnosis replaces a whole text": ([on(1, text="left"), on(2, "C", dx="right")], f"{DX}right"),
    "a corrected whole text replaces the sections": (
        [on(1, dx="left", gross="left"), on(2, "C", text="right")],
        "right",
    ),
    "the original sent again changes nothing": (
        [on(1, dx="left"), on(2, "C", dx="right"), on(3, dx="left")],
        f"{DX}right",
    ),
    "a correction can be undone": ([on(1, dx="left"), on(2, "C", dx="right"), on(3, "C", dx="left")], f"{DX}left"),
    "the time of issue counts before that of sending": (
        [on(9, "C", issued="20240102", dx="left"), on(8, "C", issued="20240103", dx="right")],
        f"{DX}right",
    ),
    "zones count": (
        [message("S1", "C", "202401021200+0100", dx="left"), message("S1", "C", "202401020900-0500", dx="right")],
        f"{DX}right",
    ),
    "a correction with only a day follows that day's report": (
        [on(1, dx="left"), message("S1", "C", "20240101", dx="right")],
        f"{DX}right",
    ),
    "a withdrawn addendum goes": (
        [on(1, dx="left", addendum="ER+"), on(2, "C", dx="left", addendum=("ER+", "D"))],
        f"{DX}left",
    ),
    "a correction for another patient keeps nothing": (
        [on(1, dx="left", gross="2 cm"), on(2, "C", patient="88", dx="colon")],
        f"{DX}colon",
    ),
    "a withdrawn report can be issued anew": (
        [on(1, dx="left", gross="2 cm"), on(2, "C", dx=("left", "W")), on(3, dx="colon")],
        f"{DX}colon",
    ),
    "a test message cancels nothing": ([on(1, dx="left"), on(2, "X").replace("|P|", "|T|")], f"{DX}left"),
    "a damaged message that is sent again": ([on(1, dx="le|ft side"), on(2, dx="left")], f"{DX}left"),
    "an addendum does not revive a withdrawn report": (
        [on(1, dx="left"), on(2, "C", dx=("", "W")), on(3, addendum="ER+")],
        "!withdrawn",
    ),
    "a corrected diagnosis replaces a report under a lab's own code": (
        [on(1, more=observation("X1", "left")), on(2, "C", dx="right")],
        f"{DX}right",
    ),
    "an order adds nothing": ([on(1, dx="left"), on(2, history="colon").replace("ORU^R01", "ORM^O01")], f"{DX}left"),
    "an order alone is no report": ([on(1, text="colon").replace("ORU^R01", "ORM^O01")], "!not a result"),
    "a cancellation needs no OBR": ([on(1, dx="left"), on(2).partition("OBR")[0] + "ORC|CA||S1\r"], "!cancelled"),
    "a cancellation needs no text": ([on(1, dx="left"), on(2, "X")], "!cancelled"),
    "a later message that cannot be read": ([on(1, dx="left"), on(2, more=SCAN)], "!may change it"),
    "no message can be read": ([on(1, more=SCAN), on(2, more=SCAN)], "!attachment"),
    "two corrections at one time": ([on(2, "C", dx="left"), on(2, "C", dx="right")], "!same time"),
}


@pytest.mark.parametrize("name", STORIES)
@pytest.mark.parametrize("step", [1, -1], ids=["in order", "backwards"])
def test_the_current_text(read, save, name, step):
    messages, expected = STORIES[name]
    table = read(save("a.hl7", "".join(messages[::step])))
    assert len(table) == len(messages)
    if expected.startswith("!"):
        assert set(table.text) == {""} and table.problem.str.contains(expected[1:]).any()
    else:
        assert list(table.text[table.problem == ""]) == [expected]


def test_of_two_messages_at_one_time_the_later_row_holds_the_text(read, save):
    table = read(save("a.hl7", on(1, dx="left") + on(1, addendum="ER+")))
    assert list(table.text) == ["", f"{DX}left\n\nADDENDUM:\nER+"]


def test_a_number_that_a_lab_uses_again_is_another_report(read, save):
    assert list(read(save("a.hl7", on(1, text="left") + on(2, patient="88", text="colon"))).text) == ["left", "colon"]


def test_a_table_can_say_the_status_and_the_time(read, save):
    rows = "1,Amended,3/15/2024 1:05 PM,right\n1,Corrected,3/15/2024 11:00 AM,left\n2,Preliminary,,colon\n"
    assert list(read(save("a.csv", "accession,status,result_date,text\n" + rows)).text) == ["right", "", ""]


@pytest.mark.parametrize("step", [1, -1], ids=["in order", "backwards"])
@pytest.mark.parametrize(
    ("day_first", "times", "current"),
    [
        (False, ["02/13/2024", "03/01/2024"], ["1"]),
        (True, ["13/02/2024 9:00", "01/03/2024 8:00"], ["1"]),
        (True, ["01/03/2024 11:00 AM", "01/03/2024 1:00 PM"], ["1"]),
        (None, ["02/13/2024", "03/01/2024"], []),
        (None, ["02/13/2024", "02/20/2024", "03/01/2024"], []),
        (None, ["2024-03-01 09:00", "2024-03-01"], []),
        (None, ["12/13/2023", "03/01/2024"], ["1"]),
    ],
)
def test_the_latest_correction_stands_only_if_the_times_show_which_it_is(read, save, day_first, times, current, step):
    rows = [f"7,Corrected,{time},{number}\n" for number, time in enumerate(times)]
    table = read(save("a.csv", "accession,status,result_date,text\n" + "".join(rows[::step])), day_first=day_first)
    assert list(table.text[table.problem == ""]) == current
    assert table.problem.str.contains("same time").any() == (not current)


@pytest.mark.parametrize("suffix", ["xlsx", "parquet"])
def test_a_typed_time_keeps_its_hour_and_gives_the_year(read, tmp_path, suffix):
    times = pd.to_datetime(["2024-01-02 15:00", "2024-01-02 09:00"])
    table = pd.DataFrame({"accession": "1", "status": "C", "result_time": times, "text": ["right", "left"]})
    (table.to_excel if suffix == "xlsx" else table.to_parquet)(tmp_path / f"a.{suffix}", index=False)
    assert read(tmp_path / f"a.{suffix}")[["text", "year"]].values.tolist() == [["right", "2024"], ["", "2024"]]


def test_a_status_is_known_by_its_words(read, save, log):
    states = {
        "Prelim.": "preliminary",
        "Not final": "preliminary",
        "Cancelled by lab": "cancelled",
        "ENTERED_IN_ERROR": "withdrawn",
        "Final - amended": "corrected",
        "Signed out": "final",
        "Alive": "final",
    }
    source = save("a.csv", "status,text\n" + "".join(f"{written},x\n" for written in states))
    [records] = read_records([source], ReadOptions(), log, ())
    assert records["result_status"].to_pylist() == list(states.values())
    assert log.counts()["unknown_statuses"] == 1


@pytest.mark.parametrize(("status", "texts"), [("C", ["", "right"]), ("W", ["", ""]), ("F", ["left", "right"])])
def test_without_a_lab_or_a_patient_only_a_revision_reaches_into_another_file(read, save, status, texts):
    header = "accession,status,text\n"
    assert list(read(save("a.csv", f"{header}1,F,left"), save("b.csv", f"{header}1,{status},right")).text) == texts


@pytest.mark.parametrize(
    ("written", "digits"),
    [
        ("20240102", "20240102"),
        ("202401022330-0500", "202401030430"),
        ("2024-01-02T23:30:10.5+01:00", "20240102223010"),
        ("2024-01-02T23:30:10Z", "20240102233010"),
        ("1/13/2024 12:05 AM", "202401130005"),
        ("soon", ""),
    ],
)
def test_times(written, digits):
    assert parse_time(written) == digits


def test_a_batch_of_single_messages_stands_as_each_does(save, log):
    feed = [on(1, status, dx="left") for status in "FCPXW"] + [on(1), on(1, "P"), on(1, dx="a").replace("|P|", "|T|")]
    [records] = read_records([save("a.hl7", "".join(feed))], ReadOptions(), log, ())
    assert as_they_stand_alone(records).to_pylist() == [as_they_stand([one])[0] for one in records.to_pylist()]


class Echo:
    """Stands in for a coder, to show which text `predict` has it code."""

    passed = True
    tasks = ()
    network = mock.Mock(batch_size=2)
    description = mock.Mock()

    def code(self, reports, explain):
        return reports[["report_id", "text", "facility"]].assign(decision="review")


WORDS = st.sampled_from(["left", "right", "colon", "left and more", ("left", "W")])
MESSAGES = st.builds(
    lambda day, status, sections, more: on(day, status, more=more, **sections),
    st.integers(1, 4),
    st.sampled_from("FFFCCCPX"),
    st.dictionaries(st.sampled_from(["dx", "addendum", "gross", "text"]), WORDS, min_size=1, max_size=3),
    st.sampled_from([""] * 9 + [SCAN]),
)


def current_texts(files):
    """As training and as `predict` arrive at them."""
    with tempfile.TemporaryDirectory() as folder, mock.patch.object(limits, "BATCH_ROWS", 2):
        sources = [str(Path(folder, f"{number}.hl7")) for number in range(len(files))]
        for source, content in zip(sources, files, strict=True):
            Path(source).write_bytes(content.encode())
        batches = training_reports(sources, [], ReadOptions(), ReadLog(), [], states_no_cancer)
        trained = [text for batch in batches for text in batch.text]
        predict(sources, Echo(), f"{folder}/out.parquet", ReadOptions(), False)
        coded = pd.read_parquet(f"{folder}/out.parquet").text
    assert len(coded) == "".join(files).count("MSH")
    return trained, list(coded[coded != ""])


@settings(max_examples=20)
@given(st.lists(MESSAGES, min_size=2, max_size=5), st.data())
def test_any_order_and_any_split_give_training_and_predict_the_same_text(messages, data):
    files = [""]
    for one in data.draw(st.permutations(messages)):
        files[-1] += one
        files += [""] * data.draw(st.integers(0, 1))
    trained, coded = current_texts(list(filter(None, files)))
    assert len(trained) <= 1
    assert trained == coded == current_texts(["".join(messages)])[0]
