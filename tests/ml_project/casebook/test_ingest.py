import sqlite3
from contextlib import closing

import pandas as pd
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from ml_project.casebook.database import tables
from ml_project.casebook.intake.ingest import ingest
from ml_project.casebook.output.export import REPORT_KEY
from ml_project.coder import package
from ml_project.reading.log import ReadLog
from ml_project.reading.options import ReadOptions
from ml_project.synthetic.corpus import generate
from tests.support.casebooks import BREAST, LUNG, Desk, filled_in, sent, stored_coder
from tests.support.leaks import holds


def test_the_migrations_make_the_tables_and_a_later_format_is_refused(desk):
    with desk.casebook() as casebook:
        context = MigrationContext.configure(casebook.connection, opts={"version_table": tables.VERSION_TABLE})
        assert compare_metadata(context, tables.metadata) == []
        casebook.connection.exec_driver_sql(f"update {tables.VERSION_TABLE} set version_num = '99'")
    assert "Upgrade Pathcoder" in desk.done("export", "--out", "a.csv", code=2).err


def test_reports_from_a_lab_that_the_model_does_not_cover_are_counted(desk):
    desk.use(labs=["Lab A"])
    assert "1 went to review because their `facility`" in desk.ingest(sent() + sent("S2", lab="Lab B")).out
    assert desk.export().set_index("facility").site_accepted.to_dict() == {"Lab A": True, "Lab B": False}


def test_day_first_puts_corrections_in_order(desk):
    for issued, text in [("01/03/2024", LUNG), ("13/02/2024", BREAST)]:
        row = {"report_id": "S1", "facility": "Lab A", "status": "C", "result_time": issued, "text": text}
        source = str(desk.file(pd.DataFrame([row])))
        with desk.casebook() as casebook:
            ingest(casebook, [source], stored_coder(), ReadOptions(day_first=True), ReadLog())
    assert desk.export().site.tolist() == ["C34"]


def test_a_casebook_of_format_1_opens_whole(desk):
    desk.ingest(sent())
    before = desk.export(), desk.export("--tumors")
    with desk.casebook() as casebook:
        casebook.connection.exec_driver_sql("alter table casebook_models drop column tumor_thresholds")
        casebook.connection.exec_driver_sql(f"update {tables.VERSION_TABLE} set version_num = '1'")
    assert len(before[0]) and before[0].equals(desk.export()) and before[1].equals(desk.export("--tumors"))


def test_the_default_casebook_is_private_and_only_ingest_makes_it(desk, tmp_path):
    desk.env |= {"PATHCODER_CASEBOOK": "", "XDG_DATA_HOME": str(tmp_path)}
    assert "no casebook yet" in desk.done("export", "--out", "a.csv", code=2).err
    (tmp_path / "inbox").mkdir()
    assert "Coded 0 new" in desk.done("ingest", tmp_path / "inbox", desk.file(""), "--model", desk.model).out
    file = tmp_path / "pathcoder/casebook.db"
    assert (file.stat().st_mode & 0o777, file.parent.stat().st_mode & 0o777) == (0o600, 0o700)
    assert desk.export().empty and desk.export("--tumors").empty
    (tmp_path / "casebook.csv").symlink_to(file)
    desk.done("export", "--out", tmp_path / "casebook.csv", code=2)


def test_the_export_has_the_codes_of_predict_however_often_a_file_is_ingested(tmp_path):
    desk = Desk(tmp_path, audit_share=0.2)
    reports = generate(60, seed=3, non_reportable=0.1).iloc[:, :6]
    desk.done("predict", desk.file(reports), "--model", desk.model, "--out", "predicted.parquet")
    predicted = pd.read_parquet(tmp_path / "predicted.parquet")
    desk.ingest(reports[:40])
    assert "40 seen before" in desk.ingest(reports).out
    assert "Coded 0 new and 0 changed" in desk.ingest(reports, reports[::-1]).out
    exported = desk.export()
    pd.testing.assert_frame_equal(exported[predicted.columns], predicted)
    assert predicted.audit.any() and set(exported.status) == {"current"}
    assert exported.site_source.tolist() == ["model" if accepted else "" for accepted in exported.site_accepted]


def test_later_messages_replace_the_codes_and_a_follower_can_keep_up(desk):
    followed = {}

    def night(*messages):
        desk.ingest("".join(messages))
        changes = desk.export("--since", desk.exported_at)
        for row in changes.to_dict("records"):
            followed[tuple(row[name] for name in REPORT_KEY)] = row
        whole = desk.export().query("status == 'current'").to_dict("records")
        assert sorted(map(str, whole)) == sorted(str(row) for row in followed.values() if row["status"] == "current")
        return changes[["facility", "patient_id", "site", "status"]].to_numpy().tolist()

    desk.exported_at = "2000-01-01"
    assert len(night(sent(), sent(lab="Lab B"))) == 2
    assert night(sent(text=LUNG, status="C", day=3)) == [["Lab A", "77", "C34", "current"]]
    assert night(sent(day=2)) == []
    assert night(sent(text="", status="W", day=4, patient="")) == [["Lab A", "77", "", "withdrawn"]]
    assert night(sent(text=LUNG, patient="88", lab="Lab B", day=5)) == [["Lab B", "88", "C34", "current"]]
    assert night(sent(status="C", patient="99", lab="Lab B", day=6)) == [
        ["Lab B", "77", "", "withdrawn"],
        ["Lab B", "88", "", "withdrawn"],
        ["Lab B", "99", "C50", "current"],
    ]


def test_reports_that_say_nothing_of_their_origin_are_neither_mixed_nor_doubled(desk):
    inbox = desk.folder / "inbox"
    inbox.mkdir()
    for name, text in (("b.csv", BREAST), ("a.csv", LUNG)):
        pd.DataFrame({"report_id": ["1", ""], "text": [text, text + " Copy."]}).to_csv(inbox / name, index=False)
        assert "no report number" in desk.done("ingest", inbox, "--model", desk.model).err
    assert desk.export().site.tolist() == ["C50", "C50", "C34", "C34"]


def test_a_rejected_record_is_counted_each_time_and_goes_to_review(desk):
    broken = sent("S2").replace(BREAST, "left|right breast, carcinoma | see the comment|x")
    for _ in range(2):
        result = desk.ingest(sent(text=BREAST + "\0") + broken + sent("S3", status="P"))
        assert "1 rejected" in result.out and "row 2" in result.err
    rows = desk.export().set_index("report_id")
    assert rows.decision[["S2", "S3"]].tolist() == ["review"] * 2 and "preliminary" in rows.reason["S3"]
    assert "Handed out 2" in desk.done("review", "--out", "work.xlsx").out


def test_bad_input_and_a_model_that_has_not_passed_store_nothing(desk):
    desk.done("ingest", desk.file(sent()), desk.file(pd.DataFrame({"a": [1]})), "--model", desk.model, code=2)
    (desk.model / package.CERTIFICATE).unlink()
    assert "not passed" in desk.done("ingest", desk.file(sent()), "--model", desk.model, code=2).err
    assert desk.export().empty
    assert "2024-02-01" in desk.done("export", "--out", "a.csv", "--since", "yesterday", code=2).err


@pytest.mark.parametrize("url", ["mysql://user:hunter2@host/db", "hunter2", "sqlite://"])
def test_a_wrong_address_is_not_quoted(desk, url):
    desk.env["PATHCODER_CASEBOOK"] = url
    assert "hunter2" not in desk.done("export", "--out", "a.csv", code=2).err


def test_an_erased_patient_leaves_no_trace_and_does_not_come_back(desk):
    theirs = {"patient": "XQZVKP", "text": BREAST + " Zebulonquist."}
    feed = [
        sent("WJYHBN", **theirs),
        sent("S2", **theirs) + sent("S2", LUNG, patient="2"),
        sent("S3", **theirs),
        sent("S3", LUNG, "C", day=2, patient="3"),
        sent("S4", LUNG, patient="XQZVKP", lab="Lab B"),
    ]
    for night in feed:
        desk.ingest(night)
    desk.done("answer", filled_in(desk.review(), {"WJYHBN": {"site": "C50"}}))
    assert "--lab" in desk.done("erase", "XQZVKP", code=2).err
    assert "2 reports" in desk.done("erase", "XQZVKP", "--lab", "Lab A").out
    assert "3 of an erased patient" in desk.ingest(*feed).out
    assert desk.export()[["report_id", "patient_id"]].to_numpy().tolist() == [
        ["S2", "2"],
        ["S3", "3"],
        ["S4", "XQZVKP"],
    ]
    desk.done("erase", "XQZVKP")
    assert not holds((desk.folder / "casebook.db").read_bytes(), ["XQZVKP", "WJYHBN", "Zebulonquist"])
    with closing(sqlite3.connect(desk.folder / "casebook.db")) as connection:
        assert connection.execute("pragma foreign_key_check").fetchall() == []
    assert "XQZVKP" not in desk.done("erase", "XQZVKP", code=2).err


def test_a_patient_is_erased_under_the_registrys_number_and_the_labs(desk):
    both = {"report_id": "S2", "facility": "Lab A", "patient_id": "5", "mrn": "77", "text": LUNG}
    desk.ingest(sent(), pd.DataFrame([both]), sent("S3", patient="78"))
    desk.done("erase", "5")
    assert desk.export().report_id.tolist() == ["S3"]


@pytest.mark.parametrize("number", ["5", "77", "88"])
def test_any_of_a_patients_numbers_erases_the_reports_of_every_lab(desk, number):
    both = [
        {"report_id": report, "registry": "North", "facility": lab, "patient_id": "5", "mrn": mrn, "text": LUNG}
        for report, lab, mrn in [("S1", "Lab A", "77"), ("S2", "Lab B", "88")]
    ]
    by_the_lab_alone = [
        {"report_id": report, "registry": "North", "facility": lab, "mrn": mrn, "text": BREAST}
        for report, lab, mrn in [("S3", "Lab A", "77"), ("S4", "Lab B", "88"), ("S5", "Lab B", "99")]
    ]
    desk.ingest(pd.DataFrame(both), pd.DataFrame(by_the_lab_alone))
    desk.done("erase", number)
    assert desk.export().report_id.tolist() == ["S5"]


def test_an_export_to_a_table_never_doubles_it(desk):
    desk.env["REGISTRY"] = f"sqlite:///{desk.folder}/registry.db"

    def table(*options):
        desk.done("export", "--out", "sql:REGISTRY:codes", *options)
        with closing(sqlite3.connect(desk.folder / "registry.db")) as connection:
            return sorted(connection.execute("select report_id, patient_id, site, status from codes"))

    desk.ingest(sent() + sent("S2", patient="2"))
    desk.export()
    assert table() == table() == [("S1", "77", "C50", "current"), ("S2", "2", "C50", "current")]
    desk.ingest(sent(text=LUNG, status="C", day=2, patient="78"))
    now = [("S1", "78", "C34", "current"), ("S2", "2", "C50", "current")]
    assert table("--since", desk.exported_at) == [("S1", "77", "", "withdrawn"), *now]
    assert table() == now
